"""A notebook as a learner gets it: with no outputs, and nobody's name, answers or record."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote

from puzzles.inputs.errors import PuzzleError
from puzzles.inputs.files import content_of
from puzzles.notebook.cells import Cell, cells_in, notebook_in
from puzzles.notebook.outline import checked_in
from puzzles.notebook.written_answers import answer_places, is_words

# Other metadata may say who ran a cell, or hold what they typed into a widget.
METADATA = {"kernelspec", "language_info"}
CELL_METADATA = {"id", "tags", "editable", "deletable", "jupyter", "puzzles"}
OPEN_FOLD = "<details open>"  # as the worked edition has them


class Cleaned(NamedTuple):
    notebook: dict[str, Any]
    words_left_out: list[str]  # code cells that were taken for more of a written answer
    text_under_an_answer: bool  # is Markdown handed out from under a box that was filled in?
    exercises_left_out: list[str]  # those that only a `solution` cell checks


def cleaned(path: Path) -> Cleaned:
    try:
        return _cleaned(notebook_in(content_of(path)))
    except (LookupError, AttributeError, TypeError, ValueError):
        raise PuzzleError(
            "{path} is damaged, so nothing was copied. Fix it or remove it.", path=path
        ) from None


def _cleaned(notebook: Any) -> Cleaned:
    every_cell = cells_in(notebook)
    pairs = zip(every_cell, notebook["cells"], strict=True)
    pairs_to_give = [(cell, data) for cell, data in pairs if "solution" not in cell.tags]
    cells = [cell for cell, _ in pairs_to_give]
    box_above = {place: box for box, places in answer_places(cells).items() for place in places[1:]}
    kept, left_out, text_under_an_answer = [], [], False
    for place, (cell, data) in enumerate(pairs_to_give):
        if place not in box_above:
            kept.append(_cleaned_cell(cell, data))
        elif cell.kind == "code" and is_words(cell.text):
            left_out.append(cell.text)
        elif cell.kind != "raw":
            # With no tag, it would be marked as part of each learner's answer.
            data["metadata"]["tags"] = ["remark"]
            kept.append(_cleaned_cell(cell, data))
            if cell.kind == "markdown" and cells[box_above[place]].text.strip():
                text_under_an_answer = True
    metadata = _only(METADATA, notebook["metadata"])
    clean = _only({"nbformat", "nbformat_minor"}, notebook) | {"cells": kept, "metadata": metadata}
    lost = sorted(_exercises_in(every_cell) - _exercises_in(cells))
    return Cleaned(clean, left_out, text_under_an_answer, lost)


def _exercises_in(cells: Sequence[Cell]) -> set[str]:
    return {name for cell in cells for name in checked_in(cell)}


def _cleaned_cell(cell: Cell, data: dict[str, Any]) -> dict[str, Any]:
    clean = _only({"id", "cell_type", "source"}, data)
    clean["metadata"] = _only(CELL_METADATA, data["metadata"])
    if checked := checked_in(cell):  # so that the cell is still known if its check line is lost
        clean["metadata"]["puzzles"] = {"exercise": checked[0]}
    if cell.kind == "code":
        clean |= {"outputs": [], "execution_count": None}
    if cell.kind == "raw" or "name" in cell.tags or "answer" in cell.tags:
        return clean | {"source": []}
    if cell.kind == "markdown" and OPEN_FOLD in cell.text:
        clean["source"] = cell.text.replace(OPEN_FOLD, "<details>").splitlines(keepends=True)
    # A picture that was pasted into a cell stays there after its text has been deleted.
    source = unquote("".join(data["source"]))
    shown = {name for name in data.get("attachments", {}) if f"attachment:{name}" in source}
    return clean | {"attachments": _only(shown, data["attachments"])} if shown else clean


def _only(keys: set[str], data: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in data.items() if key in keys}
