"""A progress bar that appears in a notebook only if a check is going to take over a second."""

import time
from typing import Any, Self

from puzzles.language import tr
from puzzles.practice.record.keeping import in_a_kernel

PATIENCE = 1.0  # seconds
SECONDS_A_REDRAW = 0.25


class ProgressBar:
    def __init__(self, total: int) -> None:
        self._total = total
        self._started = self._drawn = time.monotonic()
        self._bar: Any = None
        self._output: Any = None

    def advance_to(self, done: int) -> None:
        now = time.monotonic()
        if now - self._drawn < SECONDS_A_REDRAW:
            return
        self._drawn = now
        if self._bar is not None:
            self._bar.value = done
        elif (now - self._started) * self._total / done > PATIENCE and in_a_kernel():
            self._show(done)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._output is not None:
            # A closed widget left in a saved notebook would read "model not found".
            self._output.update({}, raw=True)
            for widget in (self._bar, self._bar.layout, self._bar.style):
                widget.close()

    def _show(self, done: int) -> None:
        from IPython import display
        from ipywidgets import IntProgress

        self._bar = IntProgress(done, max=self._total, description=tr("Checking"))
        # With no text form, the stored output is the same whether or not the bar appeared.
        show: Any = display.display
        self._output = show(self._bar, exclude=["text/plain"], display_id=True)
