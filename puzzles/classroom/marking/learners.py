"""A class: each learner's files merged into one row, and a note on any file that needs a look."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Literal

from puzzles.classroom.marking.downloads import File
from puzzles.classroom.marking.naming import BLACKBOARD, owners, people, plain
from puzzles.classroom.marking.notebooks import HandedIn, Rerun, read_notebook
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr, translatable
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.definitions import Exercise, WrittenQuestion
from puzzles.practice.record.events import Event, EventId, Record, Standing

State = Literal["passed", "helped", "stuck", "broken", "untried"]

MARKS = {"passed": 1, "helped": 0.5, "stuck": 0, "broken": 0}
_UNTRIED = Standing([], 0, False, False)
_GUESSES = {
    "record": translatable(
        "No learner is named in it. It goes with a file that has the same record."
    ),
    "file name": translatable(
        "Its name cell is empty, so its row is named after the file. Check it."
    ),
    "nothing": translatable(
        "No learner is named in it, so it has its own row. Put it in their folder."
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
        names = (event.name for event in self.record if event.kind != "prediction")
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

    @property
    def total(self) -> str:
        """Nothing, if no file of theirs shows what they did."""
        total = sum(MARKS.get(self.state(name), 0) for name in self.standings)
        return f"{total:g}" if any(each.has_outputs for each in self.notebooks) else ""

    def out_of(self, exercises: list[Exercise]) -> int:
        """As in their summary, an optional exercise counts only once it is passed."""
        return sum(not each.optional or bool(self.standing(each.name).passes) for each in exercises)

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
        worked_on = [each for each in notebooks if each.history or each.record.covers]
        lessons = {each.lesson for each in worked_on or notebooks}
        met = {name for each in worked_on for name in each.record.covers}
        others = {name for each in self.learners for name in each.standings} - set(known)
        return [
            *(e for e in known.values() if e.lesson in {*lessons, None} or e.name in met),
            *(Exercise(name=name, title="") for name in sorted(others)),
        ]


def read_class(files: Iterable[File], rerun: Rerun | None = None) -> Class:
    group = Class([], defaultdict(list), defaultdict(list), rechecked=rerun is not None)
    notebooks: dict[str, HandedIn | None] = {}
    for file in files:
        while file.path in notebooks:  # a zip can hold one name twice
            file = file._replace(path=f"{file.path} ({len(notebooks)})")
        try:
            notebooks[file.path] = read_notebook(file, rerun)
        except PuzzleError as cause:
            notebooks[file.path] = None
            if not ((found := BLACKBOARD.search(file.path)) and found["receipt"]):
                group.unread[str(cause)].append(file.path)

    found_owners = owners(notebooks)
    for path, owner in list(found_owners.items()):
        notebook = notebooks[path]
        if (
            notebook
            and owner.evidence == "nothing"
            and not (notebook.record.ids or notebook.answers)
        ):
            group.unread[tr("It holds no name, no results and no written answer.")].append(path)
            del found_owners[path]
            continue
        if notebook and notebook.caution:
            group.cautions[notebook.caution].append(path)
        if owner.evidence in _GUESSES:
            group.cautions[tr(_GUESSES[owner.evidence])].append(path)
    for name, paths, in_doubt in people(notebooks, found_owners):
        ids = " ".join(sorted({found_owners[path].id for path in paths} - {""}))
        own = list(filter(None, map(notebooks.get, paths)))
        group.learners.append(Learner(name, ids, own))
        if in_doubt:
            text = tr(
                "These have one name, but may be from two learners, so their rows are kept apart. "
                "To join them, put each learner's files in a folder of their own."
            )
            group.cautions[text] += paths
        elif rivals := [pair for pair in combinations(own, 2) if pair[0].rivals(pair[1])]:
            text = tr(
                "These have one name and one lesson, but no work in common. They share a row. "
                "If they are from two learners, give each a folder."
            )
            group.cautions[text] += sorted({each.path for pair in rivals for each in pair})
    group.learners.sort(key=_alphabetical)
    for names in _sharing_a_record(group.learners):
        text = tr("These learners' files hold the same recorded work, made at the same moments.")
        group.cautions[text].append(", ".join(names))
    return group


def _sharing_a_record(learners: list[Learner]) -> list[tuple[str, ...]]:
    """What most of a class has, short of a pass, was in the copy that the teacher handed out."""
    holders: dict[tuple[int | None, EventId, bool], dict[str, None]] = defaultdict(dict)
    for learner in learners:
        for notebook in learner.notebooks:
            for event, is_pass in notebook.history.items():
                holders[notebook.lesson, event, is_pass][learner.name] = None
    takers = Counter(n for each in learners for n in {one.lesson for one in each.notebooks})
    shared = {
        tuple(names): None
        for (lesson, _, is_pass), names in holders.items()
        if len(names) > 1 and (is_pass or 2 * len(names) <= takers[lesson])
    }
    return list(shared)


def _alphabetical(learner: Learner) -> str:
    """Numbers go by their value, so 9 comes before 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(20), plain(learner.name))
