"""The cells in a notebook's JSON. People edit these files, so any part may be missing or odd."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple
from unicodedata import normalize

from puzzles.guard.source import statements_in


class Cell(NamedTuple):
    id: str
    kind: str  # "code", "markdown" or "raw"
    tags: list[str]
    text: str
    outputs: list[Any]
    exercise: str = ""  # the name of the exercise that the cell was made for
    question: str = ""  # the id of the written question that it asks

    def line_that_defines(self, name: str) -> str:
        """The first line of the statement that gives this variable a value, or else ""."""
        if self.kind != "code" or name not in self.text:
            return ""
        for statement in statements_in(self.text):
            if name in statement.binds:
                return statement.text.partition("\n")[0]
        # A cell with a syntax error has no statements, but its def line still shows what was meant.
        def_line = re.search(rf"^def +{re.escape(name)}\b.*", self.text, re.MULTILINE)
        return def_line[0] if def_line else ""


def notebook_in(content: bytes | str) -> dict[str, Any] | None:
    """A notebook's JSON, or None if the content is damaged or is something else."""
    try:
        data = json.loads(content)
    except (ValueError, RecursionError):
        return None
    is_notebook = isinstance(data, dict) and isinstance(data.get("cells"), list)
    return data if is_notebook else None


def is_lesson(notebook: Any) -> bool:
    """Did the kit copy it, or has it a set-up cell? Any notebook may have a record."""
    kits = [each for each in under(notebook, "metadata puzzles") if isinstance(each, dict)]
    is_copy = any(each.keys() - {"record"} for each in kits)
    return is_copy or any("setup" in cell.tags for cell in cells_in(notebook))


def cells_in(notebook: Any) -> list[Cell]:
    return [
        Cell(
            id=text_under(cell, "id") or text_under(cell, "metadata id"),
            kind=text_under(cell, "cell_type"),
            tags=[tag for tag in _items(cell, "metadata tags") if isinstance(tag, str)],
            text=text_under(cell, "source").replace("\r\n", "\n"),
            outputs=_items(cell, "outputs"),
            exercise=text_under(cell, "metadata puzzles exercise"),
            question=text_under(cell, "metadata puzzles question"),
        )
        for cell in _items(notebook, "cells")
    ]


def name_in(cells: list[Cell]) -> str | None:
    """What the name box says, or None if there is no such box."""
    return next((cell.text.strip() for cell in cells if "name" in cell.tags), None)


def under(data: Any, path: str) -> Iterator[Any]:
    """Whatever is under these keys, looking into each item of any list on the way.

    >>> list(under({"cells": [{"id": "a"}, 5, {"id": "b"}]}, "cells id"))
    ['a', 'b']
    """
    key, _, rest = path.partition(" ")
    for item in _listed(data):
        if isinstance(item, dict) and key in item:
            yield from under(item[key], rest) if rest else [item[key]]


def text_under(data: Any, path: str) -> str:
    """A notebook may hold text whole, or as a list of lines."""
    return normalize("NFC", "".join(line for line in _items(data, path) if isinstance(line, str)))


def _items(data: Any, path: str) -> list[Any]:
    return [each for found in under(data, path) for each in _listed(found)]


def _listed(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [data]
