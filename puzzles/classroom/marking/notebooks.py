"""What one handed-in notebook holds. It is read as data, and any part may be missing or odd."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from unicodedata import normalize

from puzzles.classroom.marking.downloads import File
from puzzles.classroom.marking.questions import Cell, answers_in
from puzzles.classroom.marking.saved_cards import events_in
from puzzles.errors import PuzzleError
from puzzles.exercises.written import WrittenQuestion
from puzzles.language import tr
from puzzles.practice.record.events import Record

_USES_THE_KIT = re.compile(r"^\s*(from|import) puzzles\b", re.MULTILINE)


class Notebook(NamedTuple):
    path: str
    title: str  # its first line, which tells one lesson or language from another
    name: str  # what the name cell says
    record: Record
    answers: dict[WrittenQuestion, str]
    code: list[str]  # of each code cell
    caution: str  # why the record may not be the whole story


def read_notebook(file: File) -> Notebook:
    """Raises PuzzleError, with the cause, for a file that cannot be marked."""
    data = _parsed(file)
    cells = list(map(_cell, _dicts(data["cells"])))
    code = [cell.text for cell in cells if cell.kind == "code"]
    record = Record()
    damaged = record.add_notebook(data)
    shown = [
        (_text(cell.get("source")), _text(_at(output, "data", "text/plain")))
        for cell in _dicts(data["cells"])
        for output in _dicts(cell.get("outputs"))
        if damaged or not _at(output, "metadata", "puzzles", "record")
    ]
    from_cards = record.add(events_in(shown, file.path))
    if not record.covers and not any(map(_USES_THE_KIT.search, code)):
        raise PuzzleError(tr("It is a notebook, but not one of these lessons."))

    caution = ""
    if damaged:
        caution = tr("Part of its record is damaged, or from a newer kit. The rest was read.")
    elif from_cards:
        caution = tr("Its saved cards were read in place of a record, so earlier tries are lost.")
    elif not list(record):
        caution = tr("It has no saved results. If its outputs were cleared, try --recheck.")
    title = next((cell.text.partition("\n")[0] for cell in cells if cell.kind == "markdown"), "")
    name = next((cell.text for cell in cells if "name" in cell.tags), "")
    return Notebook(file.path, title, name, record, answers_in(cells), code, caution)


def _parsed(file: File) -> Any:
    if file.fault:
        raise PuzzleError(file.fault)
    try:
        data = json.loads(file.content)
    except (ValueError, RecursionError):
        if ".ipynb" in file.path.lower() and file.content.lstrip()[:1] != b"<":  # not a web page
            raise PuzzleError(tr("It is cut short or damaged. Ask for it again.")) from None
        data = None
    if not isinstance(_at(data, "cells"), list):
        raise PuzzleError(tr("It is not a notebook. Ask for the .ipynb file."))
    return data


def _cell(data: dict[str, Any]) -> Cell:
    tags = _at(data, "metadata", "tags")
    return Cell(
        id=_text(data.get("id") or _at(data, "metadata", "id")),
        kind=_text(data.get("cell_type")),
        tags=tags if isinstance(tags, list) else [],
        text=_text(data.get("source")).replace("\r\n", "\n"),
    )


def _at(data: Any, *keys: str) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _dicts(items: Any) -> Iterator[dict[str, Any]]:
    return (item for item in (items if isinstance(items, list) else ()) if isinstance(item, dict))


def _text(lines: Any) -> str:
    """A notebook may hold text whole, or as a list of lines."""
    lines = lines if isinstance(lines, list) else [lines]
    return normalize("NFC", "".join(line for line in lines if isinstance(line, str)))
