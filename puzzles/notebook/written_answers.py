"""Finding a lesson's written questions, and the answers that were typed under them."""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from puzzles.checker.questions import WrittenQuestion
from puzzles.exercises.catalogue import all_questions
from puzzles.guard.source import parsed
from puzzles.language import in_every_language, tr
from puzzles.notebook.cells import Cell
from puzzles.notebook.old_formats.written_questions import EARLIER_WORDINGS, bare_question


class Writing(NamedTuple):
    question: WrittenQuestion  # in the language now in use, if it is the kit's
    part: int
    typed: list[str]  # in the box, and then in any cells that were added under it


def answer_places(cells: Sequence[Cell]) -> dict[int, range]:
    """For the place of each box for an answer: those of the box, and of any cells that go on."""
    places: dict[int, range] = {}
    for place, cell in enumerate(cells):
        is_box = "answer" in cell.tags or (cell.kind == "raw" and "name" not in cell.tags)
        if is_box and not any(place in each for each in places.values()):
            added = takewhile(partial(_goes_on, cells), range(place + 1, len(cells)))
            places[place] = range(place, 1 + max(added, default=place))
    return places


def writings_in(cells: Sequence[Cell], parts: list[int]) -> Iterator[Writing]:
    for box, places in answer_places(cells).items():
        asking = next((cell for cell in reversed(cells[:box]) if cell.kind == "markdown"), None)
        question = _question_in(asking) if asking else WrittenQuestion("", "", ())
        yield Writing(question, parts[box] or 1, [cells[n].text.strip() for n in places])


def _goes_on(cells: Sequence[Cell], place: int) -> bool:
    """Could this cell, under the box for an answer, be one that the learner added to write in?"""
    cell = cells[place]
    if cell.tags or cell.id.startswith("cell-"):  # as the kit's all do
        return False
    if cell.kind == "code":  # the kind that JupyterLab adds. Words are seldom valid Python
        code = ast.Call | ast.FunctionDef | ast.Assign | ast.alias
        return not any(isinstance(node, code) for node in ast.walk(parsed(cell.text)))
    is_above_a_box = place + 1 < len(cells) and cells[place + 1].kind == "raw"
    asks = cell.kind == "markdown" and is_above_a_box
    return not (asks or cell.text.startswith(("#", "<details", "![")))


def is_words(code: str) -> bool:
    """Is the text of a code cell words, and not code? A few words may happen to be valid Python.

    >>> [is_words(text) for text in ("It cancels.", "Leftovers", "98765 // 1000", "# Try it")]
    [True, True, False, False]
    """
    lines = [line for line in code.splitlines() if line.strip()]
    if all(line.lstrip().startswith(("#", "%", "!")) for line in lines):
        return False
    signs = ast.Constant | ast.BinOp | ast.Attribute | ast.Subscript | ast.Call
    return not any(isinstance(node, signs) for node in ast.walk(parsed(code)))


def _question_in(cell: Cell) -> WrittenQuestion:
    """The kit's, with its rubric, unless it has been reworded. Otherwise the cell's own."""
    kits = all_questions()
    declared = kits.get(cell.question)
    lines = [_squeezed(line) for line in cell.text.splitlines()]
    if declared and any(line.endswith(_wordings(declared)) for line in lines):
        return _translated(declared)
    setting, words = bare_question(cell.text)
    for known in kits.values():
        if _squeezed(words) in _wordings(known):
            return _translated(known)
    return WrittenQuestion("", re.sub(r"(?m)^#+ |\*\*", "", setting + words).strip(), ())


def _wordings(question: WrittenQuestion) -> tuple[str, ...]:
    wordings = *in_every_language(question.text), *EARLIER_WORDINGS.get(question.id, ())
    return tuple(map(_squeezed, wordings))


def _translated(question: WrittenQuestion) -> WrittenQuestion:
    return question._replace(text=tr(question.text), rubric=tuple(map(tr, question.rubric)))


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())
