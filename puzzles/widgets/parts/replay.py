"""A timer that plays a solution, one move at a time."""

from collections.abc import Callable

from puzzles.widgets.parts.controls import Controls

SLOWEST, FASTEST = 350, 30  # milliseconds between moves
WHOLE_REPLAY = 30_000  # a long solution is played faster, to come near this


class Replay:
    """Calls `step` for as long as it returns True. The browser keeps the time.

    A timer in the kernel would run ahead of a slow browser, and Pause would come too late.
    """

    def __init__(self, ui: Controls, step: Callable[[], bool]) -> None:
        self._ui, self._step = ui, step
        self._pause = SLOWEST
        self.playing = False

    def play(self, moves: int) -> None:
        self._pause = max(FASTEST, min(SLOWEST, WHOLE_REPLAY // moves))
        self.playing = True
        self._ui.call_later(self._pause, self._tick)

    def stop(self) -> None:
        self.playing = False
        self._ui.cancel_call()

    def _tick(self) -> None:
        self.playing = False  # it stays so if the step fails, or was the last
        if self._step():
            self.playing = True
            self._ui.call_later(self._pause, self._tick)
