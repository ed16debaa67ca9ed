"""Catching what a learner's function prints, and refusing its input() and exit().

The stand-ins act only on a thread that is inside a learner's call. Other threads pass through.
"""

import builtins
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from types import FrameType
from typing import Any

from puzzles.guard.watchdog import Stop

MOST_PRINTED = 400  # characters


@dataclass
class Capture:
    """The start of what was printed, and any function that was refused, with its callers."""

    printed: str = ""
    refused: str | None = None
    callers: tuple[tuple[FrameType, int], ...] = ()


_capture: ContextVar[Capture | None] = ContextVar("capture", default=None)  # one for each thread
_lock = threading.Lock()
_users = 0


@contextmanager
def capturing(capture: Capture) -> Iterator[None]:
    """Send this thread's printing to `capture`. Use it inside `stand_ins()`."""
    outer = _capture.set(capture)
    try:
        yield
    finally:
        _capture.reset(outer)


@contextmanager
def stand_ins() -> Iterator[None]:
    """Put the stand-ins in place. The last thread to leave puts the real things back."""
    global _users
    try:
        with _lock:
            _users += 1
            if _users == 1:
                _put_in_stand_ins()
        yield
    finally:
        with _lock:
            _users -= 1
            if _users == 0:
                _put_back_the_real_things()


def _put_in_stand_ins() -> None:
    for namespace, name in _places():
        namespace[name] = _StandIn(name, namespace[name])


def _put_back_the_real_things() -> None:
    for namespace, name in _places():
        if isinstance(namespace[name], _StandIn):  # else somebody has since set their own
            namespace[name] = namespace[name].real


def take_printed() -> str:
    """What this thread's call has printed since this was last asked."""
    capture = _capture.get() or Capture()
    printed, capture.printed = capture.printed, ""
    return printed


def _places() -> list[tuple[dict[str, Any], str]]:
    places = [(vars(sys), name) for name in ("stdout", "stderr")]
    places += [(vars(builtins), name) for name in ("input", "exit", "quit", "display")]
    # IPython keeps an exit() of its own among the learner's variables. It shuts the kernel down.
    variables = vars(sys.modules["__main__"])
    for name in ("exit", "quit"):
        if type(variables.get(name)).__module__.startswith(("IPython.", __name__)):
            places.append((variables, name))
    return [(namespace, name) for namespace, name in places if namespace.get(name) is not None]


class _StandIn:
    """For a stream, which is written to, or a function, which is called."""

    def __init__(self, name: str, real: Any) -> None:
        self._name, self.real = name, real

    def write(self, text: str) -> Any:
        capture = _capture.get()
        if capture is None:
            return self.real.write(text)
        capture.printed += text[: MOST_PRINTED - len(capture.printed)]
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        self.write("".join(lines))

    def flush(self) -> None:
        if _capture.get() is None:
            self.real.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)

    def __call__(self, *arguments: object, **options: object) -> Any:
        capture = _capture.get()
        if capture is None:
            return self.real(*arguments, **options)
        if self._name == "display":
            return print(*arguments)
        capture.refused, capture.callers = self._name, tuple(traceback.walk_stack(sys._getframe()))
        raise Stop
