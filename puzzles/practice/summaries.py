"""A learner's work as a whole: a lesson's summary, the whole course, and what could lose it."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from IPython import display

from puzzles.guard.kernel import in_jupyterlab
from puzzles.inputs.errors import whole_number
from puzzles.language import tr
from puzzles.practice.define.catalogue import all_exercises, predictions_in
from puzzles.practice.define.outline import (
    Item,
    Outline,
    Writing,
    kits_outline,
    name_of_part,
    outline_of,
)
from puzzles.practice.record import keeping, open_notebook
from puzzles.practice.record.events import Record, Standing
from puzzles.practice.record.saved import read_saved
from puzzles.practice.show.cards import Card, Output, Part, UnderCard, prose, status_text, verbatim
from puzzles.practice.show.report import Report
from puzzles.practice.show.signing import name_reminder
from puzzles.widgets.parts.live_board import Note
from puzzles.widgets.parts.markup import tag


class Work(NamedTuple):
    """A notebook's lesson, and how far the learner is with it."""

    file: str
    outline: Outline
    record: Record

    def score(self, items: list[Item]) -> tuple[int, int]:
        """Passed, and out of how many. An optional exercise counts only once it is passed."""
        passed = [each for each in items if self.record.standing(each.name).passes]
        return len(passed), sum(each in passed or not each.optional for each in items)

    @property
    def is_finished(self) -> bool:
        passed, total = self.score(self.outline.exercises)
        return passed == total


def summary(*, lesson: int | None = None, part: int | None = None) -> Card:
    """Plain lines about a lesson or one part of it, or else about each part that was worked on."""
    own = _this_notebook()
    exercises, works = own.outline.exercises, [own]
    worked_on = [each for each in exercises if each.name in own.record.covers]
    sections: list[tuple[int | None, int | None]]  # a lesson, and one part of it or else all
    sections = [(each.lesson, each.part) for each in worked_on if part in (None, each.part)]
    if lesson is not None:
        if lesson not in {own.outline.lesson, *(each.lesson for each in worked_on)}:
            works = [each for each in _course() if each.outline.lesson == lesson]
            works = works or [Work("", kits_outline(own.record), Record(own.record))]
        exercises = [item for each in works for item in each.outline.exercises]
        last = max([own.outline.lesson or 0, *(each.lesson or 0 for each in exercises)])
        lesson = whole_number(lesson, "lesson", least=1, most=last)
        parts = max((each.part for each in exercises if each.lesson == lesson), default=1)
        sections = [(lesson, part and whole_number(part, "part", least=1, most=parts))]
    lines, variables = [], sys._getframe(1).f_globals  # the notebook's
    for work in works:
        lines += [work.file] if work.file else []
        for section in dict.fromkeys(sections):
            lines += _lines(work, *section, {} if work.file else variables)
    nothing = tr("No exercise has been checked yet. Run the exercise cells, then this one.")
    shown = [verbatim("\n".join(lines) or nothing, indent=0), *name_reminder()]
    return Summary(shown, record=own.record, part=part, is_own=not any(w.file for w in works))


def _this_notebook() -> Work:
    record = keeping.current()
    outline = outline_of(open_notebook.cells(), record)
    if not outline.exercises:
        return Work("", kits_outline(record)._replace(writings=outline.writings), record)
    known, held = all_exercises(), {each.name for each in outline.exercises}
    for name, time in keeping.last_met.items():
        is_in_a_new_cell = name not in held and open_notebook.may_have_changed_by(time)
        if is_in_a_new_cell and known[name].lesson in (None, outline.lesson):
            outline.exercises.append(Item(name, outline.lesson, known[name].part))
    return Work("", outline, record)


def _course() -> list[Work]:
    """The saved notebooks in this folder that hold exercises. Two copies are never added up."""
    own_file = open_notebook.path()
    folder = own_file.parent if own_file else Path()
    works = []
    for file in sorted(folder.glob("*.ipynb")):
        saved = read_saved(file)
        works.append(Work(file.name, outline_of(saved.cells, saved.record), saved.record))
    return [work for work in works if work.outline.exercises]


def _lines(
    work: Work, lesson: int | None, part: int | None, variables: dict[str, Any]
) -> Iterator[str]:
    _, outline, record = work
    in_lesson = [each for each in outline.exercises if each.lesson == lesson]
    items = [each for each in in_lesson if part in (None, each.part)]
    record.covers.update(each.name for each in items)
    if lesson is None:
        heading = tr("Other exercises: {passed} of {total} passed")
    elif len(items) < len(in_lesson):
        heading = tr("Lesson {lesson}, {part}: {passed} of {total} passed")
    else:
        heading = tr("Lesson {lesson}: {passed} of {total} passed")
    passed, total = work.score(items)
    yield heading.format(lesson=lesson, part=name_of_part(part or 1), passed=passed, total=total)
    for name, _, _, optional in items:
        facts = _facts(record.standing(name), variables.get(name)) + [tr("Optional")] * optional
        yield f"- {name}: {' | '.join(facts)}"
    asked = [p.name for p in outline.predictions if p.lesson == lesson and part in (None, p.part)]
    named, made = {each.name for each in outline.predictions}, []
    for prediction, first in predictions_in(record):
        name = prediction.question if first.asked else prediction.name
        if (name if name in named or not first.asked else "") in asked:
            made.append(prediction.is_right(first))
    if made:
        text = tr("Predictions: {made} of {total} made, {right} right")
        yield text.format(made=len(made), total=max(len(asked), len(made)), right=sum(made))


