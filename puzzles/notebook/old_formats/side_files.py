"""The hidden files in which releases 5319866 and 0a1294e kept a record beside its notebook.

Each kernel wrote one, for events that were never saved or whose outputs were cleared. Its first
line holds what the kernel began with, and each later line holds a new event. Every line says how
the saved notebook stood at the time. Which notebook a file belongs to has to be inferred from that.
"""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from puzzles.inputs.files import content_of
from puzzles.notebook.cells import Cell, cells_in, name_in, notebook_in, text_under
from puzzles.notebook.record import Record


class Sighting(NamedTuple):
    """How a notebook's file stood."""

    file: str = ""
    inode: int = 0  # it stays the same through a rename
    version: str = ""  # it changes at each save, and no other file has it
    stamp: str = ""  # new in each copy that the kit made, but shared by copies of that copy
    learner: str = ""  # what the name cell says


class SideLine(NamedTuple):
    record: Record
    seen: Sighting
    inherited: bool


class Claimant(NamedTuple):
    """A saved notebook that a side file may belong to."""

    path: Path
    seen: Sighting
    record: Record
    cells: Sequence[Cell]

    @property
    def is_stamped_here(self) -> bool:
        """If so, it is not a teacher's copy, whose stamp everyone has."""
        if sys.platform == "emscripten":
            return "-browser-" in self.seen.stamp
        return self.seen.stamp.endswith(f"-{self.path.parent.stat().st_ino}")

    def could_be(self, seen: Sighting, record: Record) -> bool:
        """Does nothing show that it is another notebook than the one with this record?"""
        names = {self.seen.learner, seen.learner} - {""}
        return self.seen.stamp == seen.stamp and len(names) < 2 and self.record.ids <= record.ids

    def has_the_code_of(self, record: Record) -> bool | None:
        """Do its cells hold an attempt at most of those functions? None if there are none."""
        tries = [e for e in record if e.text.startswith("def ") and e.outcome and e.outcome.tried]
        if not tries:
            return None
        code = "".join("".join(cell.text.split()) for cell in self.cells if cell.kind == "code")
        found = {each.name for each in tries if "".join(each.text.split()) in code}
        return 2 * len(found) > len({each.name for each in tries})


def events_in_side_files(path: Path) -> Record:
    """What the side files in its folder hold of this notebook's work."""
    record, notebook = Record(), _claimant(path)
    if notebook is None:
        return record
    held = notebook.record.ids
    for file in path.parent.glob(".*.record.jsonl"):
        lines = list(_lines_in(file))
        # Whoever holds one of a kernel's new events has done all that came before it.
        saved = [n for n, line in enumerate(lines, 1) if line.record.ids & held]
        count = max((n for n in saved if not lines[n - 1].inherited), default=0)
        if count < len(lines) and _went_on(notebook, lines, count):
            count = len(lines)
        record.add(_joined(lines[:count]))
    return record


def _went_on(notebook: Claimant, lines: list[SideLine], count: int) -> bool:
    """Are the lines after that many its own too: never saved, or saved and then cleared?"""
    last, seen = lines[-1], notebook.seen
    if not notebook.could_be(last.seen, _joined(lines)):
        return False
    has_the_code = notebook.has_the_code_of(_joined(lines[count:]))
    if has_the_code:
        return True
    is_same_file = seen.file == last.seen.file or seen.inode == last.seen.inode
    has_same_name = bool(seen.learner) and seen.learner == last.seen.learner
    weaker_evidence = [
        seen.version == last.seen.version,
        is_same_file and notebook.is_stamped_here,
        has_the_code is None and (count > 0 or has_same_name),
        count > 0 and not last.seen.version,  # all that the lines of 5319866 can show
    ]
    if not any(weaker_evidence):
        return False
    # A duplicate that has a better claim wins.
    others = (path for path in notebook.path.parent.glob("*.ipynb") if path != notebook.path)
    return not any(
        other.seen.version == last.seen.version or other.record.ids & last.record.ids
        for other in filter(None, map(_claimant, others))
    )


def _claimant(path: Path) -> Claimant | None:
    notebook = notebook_in(content_of(path))
    if notebook is None:
        return None
    record, cells, status = Record(), cells_in(notebook), path.stat()
    record.add_notebook(notebook)
    seen = Sighting(
        file=path.name,
        inode=status.st_ino,
        version=f"{status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns}",
        stamp=text_under(notebook, "metadata puzzles copy"),
        learner=name_in(cells) or "",
    )
    return Claimant(path, seen, record, cells)


def _lines_in(file: Path) -> Iterator[SideLine]:
    for text in content_of(file).splitlines():
        with suppress(ValueError, RecursionError, TypeError, AttributeError):  # a damaged line
            data, record = json.loads(text), Record()
            record.add_json(data)
            yield SideLine(record, Sighting(**data.get("notebook", {})), "inherited" in data)


def _joined(lines: list[SideLine]) -> Record:
    return Record(event for line in lines for event in line.record)
