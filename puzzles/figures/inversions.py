"""Inversions, drawn as lines that cross."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from math import dist
from typing import TYPE_CHECKING

from puzzles.board import Board
from puzzles.chance import Dice
from puzzles.figures import canvas
from puzzles.figures.tiles import Pair, draw_tile
from puzzles.inputs.errors import whole_number
from puzzles.language import tr
from puzzles.parity import without_blank

if TYPE_CHECKING:
    from puzzles.figures.picture import Picture

_MAX_TILES = 35  # a 6x6 board; past that the lines are a blur
_TRIES = 40


def plot_inversions(tiles: Board | Sequence[int]) -> Picture:
    """Join each tile to its place in sorted order. Two lines cross for each inversion.

    >>> plot_inversions([3, 1, 2, 5, 4])
    <Picture: ...>
    """
    row = without_blank(tiles)
    whole_number(len(row), tr("The number of tiles"), least=1, most=_MAX_TILES)
    homes = [sorted(row).index(tile) for tile in row]
    # Three lines through one point would hide a crossing, so try some nudges and keep the clearest.
    lines = max((_nudged_lines(homes, seed) for seed in range(_TRIES)), key=_clearance)
    crossings = _crossings(lines)

    title = tr("Crossings: {count}", count=len(crossings))
    drop, inches = 2 + len(row) / 8, min(0.55, 8 / (len(row) + 3))
    lines_in_words = tr("A line joins each of the tiles {tiles} to the same tile in sorted order.")
    description = f"{lines_in_words.format(tiles=' '.join(map(str, row)))} {title}"
    picture = canvas.new_picture(inches * (len(row) + 3.5), inches * (drop + 2) + 0.5, description)
    axes = canvas.bare(picture.subplots(), title, xlim=(-2.8, len(row) - 0.3), ylim=(drop + 1, -1))
    for place, tile in enumerate(row):
        axes.plot(lines[place], [0, drop], color=canvas.BLUE, linewidth=1.3)
        draw_tile(axes, tile, place, -0.4, size=0.85, font_size=25 * inches)
        draw_tile(axes, tile, homes[place], drop + 0.4, size=0.85, font_size=25 * inches)
    xs, ys = [x for x, _ in crossings], [drop * y for _, y in crossings]
    axes.scatter(xs, ys, s=36, color=canvas.ORANGE, edgecolor="white", linewidth=0.6, zorder=5)
    for y, label in [(-0.4, tr("as read")), (drop + 0.4, tr("sorted"))]:
        axes.text(-0.8, y, label, ha="right", va="center", size=11, color=canvas.GREY)
    return picture


def _nudged_lines(homes: list[int], seed: int) -> list[Pair]:
    """The x at the top and at the bottom of each line. Seed 0 nudges nothing."""
    dice, step = Dice(seed), 0.1 if seed else 0
    return [
        (place + step * (dice.below(7) - 3), home + step * (dice.below(7) - 3))
        for place, home in enumerate(homes)
    ]


def _crossings(lines: list[Pair]) -> list[Pair]:
    """Where lines meet: the x, and how far down it is from 0 to 1."""
    points = []
    for (top, bottom), (other_top, other_bottom) in combinations(lines, 2):
        if bottom > other_bottom:
            down = (other_top - top) / (other_top - top + bottom - other_bottom)
            points.append((top + down * (bottom - top), down))
    return points


def _clearance(lines: list[Pair]) -> float:
    """The gap between the two closest crossings. Past a fifth of a tile, more is no better."""
    points = [(x, 3 * down) for x, down in _crossings(lines)]
    return min([0.2, *(dist(one, other) for one, other in combinations(points, 2))])
