"""A learner's work as a whole: the summary of a lesson, and their progress through the course."""

import sys
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from puzzles.exercises.catalogue import all_exercises
from puzzles.guard.kernel import in_jupyterlab
from puzzles.inputs.errors import whole_number
from puzzles.language import tr
from puzzles.notebook import keeping, open_notebook
from puzzles.notebook.outline import Item, Outline, kits_outline, name_of_part, outline_of
from puzzles.notebook.record import Record, Standing, predictions_in
from puzzles.notebook.saved import read_saved
from puzzles.notebook.written_answers import Writing
from puzzles.practice.show.cards import Card, status_text
from puzzles.practice.show.outputs import Output, UnderCard
from puzzles.practice.show.report import Report
from puzzles.practice.show.signing import name_reminder
from puzzles.widgets.card_parts import Part, prose, wrapped_block
from puzzles.widgets.parts.live_board import Note
from puzzles.widgets.parts.markup import tag


class Work(NamedTuple):
    """A notebook's lesson, and how far the learner is with it."""

    file: str  # its name, or "" for the notebook that is running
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


class Section(NamedTuple):
    """What one heading of a summary covers."""

    lesson: int | None  # None for exercises that belong to no lesson
    part: int | None  # None for the whole lesson

    def holds(self, item: Item) -> bool:
        return item.lesson == self.lesson and self.part in (None, item.part)


def summary(lesson: int | None = None, part: int | None = None) -> Card:
    """Plain lines about a lesson or one part of it, or else about each part that was worked on.

    >>> card = summary(lesson=2, part=1)
    """
    lesson = None if lesson is None else whole_number(lesson, "lesson", least=1)
    part = None if part is None else whole_number(part, "part", least=1)
    own = _this_notebook()
    worked_on = [item for item in own.outline.exercises if item.name in own.record.covers]
    if lesson is None:
        works = [own]
        sections = [Section(i.lesson, i.part) for i in worked_on if part in (None, i.part)]
    else:
        is_here = lesson == own.outline.lesson or any(i.lesson == lesson for i in worked_on)
        works = [own] if is_here else _other_notebooks(lesson, own)
        sections = [_section_asked_for(lesson, part, own, works)]

    variables = sys._getframe(1).f_globals  # the notebook's, to see if a function has changed
    lines = []
    for work in works:
        if work.file:
            lines.append(work.file)
        for section in dict.fromkeys(sections):
            lines += _lines(work, section, {} if work.file else variables)
    nothing = tr("No exercise has been checked yet. Run the exercise cells, then this one.")
    shown = [wrapped_block("\n".join(lines) or nothing), *name_reminder()]
    return Summary(shown, record=own.record, part=part, is_own=not any(w.file for w in works))


def _other_notebooks(lesson: int, own: Work) -> list[Work]:
    """The saved notebooks of that lesson. If there is none, the kit's exercises stand in."""
    saved = [work for work in _course() if work.outline.lesson == lesson]
    return saved or [Work("", kits_outline(own.record), Record(own.record))]


def _section_asked_for(lesson: int, part: int | None, own: Work, works: list[Work]) -> Section:
    """Or else an error, if there is no such lesson or part."""
    exercises = [item for work in works for item in work.outline.exercises]
    last_lesson = max([own.outline.lesson or 0, *(item.lesson or 0 for item in exercises)])
    lesson = whole_number(lesson, "lesson", least=1, most=last_lesson)
    if part is None:
        return Section(lesson, None)
    last_part = max((item.part for item in exercises if item.lesson == lesson), default=1)
    return Section(lesson, whole_number(part, "part", least=1, most=last_part))


def _this_notebook() -> Work:
    record = keeping.current()
    outline = outline_of(open_notebook.cells(), record)
    if not outline.exercises:
        return Work("", kits_outline(record)._replace(writings=outline.writings), record)
    known, held = all_exercises(), {each.name for each in outline.exercises}
    for name, time in keeping.last_met.items():
        is_in_a_new_cell = name not in held and open_notebook.may_have_changed_by(time)
        if is_in_a_new_cell and known[name].lesson in (None, outline.lesson):
            outline.exercises.append(Item(name, outline.lesson, 1))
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


