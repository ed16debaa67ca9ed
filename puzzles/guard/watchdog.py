"""Stopping a learner's call that never ends, or that fills the memory.

A call is stopped from a thread, as Windows has no signals, or in a browser by ticks.
"""

import ctypes
import os
import sys
import sysconfig
import threading
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import FrameType
from typing import NoReturn

from puzzles.guard.ticks import start_ticks

SECONDS_A_CALL = 1
MEGABYTES_A_CALL = 100  # a doubling value and its copies can fill five times this, unseen
LOOKS_A_CALL = 40
SECONDS_A_LOOK = SECONDS_A_CALL / LOOKS_A_CALL
MOST_LOOKS = 3 * LOOKS_A_CALL  # at a call that mostly waits, such as a loop round sleep()

_LIBRARIES = (
    "<frozen ",
    str(Path(__file__).parents[1]) + os.sep,
    str(Path(threading.__file__).parent),  # the standard library, which is a zip in a browser
    *(sysconfig.get_path(name) for name in ("purelib", "platlib")),
)


class Stop(BaseException):
    """Ends the learner's call. Not even a bare `except` can keep it."""

    def __init__(self) -> None:
        # Python builds the exception on the thread that is being stopped: the one place
        # from which that thread's tracing can be switched on.
        _lay_tripwires()


class Watchdog:
    """Runs work on the thread that made it, and raises Stop there if `progress()` stands still."""

    def __init__(self, progress: Callable[[], object]) -> None:
        self.fired = ""  # why it stopped the call: "endless" or "memory"
        self._progress = progress
        self._watched = threading.get_ident()
        self._runs = 0
        self._running = False
        self._firing = threading.Lock()
        self._last: object = None
        self._since, self._looks = 0.0, 0
        self._held = self._held_at_start = _megabytes_held()
        if sys.platform == "emscripten":
            self.close = start_ticks(SECONDS_A_LOOK, self._look_from_inside)
        else:
            self._closed = threading.Event()
            self.close = self._closed.set
            threading.Thread(target=self._watch, name="puzzles watchdog", daemon=True).start()

    def run(self, work: Callable[[], None]) -> None:
        """Do the work. Stop comes out of this call or not at all: it never arrives later."""
        # A Stop that lands in the learner's own `except` or `finally` can stay on record as "being
        # handled", and would haunt later tracebacks. Leaving a handler of ours resets that record.
        try:
            raise LookupError
        except LookupError:
            self._run(work)

    def _run(self, work: Callable[[], None]) -> None:
        tracer = sys.gettrace()
        self.fired = ""
        self._runs += 1
        try:
            self._running = True
            _run_watched(work)
        finally:
            try:
                with self._firing:
                    self._running = False
                _run_watched(lambda: None)  # a Stop that is on its way lands at the next call
            finally:
                if sys.gettrace() is not tracer:
                    sys.settrace(tracer)

    def _watch(self) -> None:
        while not self._closed.wait(SECONDS_A_LOOK):
            with self._firing:
                if self._fires(sys._current_frames().get(self._watched)):
                    ctypes.pythonapi.PyThreadState_SetAsyncExc(
                        ctypes.c_ulong(self._watched), ctypes.py_object(Stop)
                    )

    def _look_from_inside(self, frame: FrameType | None) -> None:
        if _watched_frames(frame)[1:] and self._fires(frame):
            raise Stop

    def _fires(self, frame: FrameType | None) -> bool:
        """Take one look at the work, which has reached this frame. Is it time to stop it?"""
        now = (self._runs, self._progress())
        held_before, self._held = self._held, _megabytes_held()
        if now != self._last or not self._running or _is_importing(frame):
            self._last, self._since, self._looks = now, time.process_time(), 0
            self._held_at_start = held_before  # the call began at some time since the last look
            return False
        self._looks += 1
        # Neither measure moves while the machine stalls or sleeps, as the wall clock would.
        worked = time.process_time() - self._since
        if self._held - self._held_at_start > MEGABYTES_A_CALL:
            self.fired = "memory"
        elif self._looks < MOST_LOOKS and (self._looks < 3 or worked < SECONDS_A_CALL):
            return False
        self.fired = self.fired or "endless"
        self._last = None  # start counting again, in case this Stop gets lost
        return True


def _megabytes_held() -> float:
    """The memory that this process holds, or 0 in a browser, which does not say."""
    if sys.platform == "linux":
        # Python's own reading, and so psutil's, would let the watched thread go on doubling.
        system, text = ctypes.pythonapi, ctypes.create_string_buffer(b"0 0", 100)
        file = system.open(b"/proc/self/statm", os.O_RDONLY)
        system.read(file, text, 99)
        system.close(file)
        return int(text.value.split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6
    if sys.platform == "emscripten":
        return 0
    return float(import_module("psutil").Process().memory_info().rss / 1e6)


def _is_importing(frame: FrameType | None) -> bool:
    """A first import can be slow, and stopping it would leave half a module behind."""
    return any(each.f_code.co_name == "_find_and_load" for each in _watched_frames(frame))


def is_learners(frame: FrameType) -> bool:
    """Is this frame running the learner's own code, not the kit's or a library's?"""
    return not frame.f_code.co_filename.startswith(_LIBRARIES)


def _run_watched(work: Callable[[], None]) -> None:
    """Marks the place on the stack where the watched work begins."""
    work()


def _watched_frames(frame: FrameType | None) -> list[FrameType]:
    """The watched work, from this frame out to its start. Empty if that thread is not in any."""
    inside = []
    while frame is not None:
        inside.append(frame)
        if frame.f_code is _run_watched.__code__:
            return inside
        frame = frame.f_back
    return []


def this_run() -> FrameType | None:
    """The frame at which this thread's watched work begins, if it is in any."""
    return next(reversed(_watched_frames(sys._getframe())), None)


def _lay_tripwires() -> None:
    """Make the next line of each of the learner's running functions raise Stop again."""
    for frame in _watched_frames(sys._getframe()):
        if is_learners(frame):
            sys.settrace(lambda *_: None)  # a frame's own tracer works only while one is set here
            if not isinstance(frame.f_trace, _Tripwire):
                frame.f_trace = _Tripwire()


class _Tripwire:
    """A frame's tracer: Python calls it before the frame's next step."""

    def __init__(self) -> None:
        self._run = this_run()

    @staticmethod
    def __call__(*_: object) -> NoReturn:
        raise Stop

    def __del__(self) -> None:
        # Python drops a tracer that raises. Lay another, or a second `except` would keep the Stop.
        # One that is only collected during a later call must leave that call alone.
        if this_run() is self._run and sys.gettrace() is None:
            _lay_tripwires()
