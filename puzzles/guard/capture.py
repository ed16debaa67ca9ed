"""Keeping a learner's print(), input() and exit() away from the page and the kernel.

The stand-ins act only on a thread that is inside a learner's call. Other threads pass through.
"""

import builtins
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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


class _ThisThread(threading.local):
    capture: Capture | None = None


_this_thread = _ThisThread()
_lock = threading.Lock()
_users = 0
_replaced: list[tuple[dict[str, Any], str, object, object]] = []


@contextmanager
def capturing(capture: Capture) -> Iterator[None]:
    """Send this thread's printing to `capture`. Use it inside `stand_ins()`."""
    outer, _this_thread.capture = _this_thread.capture, capture
    try:
        yield
    finally:
        _this_thread.capture = outer


@contextmanager
def stand_ins() -> Iterator[None]:
    """Put the stand-ins in place. The last thread to leave puts the real things back."""
    global _users
    try:
        with _lock:
            _users += 1
            if _users == 1:
                _replace_all()
        yield
    finally:
        with _lock:
            _users -= 1
            while _users == 0 and _replaced:
                namespace, name, real, stand_in = _replaced.pop()
                if namespace.get(name) is stand_in:  # else somebody has since set their own
                    namespace[name] = real


def take_printed() -> str:
    """What this thread's call has printed since this was last asked."""
    capture = _this_thread.capture or Capture()
    printed, capture.printed = capture.printed, ""
    return printed


def _replace_all() -> None:
    for name in ("stdout", "stderr"):
        _replace(vars(sys), name, _Stream)
    for name in ("input", "exit", "quit", "display"):
        _replace(vars(builtins), name, _Function)
    # IPython keeps an exit() of its own among the learner's variables. It shuts the kernel down.
    variables = vars(sys.modules["__main__"])
    for name in ("exit", "quit"):
        if type(variables.get(name)).__module__.startswith("IPython."):
            _replace(variables, name, _Function)


def _replace(namespace: dict[str, Any], name: str, make: Callable[[str, Any], object]) -> None:
    real = namespace.get(name)
    if real is not None:
        stand_in = make(name, real)
        _replaced.append((namespace, name, real, stand_in))
        namespace[name] = stand_in


class _Stream:
    def __init__(self, _name: str, real: Any) -> None:
        self._real = real

    def write(self, text: str) -> Any:
        capture = _this_thread.capture
        if capture is None:
            return self._real.write(text)
        if len(capture.printed) < MOST_PRINTED:
            capture.printed += text[: MOST_PRINTED - len(capture.printed)]
        return len(text)

    def writelines(self, lines: list[str]) -> None:
        for line in lines:
            self.write(line)

    def flush(self) -> None:
        if _this_thread.capture is None:
            self._real.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


class _Function:
    def __init__(self, name: str, real: Any) -> None:
        self._name, self._real = name, real

    def __call__(self, *arguments: object, **options: object) -> Any:
        capture = _this_thread.capture
        if capture is None:
            return self._real(*arguments, **options)
        if self._name == "display":
            return print(*arguments)
        capture.refused, capture.callers = self._name, tuple(traceback.walk_stack(sys._getframe()))
        raise Stop