def _facts(standing: Standing, function: Any) -> list[str]:
    facts = [status_text(standing.status)]
    wrong = [outcome for outcome in standing.outcomes if outcome.status == "failed"]
    if standing.status == "failed" and wrong[-1].mistake == "does_not_run":
        facts, wrong = [tr("Tried, does not run")], []
    if standing.status == "passed" and not standing.still_holds_for(function):
        facts.append(tr("Changed since it passed"))
    if standing.tries > 1:
        facts.append(tr("Tries: {count}", count=standing.tries))
    if wrong and (mistake := Report(wrong[-1]).finding):
        facts.append(tr("Last mistake: {mistake}", mistake=mistake))
    if standing.hints:
        facts.append(tr("Hints opened: {count}", count=standing.hints))
    if standing.ordering:
        facts.append(tr("Ordering puzzle opened"))
    if standing.solution:
        facts.append(tr("Solution opened"))
    return facts


def _with_rubrics(part: int | None) -> list[Writing]:
    writings = _this_notebook().outline.writings
    return [each for each in writings if each.question.rubric and part in (None, each.part)]


@dataclass(frozen=True, repr=False)
class Summary(Card):
    """In JupyterLab, it has a button under it if the kit's written question is asked."""

    part: int | None = None
    is_own: bool = True

    def _ipython_display_(self) -> None:
        if not (in_jupyterlab() and self.is_own and _with_rubrics(self.part)):
            raise NotImplementedError  # IPython then shows the card alone
        Output(lambda: Card(self.parts, record=self.record)).show(Rubrics(self.part))


class Rubrics(UnderCard):
    """The points of a good answer, for a learner who has written theirs."""

    def __init__(self, part: int | None) -> None:
        super().__init__(lambda: None)
        self._part = part
        button = self._ui.button(tr("Compare your written answer"), self._compare)
        self._lay_out_under(self._ui.box("row", button))

    def _compare(self) -> Note | None:
        parts, lead = [], tr("Does your answer make each of these points?")
        for question, _, (answer, *_) in _with_rubrics(self._part):
            if answer:
                parts += [verbatim(answer, indent=0), prose("", lead=lead)]
                parts += [prose(f"{n}. {point}") for n, point in enumerate(question.rubric, 1)]
        self._show(Card(parts))
        return None if parts else Note(tr("First write your answer in the box above, and save."))


def progress() -> Card:
    """Each lesson's score, from the notebooks in this folder, and the one to go on with."""
    course = _course()
    titles = Counter(work.outline.title for work in course)

    def line(work: Work, lead: str = "") -> Part:
        title, (passed, total) = work.outline.title, work.score(work.outline.exercises)
        label = title if title and titles[title] == 1 else f"{title} ({work.file})".strip()
        score = "" if lead else ": " + tr("{passed} of {total}", passed=passed, total=total)
        link = tag("b", "", lead), tag("a", "", label, href=quote(work.file))
        return Part(lead + label + score, tag("div", "", *link, score, " ✓" * work.is_finished))

    finished = {work.outline.lesson for work in course if work.is_finished} - {None}
    left = [work for work in course if not work.is_finished and work.outline.lesson not in finished]
    if left:  # one that was begun comes first, since the short course leaves lessons out
        ending = line(min(left, key=lambda work: not work.record.ids), tr("Go on with:") + " ")
    else:
        ending = prose(
            tr("Every lesson is finished.") if course else tr("No lesson is saved here.")
        )
    return Card([*map(line, course), ending])


def where_work_lives() -> None:
    """Show a warning on Binder and on the static site, and nothing anywhere else."""
    if sys.platform == "emscripten":
        text = tr(
            "Your work is saved in this browser and nowhere else, and a browser can clear it: "
            "Safari may after seven days without a visit. Press Download before you leave, and "
            "keep the file; Open a download brings it back. On a shared device, press Change "
            "learner first. It keeps each learner's work apart, but anyone at the device can open "
            "it. If a cell never ends, the stop button cannot end it here: "
            "choose Kernel ▸ Restart Kernel."
        )
    elif "BINDER_REPO_URL" in os.environ:
        text = tr(
            "Binder forgets everything after ten idle minutes. Press Download in the toolbar "
            "before a break. Next time, press Upload Files (the arrow above the file list), "
            "choose the downloaded file, and press Overwrite."
        )
    else:
        return
    card = Card([prose(text, lead=tr("Keep your work"))], "failed")
    display.display(card)  # type: ignore[no-untyped-call]
