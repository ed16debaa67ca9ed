"""What a kernel knows of the notebook that it serves.

The kit's JupyterLab extension attaches a note to each request that it sends to the kernel: see
classroom/extension/static/exchange.js. An editor without the extension only names the saved file.
"""

import os
from pathlib import Path
from typing import Any

from puzzles.guard.kernel import in_a_kernel, request_metadata, running_code, shell
from puzzles.inputs.files import content_of
from puzzles.notebook.cells import Cell, cells_in, notebook_in

_FOLDER = Path.cwd()  # a kernel starts in its notebook's folder

_last_note: dict[str, Any] = {}


def read_note() -> dict[str, Any]:
    """The page's note on the request that is now running. It is empty if there is none."""
    note = dict(request_metadata().get("puzzlesPage", {}))
    _last_note.update(note)
    return note


def has_page() -> bool:
    return bool(_last_note)


def path() -> Path | None:
    """The notebook's file. A script, or a tool such as nbval, has none."""
    if has_page():
        return _FOLDER / str(_last_note["name"])
    if not in_a_kernel():
        return None
    by_vs_code = shell().user_ns.get("__vsc_ipynb_file__")
    named = Path(by_vs_code or os.environ.get("JPY_SESSION_NAME", ""))
    return named if named.suffix == ".ipynb" else None


def cells() -> list[Cell]:
    """As they are on the page, or else as they were last saved."""
    if "notebook" in _last_note:
        return cells_in(notebook_in(_last_note["notebook"]))
    file = None if has_page() else path()
    return cells_in(notebook_in(content_of(file))) if file else []


def may_have_changed_by(time: float) -> bool:
    """Could the notebook have had other cells at that time than `cells` shows, not yet saved?"""
    file = path()
    return not has_page() and file is not None and file.stat().st_mtime < time


def running_cell() -> Cell:
    """JupyterLab sends a cell's id and its metadata with the request to run it."""
    metadata, code = request_metadata(), running_code()
    cell = {"id": metadata.get("cellId"), "cell_type": "code", "metadata": metadata, "source": code}
    return cells_in({"cells": [cell]})[0]


def earlier_line_that_defines(name: str) -> str:
    """From the nearest cell above the running one that gives this variable a value, or else ""."""
    everything, running = cells(), running_cell()
    by_id = [index for index, cell in enumerate(everything) if cell.id and cell.id == running.id]
    # The id that VS Code sends is not the one in the file.
    by_text = [index for index, cell in enumerate(everything) if cell.text == running.text]
    index = next(iter(by_id + by_text), 0)
    lines = (cell.line_that_defines(name) for cell in reversed(everything[:index]))
    return next(filter(None, lines), "")
