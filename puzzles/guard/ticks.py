"""A timer for Python in a browser, which has no threads."""

import signal
from collections.abc import Callable
from importlib import import_module
from types import FrameType

CLOCK = """(signal, milliseconds) => {
    let last = Date.now();
    return {
        get 0() {
            if (Date.now() - last < milliseconds) return 0;
            last = Date.now();
            return signal;
        },
        set 0(_) {},
    };
}"""

OnTick = Callable[[FrameType | None], None]

_actions: list[OnTick] = []


def start_ticks(seconds: float, action: OnTick) -> Callable[[], None]:
    """Keep calling `action` with the running frame, until the function returned here is called.

    A browser's Python has no threads. But every few steps, Pyodide reads a signal's number from a
    buffer that another thread would fill, so it is given a "buffer" that looks at the clock.
    """
    pyodide = import_module("pyodide_js")
    if not _actions:
        signal.signal(signal.SIGALRM, _tick)
        clock = import_module("pyodide.code").run_js(CLOCK)
        pyodide.setInterruptBuffer(clock(int(signal.SIGALRM), 1000 * seconds))
    _actions.append(action)

    def stop() -> None:
        _actions.remove(action)
        if not _actions:
            pyodide.setInterruptBuffer(None)

    return stop


def _tick(_signal: int, frame: FrameType | None) -> None:
    for action in _actions:
        action(frame)
