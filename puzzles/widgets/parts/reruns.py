"""Following the notebook's cells, and closing a cell's boards when it is run again.

JupyterLab sends a cell's id with every request to run it. Where there is no id, boards stay open.
"""

from collections.abc import Callable
from typing import Any

import IPython

_closers: dict[str, list[Callable[[], None]]] = {}


def close_with_cell(close: Callable[[], None]) -> None:
    """Call `close` when the cell that is now running is run again, or has been deleted."""
    cell = _request().get("cellId")
    if cell:
        _closers.setdefault(cell, []).append(close)
        _shell().events.register("pre_run_cell", _before_run)  # a repeat is ignored


def after_each_cell(action: Callable[[], None]) -> Callable[[], None]:
    """Call `action` whenever a cell has run, until the function that this returns is called."""
    shell = _shell()
    if shell is None:
        return lambda: None

    def callback(_: object) -> None:
        action()

    shell.events.register("post_run_cell", callback)
    return lambda: shell.events.unregister("post_run_cell", callback)


def in_jupyterlab() -> bool:
    """Is a person running this cell, and not a tool?"""
    return "cellId" in _request()


def _before_run(info: Any) -> None:
    # A magic such as %%capture runs code inside a cell, with no history. That is not a re-run.
    # JupyterLite's kernel leaves `cell_id` empty, though the request has it.
    request = _request()
    running = info.cell_id or (request.get("cellId", "") if info.store_history else "")
    for cell in [running, *request.get("deletedCells", [])]:
        for close in _closers.pop(cell, []):
            close()


def _request() -> dict[str, Any]:
    """What the notebook said about the cell that it asked the kernel to run."""
    kernel = getattr(_shell(), "kernel", None)
    return dict(kernel.get_parent().get("metadata") or {}) if kernel else {}


def _shell() -> Any:
    return IPython.get_ipython()
