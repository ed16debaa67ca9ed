"""The warning that a lesson shows where work can be lost."""

import os
import sys

from IPython import display

from puzzles.language import tr
from puzzles.practice.show.cards import Card
from puzzles.widgets.card_parts import prose


def where_work_lives() -> None:
    """Show a warning on Binder and on the static site, and nothing anywhere else.

    >>> where_work_lives()
    """
    if sys.platform == "emscripten":
        text = tr(
            "Your work is saved only in this browser, and a browser can delete it. So press "
            "“Download” before you leave, and keep the file. To continue from that file, "
            "press “Open a download”. On a shared device, press “Change learner” before you "
            "start work. Anyone at the device can still open your work. If a cell never ends, "
            "choose Kernel ▸ Restart Kernel, because the stop button does not work here."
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
