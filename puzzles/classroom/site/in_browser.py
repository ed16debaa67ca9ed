"""What the kit adds to Python in the browser. static/python.js sets it up."""

import sys
import time
from collections.abc import Callable, Iterable
from importlib.abc import MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import SimpleNamespace
from typing import Any

from puzzles.guard.kernel import is_silent_request
from puzzles.language import get_language, tr

Fetch = Callable[[str], str | None]  # installs a package, or else says what went wrong


def set_up(large_packages: Iterable[str], fetch: Fetch) -> None:
    sys.meta_path.append(FetchOnImport(large_packages, fetch))
    time.sleep = _sleep  # type: ignore[assignment]
    # IPython would spend half of its import on a terminal, which a browser lacks.
    sys.modules["IPython.terminal.embed"] = SimpleNamespace(embed=None)  # type: ignore[assignment]


def expected_packages() -> list[str]:
    """What the lesson's figures will need, which can be fetched while the learner plays."""
    if not any(name.startswith("plot_") for name in vars(sys.modules["__main__"])):
        return []
    font = get_language().font
    return ["matplotlib", font.partition("/")[0]] if font else ["matplotlib"]


def adjust_kernel(module: Any) -> None:
    """Adjust JupyterLite's kernel, once it has started."""
    module.ipython_shell.Completer.use_jedi = False  # the site leaves it out
    # The kernel encodes a picture that ends a cell, but not one that is given to display().
    publisher = module.ipython_shell.display_pub
    publish, encode = publisher.publish, module.jsonutil.json_clean
    publisher.publish = lambda data, *more, **named: publish(encode(data), *more, **named)
    # It also counts the page's silent requests, so an output's number would differ from its cell's.
    run_cell = module.ipython_shell.run_cell
    module.ipython_shell.run_cell = lambda raw_cell, **named: run_cell(
        raw_cell, **named | {"store_history": not is_silent_request()}
    )


def _sleep(seconds: float) -> None:
    """Pyodide's own sleep() runs no Python, so the watchdog could not stop a loop around it."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


class NotLoadedError(ImportError):
    """static/loading.js looks for this name, to find the cells to try again."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]  # the learner's own lines are not the cause


class FetchOnImport(MetaPathFinder):
    """Fetches a large package when it is first imported.

    JupyterLite looks only at a cell's own imports, and would miss the one behind a Hint button.
    """

    def __init__(self, names: Iterable[str], fetch: Fetch) -> None:
        self._names, self._fetch = set(names), fetch

    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        if name not in self._names:
            return None
        if problem := self._fetch(name):
            message = tr("{name} could not be loaded. Check the connection, and try again.")
            raise NotLoadedError(f"{message.format(name=name)} ({problem})")
        PathFinder.invalidate_caches()
        return PathFinder.find_spec(name)
