"""A timer that can interrupt running code in a browser, where Python has no threads.

Every few steps, Pyodide reads a signal's number from a buffer that another thread would fill.
It is given a "buffer" that looks at the clock instead.
"""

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

Action = Callable[[FrameType | None], None]

_actions: list[Action] = []


def start_ticks(seconds: float, action: Action) -> Callable[[], None]:
    """Keep calling `action` with the running frame, until the function returned here is called."""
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
