"""The secrets that are left after each guess."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from puzzles.digits import join_digits
from puzzles.figures import canvas
from puzzles.guessing import GuessingGame
from puzzles.inputs.codes import Code, code_text
from puzzles.inputs.errors import PuzzleError, whole_number
from puzzles.judging import Score
from puzzles.language import tr
from puzzles.solvers.strategies import possible_secrets, read_history

if TYPE_CHECKING:
    from puzzles.figures.picture import Picture

_PANELS_ACROSS = 4
_MAX_GUESSES = 100


def plot_candidates(history: Sequence[tuple[Code, Score]] | GuessingGame) -> Picture:
    """A panel for the start and one for each guess. A dark square is a secret still possible.

    >>> plot_candidates([("123", (0, 1, 2)), ("456", (1, 0, 2))])
    <Picture: ...>
    """
    import numpy as np
    from matplotlib.colors import ListedColormap

    if isinstance(history, GuessingGame):
        if (history.length, history.base) != (3, 10):
            raise PuzzleError("This picture is only for games of three digits from 0 to 9.")
        history = history.history
    turns = read_history(history, 3, 10)
    whole_number(len(turns), tr("The number of guesses"), most=_MAX_GUESSES)
    stages = [possible_secrets(turns[:count]) for count in range(len(turns) + 1)]
    headings = [tr("At the start"), *(f"{code_text(guess)}  {score}" for guess, score in turns)]
    down, across = -(-len(stages) // _PANELS_ACROSS), min(len(stages), _PANELS_ACROSS)
    sizes = " → ".join(str(len(stage)) for stage in stages)
    description = tr("Possible secrets, at the start and after each guess: {counts}", counts=sizes)
    picture = canvas.new_picture(1.8 * across, 4.2 * down, description)
    for panel, (heading, secrets) in enumerate(zip(headings, stages, strict=True), start=1):
        possible = np.zeros(1000)
        possible[[join_digits(secret) for secret in secrets]] = 1
        title = f"{heading}\n" + tr("Possible: {count:,}", count=len(secrets))
        axes = canvas.bare(picture.add_subplot(down, across, panel), title, ylim=(50, 0))
        colours = ListedColormap(["#e9ecef", canvas.BLUE])
        axes.pcolormesh(possible.reshape(50, 20), cmap=colours, vmin=0, vmax=1, ec="white", lw=0.3)
    return picture
