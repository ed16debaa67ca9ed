"""The class report: one HTML page, with no script and nothing to fetch."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from puzzles.classroom.marking import findings
from puzzles.classroom.marking.learners import Class
from puzzles.classroom.marking.questions import in_order
from puzzles.classroom.marking.wording import wording
from puzzles.language import get_language, tr
from puzzles.practice.evaluate.outcome import Outcome
from puzzles.practice.show import cards
from puzzles.practice.show.report import Report

SIGNS = {"passed": "✓", "helped": "(✓)", "stuck": "✗", "broken": "!", "untried": "·"}


def page(group: Class) -> str:
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "template"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    drawn: dict[str, Markup] = {}  # a class makes the same mistakes over and over

    def feedback(outcome: Outcome) -> Markup:
        if (key := repr(outcome)) not in drawn:
            drawn[key] = _feedback(outcome)
        return drawn[key]

    results, splits = findings.results(group), findings.splits(group)
    asked = [q for each in group.learners for notebook in each.notebooks for q in notebook.answers]
    templates.globals |= {
        "say": wording(),
        "signs": SIGNS,
        "translated": lambda text: tr(text).replace("`", ""),
        "prose": lambda text: cards.prose(text).html,
        "feedback": feedback,
        "mistake_in": findings.mistake_in,
    }
    return templates.get_template("class.html").render(
        language=get_language().code,
        group=group,
        results=results,
        reteach=findings.to_reteach(results),
        needs=findings.needs(group, results),
        splits=splits,
        surprises=sorted(
            (split for split in splits if 2 * split.wrong > split.answers.total()),
            key=lambda split: -split.wrong,
        ),
        questions=in_order(list(dict.fromkeys(asked))),
    )


def _feedback(outcome: Outcome) -> Markup:
    """The card that the learner saw, in the teacher's language."""
    try:
        card = Report.restored(outcome).card(buttons=True)  # so it does not explain show_hint
    except Exception:  # an edited record can hold any value
        card = cards.Card([cards.sentence(tr("This feedback is damaged, and cannot be shown."))])
    return Markup(card._repr_html_())
