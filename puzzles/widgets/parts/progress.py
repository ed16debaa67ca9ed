"""A bar under a cell that is taking a while. Quick work shows none."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from IPython.display import DisplayHandle
from ipywidgets import IntProgress

from puzzles.guard.kernel import in_a_kernel

PATIENCE = 1.0  # seconds
SECONDS_TO_TELL = 0.25  # before which the pace of the work means little


@contextmanager
def showing_progress(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call now and then with the share that is done, from 0 to 1."""
    started, bar = time.monotonic(), None

    def report(share: float) -> None:
        nonlocal bar
        if bar is None and _will_be_slow(time.monotonic() - started, share) and in_a_kernel():
            bar = cleanup.enter_context(_bar(label))
        if bar is not None:
            bar.value = int(100 * share)  # the page hears only when this changes

    with ExitStack() as cleanup:
        yield report


def _will_be_slow(seconds: float, share_done: float) -> bool:
    return seconds > SECONDS_TO_TELL and seconds > PATIENCE * share_done


@contextmanager
def _bar(label: str) -> Iterator[IntProgress]:
    bar = IntProgress(description=label)
    output: Any = DisplayHandle()  # type: ignore[no-untyped-call]
    try:
        # With no text form, the stored output is the same whether or not the bar appeared.
        output.display(bar, exclude=["text/plain"])
        yield bar
    finally:
        output.update({}, raw=True)  # in a saved notebook, a closed widget reads "model not found"
        for widget in (bar, bar.layout, bar.style):
            widget.close()
