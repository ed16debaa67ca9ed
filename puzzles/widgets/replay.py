"""A timer that plays a solution, one move at a time."""

from collections.abc import Callable
from threading import Event, Thread

from puzzles.widgets.controls import Action

SLOWEST, FASTEST = 0.45, 0.08  # seconds a move
WHOLE_REPLAY = 30  # seconds; a long solution is played faster, to come near this


class Replay:
    """Calls `act(step)` again and again on a thread of its own, so that the kernel stays free."""

    def __init__(self, act: Action, step: Callable[[], object]) -> None:
        self._act, self._step = act, step
        self._stopped = Event()
        self._stopped.set()

    @property
    def playing(self) -> bool:
        return not self._stopped.is_set()

    def play(self, moves: int) -> None:
        self.stop()
        self._stopped = Event()
        pause = max(FASTEST, min(SLOWEST, WHOLE_REPLAY / moves))
        Thread(target=self._run, args=(self._stopped, pause), name="replay", daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def _run(self, stopped: Event, pause: float) -> None:
        while not stopped.wait(pause):
            self._act(self._tick, stopped)

    def _tick(self, stopped: Event) -> None:
        if stopped.is_set():  # the player moved while this tick was waiting for its turn
            return
        try:
            self._step()
        except Exception:
            stopped.set()
            raise
