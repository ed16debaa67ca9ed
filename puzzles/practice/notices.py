"""Telling a learner what can lose their work, on the places where something can."""

import os
import sys

from IPython import display

from puzzles.language import tr
from puzzles.practice.show.cards import Card, prose


def where_work_lives() -> None:
    """Show a warning on Binder and on the static site, and nothing anywhere else."""
    if sys.platform == "emscripten":
        text = tr(
            "Your work is saved in this browser and nowhere else. A shared device, a private "
            "window or clearing the browser's data can lose it, so press Download above the "
            "notebook before you leave. If a cell never ends, the stop button cannot end it here: "
            "choose Kernel ▸ Restart Kernel, and run the set-up cell again."
        )
    elif "BINDER_REPO_URL" in os.environ:
        text = tr(
            "Binder forgets everything after ten idle minutes. Press Download in the toolbar "
            "before a break. Next time, press Upload Files (the arrow above the file list), "
            "choose the downloaded file, and press Overwrite."
        )
    else:
        return
    card = Card([prose(text, lead=tr("Keep your work"))], "failed")
    display.display(card)  # type: ignore[no-untyped-call]
