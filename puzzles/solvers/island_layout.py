"""Every board of a small size, laid out as the two islands that its slides make."""

from functools import cache
from math import cos, sin, tau
from typing import NamedTuple

from puzzles.board import Board
from puzzles.inputs.errors import PuzzleError
from puzzles.inputs.grids import checked_shape
from puzzles.solvers.breadth_first import layers

MOST_SQUARES = 6

Point = tuple[float, float]  # across and down, each from -1 to 1


class Island(NamedTuple):
    top: Board
    points: dict[Board, Point]
    distances: dict[Board, int]  # in slides, from the top board
    slides: list[tuple[Board, Board]]  # each is listed once


def islands(rows: int, cols: int) -> tuple[Island, Island]:
    """The one with the solved board, and then the other.

    >>> [len(island.points) for island in islands(2, 3)]
    [360, 360]
    """
    rows, cols = checked_shape(rows, cols, least=2)
    if rows * cols > MOST_SQUARES:
        raise PuzzleError("There are too many boards to draw. Use a 2x2, 2x3 or 3x2 board.")
    solved = Board.solved(rows=rows, cols=cols)
    return _island(solved), _island(solved.swap(1, 2))


@cache
def _island(top: Board) -> Island:
    levels = [layer for layer, _ in layers(top)]
    distances = {board: distance for distance, level in enumerate(levels) for board in level}
    pairs = [(board, board.slide(tile)) for board in distances for tile in board.moves()]
    slides = [(near, far) for near, far in pairs if distances[near] < distances[far]]
    points = _in_a_ring(top) if len(top.tiles) == 4 else _in_lines(levels)
    return Island(top, points, distances, slides)


def _in_a_ring(top: Board) -> dict[Board, Point]:
    """A 2x2 board has two moves, so sliding onwards goes round in a circle."""
    ring = [top]
    while onwards := [b for b in map(ring[-1].slide, ring[-1].moves()) if b not in ring]:
        ring.append(onwards[0])
    angles = [tau * step / len(ring) for step in range(len(ring))]
    return {board: (sin(angle), -cos(angle)) for board, angle in zip(ring, angles, strict=True)}


def _in_lines(levels: list[list[Board]]) -> dict[Board, Point]:
    """Each board is one line lower for each slide that it is from the top."""
    across, down = 2 / max(map(len, levels)), 2 / (len(levels) - 1)
    return {
        board: (across * (index - (len(level) - 1) / 2), down * distance - 1)
        for distance, level in enumerate(levels)
        for index, board in enumerate(level)
    }
