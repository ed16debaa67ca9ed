"""The map of the pairs that a judge scores wrongly."""

from __future__ import annotations

import textwrap
from typing import TYPE_CHECKING

from puzzles.figures import canvas
from puzzles.guard.calls import name_of
from puzzles.guard.problems import NotAttempted
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.solvers.strategies import CODES

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from puzzles.figures.picture import Picture

BLOCK = 2  # a pair is less than a pixel wide, so each spot stands for 2 x 2 of them
FEW = 2000  # so few wrong pairs could still be missed, so each gets a large dot

SHADES = ["#f6b27c", canvas.ORANGE, "#4d1c00"]


def plot_wrong_pairs(judge: Function) -> Picture:
    """Every secret (down) against every guess (across), shaded where the judge is wrong.

    >>> plot_wrong_pairs(judge_by_secret)
    <Picture: ...>
    """
    from puzzles.solvers.wrong_pairs import wrong_pairs  # which loads NumPy

    try:
        wrong = wrong_pairs(judge)
    except NotAttempted:
        return _notice(tr("Write {name} first. Then run this cell again.", name=name_of(judge)))
    except PuzzleError as error:
        return _notice(str(error))
    if not wrong.any():
        text = tr("{name} is wrong on none of the 1,000,000 pairs. There is nothing to map.")
        return _notice(text.format(name=name_of(judge)))
    text = tr("{name} is wrong on {count:,} of the 1,000,000 pairs")
    return _map(wrong, text.format(name=name_of(judge), count=int(wrong.sum())))


def _map(wrong: NDArray[np.bool_], title: str) -> Picture:
    import numpy as np
    from matplotlib.colors import LinearSegmentedColormap

    shades = LinearSegmentedColormap.from_list("wrong", SHADES).with_extremes(under="white")
    side = len(CODES) // BLOCK
    counts = wrong.reshape(side, BLOCK, side, BLOCK).sum(axis=(1, 3))
    picture = canvas.new_picture(6.2, 6.5, title)
    picture.suptitle(title, color=canvas.INK, size=12.5, parse_math=False, wrap=True)
    axes = picture.subplots()
    extent = (0, len(CODES), len(CODES), 0)
    axes.imshow(counts, shades, vmin=0.5, vmax=BLOCK**2, extent=extent, interpolation="none")
    hundreds = range(0, len(CODES), 100)
    for axis, name in [(axes.xaxis, tr("Guess")), (axes.yaxis, tr("Secret"))]:
        axis.set_ticks(hundreds, [f"{code:03}" for code in hundreds])
        axis.set_label_text(name, color=canvas.INK, size=12)
    axes.xaxis.set(ticks_position="top", label_position="top")
    axes.tick_params(colors=canvas.GREY, labelsize=11)
    axes.spines[:].set_color(canvas.GREY)
    if wrong.sum() <= FEW:
        secrets, guesses = np.argwhere(wrong).T + 0.5
        axes.scatter(guesses, secrets, s=9, c=canvas.ORANGE, lw=0, clip_on=False, zorder=3)
    picture.supxlabel(tr("Each dot is a wrong score."), color=canvas.GREY, size=11)
    return picture


def _notice(text: str) -> Picture:
    """Words in place of a map, so that Run All carries on."""
    width = 64 if text.isascii() else 34  # Japanese characters are twice as wide
    lines = [line for part in text.splitlines() for line in textwrap.wrap(part, width)]
    picture = canvas.new_picture(6, 0.35 + 0.25 * len(lines), " ".join(text.splitlines()))
    words = picture.text(0.03, 0.5, "\n".join(lines), parse_math=False)
    words.set(color=canvas.INK, size=11.5, va="center", linespacing=1.4)
    return picture
