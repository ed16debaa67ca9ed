"""The chart of lesson 4. It is drawn here because its dictionaries are not taught until 5."""

from collections.abc import Callable

from puzzles.figures.canvas import plot_curves
from puzzles.inputs.errors import require_function
from puzzles.language import tr

__all__ = ["plot_distances"]

DIFFICULTIES = (0, 10, 20, 40, 60, 80, 100)


def plot_distances(average_distance: Callable[[int, bool], float]) -> object:
    """Chart `average_distance(difficulty, backtrack)`, with and without stepping back."""
    require_function(average_distance, "average_distance")
    curves = {
        name: {difficulty: average_distance(difficulty, backtrack) for difficulty in DIFFICULTIES}
        for name, backtrack in [(tr("may step back"), True), (tr("never steps back"), False)]
    }
    return plot_curves(curves, across=tr("difficulty (slides made)"), up=tr("average distance"))
