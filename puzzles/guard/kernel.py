"""The IPython kernel that the learner's cells run in, if there is one."""

import sys
from typing import Any


def shell() -> Any:
    """IPython's shell, or None in plain Python."""
    ipython = sys.modules.get("IPython")
    return ipython.get_ipython() if ipython else None


def in_a_kernel() -> bool:
    return hasattr(shell(), "kernel")


def without_magics(cell: str) -> str:
    """The cell as the plain Python that IPython would run.

    >>> print(without_magics("%time pass"), end="")
    get_ipython().run_line_magic('time', 'pass')
    """
    from IPython.core.inputtransformer2 import TransformerManager  # not for `import puzzles`

    try:
        return str(TransformerManager().transform_cell(cell))  # type: ignore[no-untyped-call]
    except (SyntaxError, RuntimeError):  # such as wrong indentation, or hundreds of magics
        return cell


def request_metadata() -> dict[str, Any]:
    """What the editor said about the cell that it asked the kernel to run."""
    return _part_of_request("metadata")


def running_code() -> str:
    return str(_part_of_request("content").get("code", ""))


def is_silent_request() -> bool:
    return bool(_part_of_request("content").get("silent"))


def _part_of_request(name: str) -> dict[str, Any]:
    return dict(shell().kernel.get_parent().get(name) or {}) if in_a_kernel() else {}


def in_jupyterlab() -> bool:
    """Is a person running this cell, and not a tool? Only an editor sends the cell's id."""
    return "cellId" in request_metadata()
