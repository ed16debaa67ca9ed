"""A class: each learner's files merged into one row, and a note on any file that needs a look."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain, groupby
from typing import Literal

from puzzles.checker.questions import WrittenQuestion
from puzzles.classroom.marking.columns import exercises_of, in_half_of
from puzzles.classroom.marking.downloads import File
from puzzles.classroom.marking.labels import is_blackboards_receipt, plain
from puzzles.classroom.marking.naming import Naming
from puzzles.classroom.marking.notebooks import HandedIn, Rerun, read_notebook
from puzzles.classroom.marking.sharing import discount_shared_events, sharing_a_record
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr, translatable
from puzzles.notebook.events import Event
from puzzles.notebook.outline import Item, name_of_part
from puzzles.notebook.record import Record, Round, Standing

State = Literal["passed", "helped", "stuck", "broken", "untried"]

MARKS = {"passed": 1, "helped": 0.5, "stuck": 0, "broken": 0}
_ON_EXERCISES = ("attempt", "hint", "ordering", "solution")
_UNTRIED = Standing([], 0, False, False)
_DOUBTS = {
    "record": translatable(
        "No learner is named in it. It goes with a file that has the same record."
    ),
    "file name": translatable(
        "Its name box is empty, so its row is named after the file or its folder. Check it."
    ),
    "nothing": translatable(
        "No learner is named in it, so it has its own row. If you know whose it is, add their "
        "name to the file's name."
    ),
    "kept apart": translatable(
        "These have one name, but may be from two learners, so their rows are kept "
        "apart. To join them, put each learner's files in a folder of their own."
    ),
    "mixed": translatable(
        "These were handed in together, so they share a row, but they hold two names or two "
        "separate pieces of work on one lesson. Check that they are one learner's."
    ),
    "misfit": translatable(
        "These may be from two learners, so the folders or the files' names were not used "
        "to name the rows. Give each learner's files a folder of their own, and mark again."
    ),
}


@dataclass(eq=False)
class Learner:
    name: str
    id: str  # what the platform calls them
    notebooks: list[HandedIn]
    # By exercise, where --recheck differs from the record: why, and the attempt that it made.
    differences: dict[str, tuple[str, Event | None]] = field(default_factory=dict)

    @cached_property
    def record(self) -> Record:
        return Record(event for notebook in self.notebooks for event in notebook.record)

    @cached_property
    def standings(self) -> dict[str, Standing]:
        names = (event.name for event in self.record if event.kind in _ON_EXERCISES)
        return {name: self.record.standing(name) for name in dict.fromkeys(names)}

    def standing(self, name: str) -> Standing:
        return self.standings.get(name, _UNTRIED)

    def state(self, name: str) -> State:
        """A pass is "helped" if the solution, or its ordering puzzle, was opened before it."""
        standing = self.standing(name)
        if standing.status == "unattempted":
            return "untried"
        if standing.status == "failed":
            return "broken" if standing.outcomes[-1].mistake == "does_not_run" else "stuck"
        opened = self.record.of("solution", name) + self.record.of("ordering", name)
        return "helped" if any(each.time < standing.passes[0].time for each in opened) else "passed"

    def total(self, exercises: list[Item]) -> str:
        """Nothing, if no exercise counts, or if no file of theirs shows what they did."""
        if not exercises or not any(each.has_outputs for each in self.notebooks):
            return ""
        return f"{sum(MARKS.get(self.state(each.name), 0) for each in exercises):g}"

    @cached_property
    def rounds(self) -> dict[str, list[Round]]:
        """By drill, oldest first. One with no answer yet says nothing."""
        rounds = defaultdict(list)
        for each in self.record.rounds():
            if each.rights:
                rounds[each.drill].append(each)
        return dict(rounds)


@dataclass
class Class:
    learners: list[Learner]
    unread: dict[str, list[str]]  # the paths, by cause
    cautions: dict[str, list[str]]  # likewise, of files that were read
    rechecked: bool = False

    @cached_property
    def lessons(self) -> list[list[HandedIn]]:
        """The notebooks of each lesson that somebody has worked on, or else of all, in order."""
        notebooks = [notebook for learner in self.learners for notebook in learner.notebooks]
        notebooks.sort(key=lambda each: (isinstance(each.lesson, str), each.lesson))
        lessons = [list(same) for _, same in groupby(notebooks, lambda each: each.lesson)]
        worked_on = [same for same in lessons if any(n.history or n.record.covers for n in same)]
        return worked_on or lessons

    @cached_property
    def exercises(self) -> list[Item]:
        """Those of everyone's notebooks together, so deleting a cell gains nothing."""
        columns: dict[str, Item] = {}
        for notebooks in self.lessons:
            for item in exercises_of(notebooks):
                columns.setdefault(item.name, item)
        return list(columns.values())

    @cached_property
    def counted_parts(self) -> list[tuple[int | None, int]]:
        """Each lesson and part in which at least half of the learners tried an exercise."""
        triers: dict[tuple[int | None, int], set[Learner]] = defaultdict(set)
        for item in self.exercises:
            tried = (each for each in self.learners if each.standing(item.name).attempts)
            triers[item.lesson, item.part].update(tried)
        return [part for part, some in triers.items() if 2 * len(some) >= len(self.learners)]

    @cached_property
    def counted(self) -> list[Item]:
        """The exercises that `total` and `out_of` cover: the required ones of those parts."""
        usual = {name for notebooks in self.lessons for name in in_half_of(notebooks)}
        required = (item for item in self.exercises if item.name in usual and not item.optional)
        return [item for item in required if (item.lesson, item.part) in self.counted_parts]

    def what_is_counted(self) -> str:
        if not self.counted:
            return tr(
                "There is no total, because no part of a lesson was tried by half of the class."
            )
        parts = dict.fromkeys((item.lesson, item.part) for item in self.counted)
        text = tr("The total is out of {count}, and covers the required exercises of: {parts}")
        names = "; ".join(self._name_of_part(*part) for part in parts)
        return text.format(count=len(self.counted), parts=names)

    def _name_of_part(self, lesson: int | None, part: int) -> str:
        if lesson is None:
            return tr("Other exercises")
        if all(item.part == part for item in self.exercises if item.lesson == lesson):
            return tr("Lesson {number}", number=lesson)
        return tr("Lesson {lesson}, {part}", lesson=lesson, part=name_of_part(part))

    @cached_property
    def drills(self) -> list[str]:
        names = {name for learner in self.learners for name in learner.rounds}
        return sorted(names, key=lambda name: (len(name), name))

    def problems_in(self, drill: str) -> int:
        rounds = (each for learner in self.learners for each in learner.rounds.get(drill, []))
        return max(len(each.kinds) for each in rounds)

    @cached_property
    def answers(self) -> dict[WrittenQuestion, dict[Learner, list[str]]]:
        """Two files may hold two. A cell under the box that most have is the teacher's remark."""
        written = [
            (one, w) for one in self.learners for n in one.notebooks for w in n.outline.writings
        ]
        asked = Counter(w.question for n in chain(*self.lessons) for w in n.outline.writings)
        under = Counter((w.question, text) for _, w in written for text in w.typed[1:])
        found: dict[WrittenQuestion, dict[Learner, list[str]]] = {each: {} for each in asked}
        for learner, (question, _, (box, *more)) in written:
            own = (text for text in more if under[question, text] <= max(1, asked[question] / 2))
            answer = "\n".join([box, *own]).strip()
            if answer and answer not in found.setdefault(question, {}).get(learner, []):
                found[question].setdefault(learner, []).append(answer)
        return found


