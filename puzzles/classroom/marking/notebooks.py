"""What a handed-in notebook holds. Any part of one may be missing or odd."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from puzzles.classroom.copies import is_as_copied
from puzzles.classroom.marking.downloads import File
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.notebook.cells import Cell, cells_in, name_in, notebook_in, text_under, under
from puzzles.notebook.events import Event, EventId
from puzzles.notebook.old_formats import first_release
from puzzles.notebook.outline import Outline, is_pasted, outline_of
from puzzles.notebook.record import Record

_USES_THE_KIT = re.compile(r"^\s*(from|import) puzzles\b", re.MULTILINE)

Rerun = Callable[[str, list[str]], tuple[Record, bool]]  # from a path and code: see rechecking.py


@dataclass(eq=False)
class HandedIn:
    """All that is kept of a notebook."""

    path: str
    outline: Outline
    name: str  # what the name cell says
    record: Record  # of the exercises that it is marked on
    history: dict[EventId, None]  # every saved event, oldest first
    code: int | None  # a hash of its code cells, or None for a copy that nobody has touched
    has_outputs: bool
    caution: str  # why the record may not be the whole story
    rerun: Record = field(default_factory=Record)  # what --recheck found

    @property
    def lesson(self) -> int | str:
        """Its number, or else its title."""
        return self.outline.title if self.outline.lesson is None else self.outline.lesson

    def continues(self, other: "HandedIn") -> bool:
        """Are the two one record, perhaps saved at different times?"""
        return any(
            next(reversed(one.history), None) in two.history
            for one, two in [(self, other), (other, self)]
        )

    def is_unrelated_to(self, other: "HandedIn") -> bool:
        """Are they two different pieces of work on one lesson?"""
        if self.lesson != other.lesson:
            return False
        if self.history and other.history:
            return not self.continues(other)
        if self.history or other.history:
            return False
        both_edited = self.code is not None and other.code is not None
        return both_edited and self.code != other.code


def read_notebook(file: File, rerun: Rerun | None = None) -> HandedIn:
    """Raises PuzzleError, with the cause, for a file that cannot be marked."""
    data = _parsed(file)
    cells, record = cells_in(data), Record()
    code = [cell.text for cell in cells if cell.kind == "code"]
    is_damaged = bool(record.add_notebook(data))
    help_opened = [event for event in record if event.kind in ("solution", "ordering")]
    from_cards = record.add(_events_on_cards(cells, file.path, is_damaged=is_damaged))
    if not record.covers and not any(map(_USES_THE_KIT.search, code)):
        raise PuzzleError("It is a notebook, but not one of these lessons.")

    outline = outline_of(first_release.with_boxes(cells), record)
    history = dict.fromkeys(event.id for event in record)
    has_outputs = bool(record.covers) or any("check" in c.text for c in cells if c.outputs)
    again, is_whole = rerun(file.path, code) if rerun else (Record(), True)
    caution = ""
    if not is_whole:
        caution = tr(
            "Part of its program was stopped, because it crashed or ran out of time or memory."
        )
    elif is_damaged:
        caution = tr("Part of its record is damaged, or from a newer kit. The rest was read.")
    elif from_cards:
        caution = tr("Its saved cards were read in place of a record, so earlier tries are lost.")
    elif not history and not rerun:
        caution = tr("It has no saved results. If its outputs were cleared, try --recheck.")
    elif not history and again.ids:
        caution = tr(
            "It has no saved results, so its marks come from running it. Any help is unknown."
        )
    if rerun and not history:
        record, has_outputs = Record(again, record.covers), True

    marked = _without_pasted(record, outline)
    marked.add(help_opened)  # a solution helps in its own lesson too, wherever it was opened
    is_blank = not history and is_as_copied(data)
    return HandedIn(
        path=file.path,
        outline=outline,
        name=name_in(cells) or "",
        record=marked,
        history=history,
        code=None if is_blank else hash(tuple(code)),
        has_outputs=has_outputs,
        caution=caution,
        rerun=_without_pasted(again, outline),
    )


def _events_on_cards(cells: list[Cell], path: str, *, is_damaged: bool) -> list[Event]:
    """What the text of its outputs says, where no record can be read that says it better."""
    shown = [
        (cell.text, text_under(output.get("data"), "text/plain"))
        for cell in cells
        for output in cell.outputs
        if isinstance(output, dict)
        if is_damaged or not any(under(output, "metadata puzzles record"))
    ]
    return first_release.events_in(shown, path)


def _without_pasted(record: Record, outline: Outline) -> Record:
    held = {each.name for each in outline.exercises}
    pasted = {name for name in record.covers - held if is_pasted(name, outline.lesson)}
    return Record((event for event in record if event.name not in pasted), record.covers - pasted)


def _parsed(file: File) -> dict[str, Any]:
    if file.fault:
        raise PuzzleError(file.fault)
    if notebook := notebook_in(file.content):
        return notebook
    is_web_page = file.content.lstrip().startswith(b"<")
    if ".ipynb" in file.path.lower() and not is_web_page:
        raise PuzzleError("It is cut short or damaged. Ask for it again.")
    raise PuzzleError("It is not a notebook. Ask for the .ipynb file.")
