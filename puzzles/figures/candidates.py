"""The 1,000 secrets, crossed out guess by guess."""

from collections.abc import Sequence

import numpy as np
from matplotlib.colors import ListedColormap

from puzzles.figures import canvas
from puzzles.guessing.digits import join_digits
from puzzles.guessing.reading.codes import Code, code_text
from puzzles.guessing.score import Score, as_score
from puzzles.guessing.strategies.playing import possible_secrets
from puzzles.language import tr

_PANELS_ACROSS = 4


def plot_candidates(history: Sequence[tuple[Code, Score]]) -> canvas.Picture:
    """A panel for the start and one for each guess. A dark square is a secret still possible."""
    stages = [possible_secrets(history[:count]) for count in range(len(history) + 1)]
    headings = [tr("At the start")]
    headings += [f"{code_text(guess)}  {as_score(score)}" for guess, score in history]
    down, across = -(-len(stages) // _PANELS_ACROSS), min(len(stages), _PANELS_ACROSS)
    sizes = " → ".join(str(len(stage)) for stage in stages)
    picture = canvas.new_picture(1.8 * across, 4.2 * down, sizes)
    for panel, (heading, secrets) in enumerate(zip(headings, stages, strict=True), start=1):
        possible = np.zeros(1000)
        possible[[join_digits(secret) for secret in secrets]] = 1
        axes = canvas.bare(picture.add_subplot(down, across, panel))
        colours = ListedColormap(["#e9ecef", canvas.BLUE])
        axes.pcolormesh(possible.reshape(50, 20), cmap=colours, vmin=0, vmax=1, ec="white", lw=0.3)
        axes.invert_yaxis()
        left = tr("Possible: {count:,}", count=len(secrets))
        axes.set_title(f"{heading}\n{left}", color=canvas.INK)
    return picture