def read_class(files: Iterable[File], rerun: Rerun | None = None) -> Class:
    group = Class([], defaultdict(list), defaultdict(list), rechecked=rerun is not None)
    naming = Naming(_read_each(files, rerun, group.unread))
    for row in sorted(naming.rows, key=lambda row: _in_order(row.name)):
        if row.paths[0] in naming.doubts["nothing"] and _is_empty(row.notebooks[0]):
            naming.doubts["nothing"].remove(row.paths[0])
            group.unread[tr("It holds no name, no results and no written answer.")] += row.paths
            continue
        group.learners.append(Learner(row.name, row.id, row.notebooks))
        for notebook in row.notebooks:
            if notebook.caution:
                group.cautions[notebook.caution].append(notebook.path)
    group.cautions |= {tr(_DOUBTS[doubt]): paths for doubt, paths in naming.doubts.items() if paths}

    by_name = {learner.name: learner.notebooks for learner in group.learners}
    if discounted := discount_shared_events(by_name):
        text = tr(
            "Most of the class has these same events, made at the same moments. They came with a "
            "shared file, so they count for nobody."
        )
        group.cautions[text] = discounted
    if sharers := sharing_a_record(by_name):
        text = tr("These learners' files hold the same recorded work, made at the same moments.")
        group.cautions[text] = sharers
    return group


def _read_each(
    files: Iterable[File], rerun: Rerun | None, unread: dict[str, list[str]]
) -> dict[str, HandedIn | None]:
    notebooks: dict[str, HandedIn | None] = {}
    for file in files:
        while file.path in notebooks:  # a zip can hold one name twice
            file = file._replace(path=f"{file.path} ({len(notebooks)})")
        try:
            notebooks[file.path] = read_notebook(file, rerun)
        except PuzzleError as cause:
            notebooks[file.path] = None
            if not is_blackboards_receipt(file.path):
                unread[str(cause)].append(file.path)
    return notebooks


def _is_empty(notebook: HandedIn) -> bool:
    return not (notebook.record.ids or notebook.outline.writings)


def _in_order(name: str) -> str:
    """Numbers go by their value, so 9 comes before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), plain(name))