def _lines(work: Work, section: Section, variables: dict[str, Any]) -> Iterator[str]:
    items = [item for item in work.outline.exercises if section.holds(item)]
    work.record.covers.update(item.name for item in items)
    yield _heading(work, section, items)
    for item in items:
        facts = _facts(work.record.standing(item.name), variables.get(item.name))
        if item.optional:  # leaving it out is no fault, so that is not pointed out
            facts = [fact for fact in facts if fact != status_text("unattempted")]
            facts.append(tr("Optional"))
        yield f"- {item.name}: {' | '.join(facts)}"
    yield from _line_on_predictions(work, section)


def _heading(work: Work, section: Section, items: list[Item]) -> str:
    in_lesson = [item for item in work.outline.exercises if item.lesson == section.lesson]
    if section.lesson is None:
        text = tr("Other exercises: {passed} of {total} passed")
    elif len(items) < len(in_lesson):
        text = tr("Lesson {lesson}, {part}: {passed} of {total} passed")
    else:
        text = tr("Lesson {lesson}: {passed} of {total} passed")
    passed, total = work.score(items)
    part = name_of_part(section.part or 1)
    return text.format(lesson=section.lesson, part=part, passed=passed, total=total)


def _line_on_predictions(work: Work, section: Section) -> Iterator[str]:
    items = [item for item in work.outline.predictions if section.holds(item)]
    asked = [item.name for item in items]
    in_any_section = {item.name for item in work.outline.predictions}
    rights = []
    for prediction, first in predictions_in(work.record):
        name = prediction.name
        if first.asked:  # an outline has a teacher's by its question, or by "" if that is computed
            name = prediction.question if prediction.question in in_any_section else ""
        if name in asked:
            rights.append(first.predicted(prediction))
    if rights:
        text = tr("Predictions: {made} of {total} made, {right} right")
        required = sum(not item.optional for item in items)
        yield text.format(made=len(rights), total=max(required, len(rights)), right=sum(rights))


def _facts(standing: Standing, function: Any) -> list[str]:
    facts = [status_text(standing.status)]
    wrong = [outcome for outcome in standing.outcomes if outcome.status == "failed"]
    if standing.status == "failed" and wrong[-1].mistake == "does_not_run":
        facts, wrong = [tr("Tried, does not run")], []
    if standing.status == "passed" and not standing.still_holds_for(function):
        facts.append(tr("Changed since it passed"))
    if standing.tries > 1:
        facts.append(tr("Tries: {count}", count=standing.tries))
    mistake = Report(wrong[-1]).finding if wrong else None
    if mistake:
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
                parts += [wrapped_block(answer), prose("", lead=lead)]
                parts += [prose(f"{n}. {point}") for n, point in enumerate(question.rubric, 1)]
        self._show(Card(parts))
        return None if parts else Note(tr("First write your answer in the box above, and save."))


def progress() -> Card:
    """Each lesson's score, from the notebooks in this folder, and the one to go on with.

    >>> card = progress()
    """
    course = _course()
    titles = Counter(work.outline.title for work in course)

    def line(work: Work, lead: str = "") -> Part:
        title, (passed, total) = work.outline.title, work.score(work.outline.exercises)
        label = title if title and titles[title] == 1 else f"{title} ({work.file})".strip()
        score = "" if lead else ": " + tr("{passed} of {total}", passed=passed, total=total)
        link = tag("b", "", lead), tag("a", "", label, href=quote(work.file))
        tick = " ✓" if work.is_finished else ""
        return Part(lead + label + score, tag("div", "", *link, score, tick))

    finished = {work.outline.lesson for work in course if work.is_finished} - {None}
    left = [work for work in course if not work.is_finished and work.outline.lesson not in finished]
    if left:  # one that was begun comes first, since the short course leaves lessons out
        ending = line(min(left, key=lambda work: not work.record.ids), tr("Go on with:") + " ")
    else:
        ending = prose(
            tr("Every lesson is finished.") if course else tr("No lesson is saved here.")
        )
    return Card([*map(line, course), ending])
