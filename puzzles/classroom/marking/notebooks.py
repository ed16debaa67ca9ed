"""What one handed-in notebook holds. It is read as data, and any part may be missing or odd."""

import json
import re
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple
from unicodedata import normalize

from puzzles.classroom.marking import first_release
from puzzles.classroom.marking.downloads import File
from puzzles.inputs.errors import PuzzleError
from puzzles.language import in_every_language, tr
from puzzles.practice.define.catalogue import all_questions
from puzzles.practice.define.definitions import WrittenQuestion
from puzzles.practice.record.events import Record

_USES_THE_KIT = re.compile(r"^\s*(from|import) puzzles\b", re.MULTILINE)

LONGEST_QUESTION = 2_000  # characters, of those that are compared

_HEADING = re.compile(r"^#.*\n", re.MULTILINE)


class Cell(NamedTuple):
    id: str
    kind: str
    tags: Sequence[object]
    text: str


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
    from_cards = record.add(first_release.events_in(shown, file.path))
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


def answers_in(cells: Sequence[Cell]) -> dict[WrittenQuestion, str]:
    """Each question, in the language now in use, with its answer or ""."""
    answers: dict[WrittenQuestion, str] = {}
    kind = "raw" if any(cell.kind == "raw" for cell in cells) else "markdown"
    asked, waiting = "", False
    for cell in cells:
        if "answer" in cell.tags or (waiting and cell.kind == kind and cell.text[:2] != "##"):
            known = all_questions().get(cell.id)
            question = _translated(known) if known else _question_worded(asked)
            answer = first_release.without_placeholder(cell.text)
            answers[question] = f"{answers.get(question, '')}\n{answer}".strip()
            waiting = False
        elif cell.kind == "markdown":
            led = first_release.question_in(cell.text)
            asked, waiting = led or _HEADING.split(cell.text)[-1], led is not None
    return answers


def in_order(questions: Sequence[WrittenQuestion]) -> list[WrittenQuestion]:
    """The kit's questions as the lessons ask them, and then any others."""
    known = [each for each in map(_translated, all_questions().values()) if each in questions]
    return list(dict.fromkeys([*known, *questions]))


def _question_worded(text: str) -> WrittenQuestion:
    """For a cell whose id is unknown, as it is once some editors have saved the notebook."""
    known = _closest(text[:LONGEST_QUESTION])
    return _translated(known) if known else WrittenQuestion(text.replace("**", "").strip(), ())


@cache
def _closest(text: str) -> WrittenQuestion | None:
    known = {words: q for q in all_questions().values() for words in in_every_language(q.text)}
    close = (get_close_matches(line, known, n=1, cutoff=0.85) for line in text.splitlines())
    return next((known[words] for found in close for words in found), None)


def _translated(question: WrittenQuestion) -> WrittenQuestion:
    return WrittenQuestion(tr(question.text), tuple(map(tr, question.rubric)))
