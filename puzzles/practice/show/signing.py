"""A reminder to fill in the name box, without which a teacher may not know whose work it is."""

from puzzles.language import tr
from puzzles.notebook import open_notebook
from puzzles.notebook.cells import name_in
from puzzles.widgets.card_parts import Part, prose


def name_reminder() -> list[Part]:
    """Nothing, if the box is filled in or the notebook has none."""
    if name_in(open_notebook.cells()) != "":
        return []
    advice = tr("If you will hand this in, type your name in the box at the top of the notebook.")
    return [prose(advice, lead=tr("The name box is empty"))]
