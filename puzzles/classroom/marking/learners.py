"""A class: each learner's files merged into one row, and a note on any file that needs a look."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Literal

from puzzles.classroom.marking.downloads import File
from puzzles.classroom.marking.naming import owners, plain
from puzzles.classroom.marking.notebooks import Notebook, read_notebook
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.definitions import Exercise, WrittenQuestion
from puzzles.practice.record.events import Event, Record, Standing

State = Literal["passed", "helped", "stuck", "broken", "untried"]

_UNTRIED = Standing([], 0, False)


@dataclass(eq=False)
class Learner:
    name: str
    notebooks: list[Notebook] = field(default_factory=list)
    # By exercise, where --recheck differs from the record: why, and the attempt that it made.
    differences: dict[str, tuple[str, Event | None]] = field(default_factory=dict)

    @cached_property
    def record(self) -> Record:
        return Record(event for notebook in self.notebooks for event in notebook.record)

    @cached_property
    def standings(self) -> dict[str, Standing]:
        names = (event.name for event in self.record if event.kind != "prediction")
        return {name: self.record.standing(name) for name in dict.fromkeys(names)}

    def standing(self, name: str) -> Standing:
        return self.standings.get(name, _UNTRIED)

    def state(self, name: str) -> State:
        """A pass is "helped" if the solution was opened before it."""
        standing = self.standing(name)
        if standing.status == "unattempted":
            return "untried"
        if standing.status == "failed":
            return "broken" if standing.outcomes[-1].mistake == "does_not_run" else "stuck"
        passed = next(a for a in standing.attempts if a.outcome and a.outcome.status == "passed")
        opened = self.record.of("solution", name) if standing.solution else []
        return "helped" if opened and opened[0].time < passed.time else "passed"

    @property
    def total(self) -> int:
        return sum(standing.status == "passed" for standing in self.standings.values())

    def answers_to(self, question: WrittenQuestion) -> list[str]:
        """Two files may hold two."""
        answers = (notebook.answers.get(question) for notebook in self.notebooks)
        return list(dict.fromkeys(filter(None, answers)))


@dataclass
class Class:
    learners: list[Learner]
    unread: dict[str, list[str]]  # the paths, by cause
    cautions: dict[str, list[str]]  # likewise, of files that were read
    rechecked: bool = False

    @cached_property
    def exercises(self) -> list[Exercise]:
        """Those of each lesson that was handed in, and then any that only the records name."""
        known = all_exercises()
        notebooks = [notebook for each in self.learners for notebook in each.notebooks]
        covered = [notebook.record.covers & set(known) for notebook in notebooks]
        covered += [set(each.differences) for each in self.learners]
        # A lesson may borrow an exercise from an earlier one.
        lessons = {max(known[name].lesson or 0 for name in names) for names in covered if names}
        met = set[str]().union(*covered)
        others = {name for each in self.learners for name in each.standings} - set(known)
        return [
            *(e for e in known.values() if e.lesson in {*lessons, None} or e.name in met),
            *(Exercise(name=name, title="") for name in sorted(others)),
        ]


def read_class(files: Iterable[File]) -> Class:
    group = Class([], defaultdict(list), defaultdict(list))
    notebooks: dict[str, Notebook | None] = {}
    for file in files:
        while file.path in notebooks:  # a zip can hold one name twice
            file = file._replace(path=f"{file.path} ({len(notebooks)})")
        try:
            notebooks[file.path] = read_notebook(file)
        except PuzzleError as cause:
            notebooks[file.path] = None
            group.unread[str(cause)].append(file.path)

    learners: dict[str, Learner] = {}
    for path, owner in owners(notebooks).items():
        notebook = notebooks[path]
        if owner.guessed and notebook and not (list(notebook.record) or notebook.answers):
            group.unread[tr("It holds no name, no results and no written answer.")].append(path)
            continue
        key = path if owner.guessed else plain(owner.name)
        learner = learners.setdefault(key, Learner(owner.name))
        if notebook:
            learner.notebooks.append(notebook)
            if notebook.caution:
                group.cautions[notebook.caution].append(path)
        if owner.guessed:
            text = tr("No learner is named in it, so it has its own row. Put it in their folder.")
            group.cautions[text].append(path)
    group.learners = sorted(learners.values(), key=_alphabetical)
    for learner in group.learners:
        if paths := _perhaps_two_people(learner):
            text = tr(
                "These have one name and one lesson, but no work in common. They share a row. "
                "If they are from two learners, give each a folder."
            )
            group.cautions[text] += paths
    return group


def _perhaps_two_people(learner: Learner) -> list[str]:
    """A notebook that is handed in again still holds its earlier events."""
    paths = set()
    for pair in combinations(learner.notebooks, 2):
        one, other = ({event.time for event in notebook.record} for notebook in pair)
        if pair[0].title == pair[1].title and one and other and not one & other:
            paths |= {notebook.path for notebook in pair}
    return sorted(paths)


def _alphabetical(learner: Learner) -> str:
    """Numbers go by their value, so 9 comes before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), plain(learner.name))
