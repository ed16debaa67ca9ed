"""The class report: hard exercises, common mistakes and who needs help, on one page of HTML."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from html import unescape
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from puzzles.checker.drills import DrillKind
from puzzles.checker.questions import Prediction
from puzzles.classroom.marking.learners import Class, Learner
from puzzles.exercises.catalogue import all_exercises, all_kinds
from puzzles.language import get_language, tr
from puzzles.notebook.events import Event
from puzzles.notebook.outline import Item
from puzzles.notebook.record import predictions_in
from puzzles.practice.show import cards
from puzzles.practice.show.report import Report
from puzzles.widgets.card_parts import prose, sentence

WORTH_RETEACHING = 1 / 5  # of those who tried did not pass by themselves
ENOUGH = 2 / 3  # of the exercises that most of the class tried, passed alone
MANY_TRIES = 3

SIGNS = {"passed": "✓", "helped": "(✓)", "stuck": "✗", "broken": "!", "untried": "·"}


class CommonMistake(NamedTuple):
    name: str  # "" for the wrong answers that have none
    learners: int
    example: Event


class Tally(NamedTuple):
    """How the class did on one exercise."""

    exercise: Item
    states: Counter[str]
    mistakes: list[CommonMistake]  # the commonest first, and the nameless last

    @property
    def title(self) -> str:
        return getattr(all_exercises().get(self.exercise.name), "title", "")

    @property
    def tried(self) -> int:
        return self.states.total() - self.states["untried"]

    @property
    def struggled(self) -> int:
        return self.tried - self.states["passed"]


class Split(NamedTuple):
    """How the class answered one prediction."""

    prediction: Prediction
    lesson: int | None
    answers: Counter[str]

    @property
    def wrong(self) -> int:
        return sum(n for answer, n in self.answers.items() if not self.prediction.accepts(answer))


class Need(NamedTuple):
    """A learner who needs help."""

    learner: Learner
    passed: int  # by themselves, of the exercises that most of the class tried
    out_of: int
    stuck_on: list[str]


def tally(group: Class, exercise: Item) -> Tally:
    states = Counter[str](learner.state(exercise.name) for learner in group.learners)
    return Tally(exercise, states, _common_mistakes(group, exercise.name))


def to_reteach(results: list[Tally]) -> list[Tally]:
    hard = [r for r in results if r.struggled and r.struggled >= WORTH_RETEACHING * r.tried]
    return sorted(hard, key=lambda result: (result.exercise.optional, -result.struggled))


def splits_of(group: Class) -> list[Split]:
    splits: dict[str, Split] = {}
    for notebook in chain(*group.lessons):
        places = {each.name: n for n, each in enumerate(notebook.outline.predictions)}
        made = [prediction for prediction, _ in predictions_in(notebook.record)]
        for each in sorted(made, key=lambda p: places.get(p.name, places.get(p.question, 0))):
            splits.setdefault(each.name, Split(each, notebook.outline.lesson, Counter()))
    for learner in group.learners:
        for prediction, first in predictions_in(learner.record):
            splits[prediction.name].answers[first.answer_to(prediction)] += 1
    return list(splits.values())


def most_missed(group: Class) -> list[tuple[DrillKind, int, int]]:
    """Kinds of problem, with how many learners missed their first, and how many were asked."""
    firsts = Counter[tuple[str, bool]]()
    for learner in group.learners:
        answered = [answer for each in learner.record.rounds() for answer in each.answered]
        firsts.update(dict(reversed(answered)).items())
    counts = [(kind, firsts[n, False], firsts[n, True]) for n, kind in all_kinds().items()]
    missed = [(kind, wrong, wrong + right) for kind, wrong, right in counts if wrong]
    return sorted(missed, key=lambda each: -each[1])


def needs(group: Class, results: list[Tally]) -> list[Need]:
    """Those who passed too little, or are stuck twice or for long. The neediest come first."""
    expected = [r.exercise.name for r in results if 2 * r.tried >= len(group.learners)]
    found = []
    for learner in group.learners:
        passed = sum(learner.state(name) == "passed" for name in expected)
        stuck = [r.exercise.name for r in results]
        stuck = [name for name in stuck if learner.standing(name).status == "failed"]
        in_vain = any(learner.standing(name).tries >= MANY_TRIES for name in stuck)
        if passed < ENOUGH * len(expected) or in_vain or len(stuck) > 1:
            found.append(Need(learner, passed, len(expected), stuck))
    return sorted(found, key=lambda need: (need.passed, -len(need.stuck_on)))


def _common_mistakes(group: Class, name: str) -> list[CommonMistake]:
    """A learner counts once for each mistake, however often they made it."""
    made: dict[str, dict[Learner, Event]] = defaultdict(dict)
    for learner in group.learners:
        for attempt in learner.standing(name).attempts:
            if attempt.outcome and not attempt.is_pass:
                made[Report(attempt.outcome).finding or ""][learner] = attempt
    common = [CommonMistake(mistake, len(by), _example(by)) for mistake, by in made.items()]
    return sorted(common, key=lambda each: (not each.name, -each.learners))


def _example(attempts: dict[Learner, Event]) -> Event:
    """The shortest that does not give its author away, with no comments, where names are put."""

    def unfit(learner: Learner) -> tuple[bool, bool, int]:
        attempt = attempts[learner]
        shown = attempt.code.casefold()
        signed = any(word in shown for word in re.findall(r"\w{3,}", learner.name.casefold()))
        return not attempt.text, signed, len(shown)

    author = min(attempts, key=unfit)

    def unsigned(code: str) -> str:
        code = re.sub(r"(?m)^[ \t]*#.*\n?|[ \t]+#.*", "", code)
        return re.sub(rf"(?i)(?<!\w){re.escape(author.name)}(?!\w)", "…", code)

    example = attempts[author]
    assert example.outcome  # every attempt has one
    outcome = example.outcome._replace(printed="", repair=None)
    if outcome.problem:
        problem = outcome.problem
        problem = problem._replace(code=unsigned(problem.code), detail=unsigned(problem.detail))
        outcome = outcome._replace(problem=problem)
    text, helpers = unsigned(example.text), unsigned(example.helpers)
    return example._replace(text=text, helpers=helpers, outcome=outcome)


def page(group: Class) -> Iterator[str]:
    """In pieces, since a year group's is large."""
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "template"),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    styles: dict[str, int] = {}  # the cards' own, which would be most of the page

    def feedback(attempt: Event) -> Markup:
        def by_number(found: re.Match[str]) -> str:
            return f' data-style="{styles.setdefault(unescape(found[1]), len(styles))}"'

        return Markup(re.sub(r' style="([^"]*)"', by_number, _feedback(attempt)))

    results, splits = [tally(group, each) for each in group.exercises], splits_of(group)
    surprises = (split for split in splits if 2 * split.wrong > split.answers.total())
    templates.globals |= {
        "gettext": tr,
        "signs": SIGNS,
        "translated": lambda text: tr(text).replace("`", ""),
        "prose": lambda text: prose(text).html,
        "feedback": feedback,
        "styles": styles,
        "mistake_in": lambda outcome: Report(outcome).finding,
    }
    return templates.get_template("class.html").generate(
        language=get_language().code,
        group=group,
        results=results,
        reteach=to_reteach(results),
        needs=needs(group, results),
        splits=splits,
        surprises=sorted(surprises, key=lambda split: -split.wrong),
        kinds=most_missed(group),
    )


def _feedback(attempt: Event) -> Markup:
    """The card that the learner saw, in the teacher's language."""
    try:
        assert attempt.outcome
        report = Report.restored(attempt.outcome, attempt.code)
        card = report.card(buttons=True)  # so it does not explain show_hint
    except Exception:  # an edited record can hold any value
        card = cards.Card([sentence(tr("This feedback is damaged, and cannot be shown."))])
    return Markup(card._repr_html_())
