"""What every search takes, a board and its goal in one form, and what it gives back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from puzzles.inputs.grids import BLANK


class GoalShape(NamedTuple):
    """All that a search needs to know of a goal. Squares are counted from 0 in reading order."""

    rows: int
    cols: int
    home: int  # the square on which the blank must end

    @property
    def squares(self) -> int:
        return self.rows * self.cols


class Task(NamedTuple):
    """A board whose tiles are renamed after their goal squares, so the goal is 0, 1, 2, ...

    The blank is renamed too: it is the "tile" `shape.home`.
    """

    shape: GoalShape
    tiles: tuple[int, ...]
    names: tuple[int, ...]  # the number that is written on each renamed tile

    @property
    def blank(self) -> int:
        return self.tiles.index(self.shape.home)

    def named(self, tiles: Iterable[int]) -> tuple[int, ...]:
        """Renamed tiles under their own numbers again."""
        return tuple(self.names[tile] for tile in tiles)


def make_task(tiles: Sequence[int], goal: Sequence[int], cols: int) -> Task:
    """Turn both boards until they are tall and the goal's blank is low and to the right.

    A solution is a list of tiles, so turning changes nothing in it. It lets goals share tables.

    >>> make_task((1, 0, 2, 3), goal=(0, 1, 2, 3), cols=2)
    Task(shape=GoalShape(rows=2, cols=2, home=3), tiles=(0, 1, 3, 2), names=(3, 2, 1, 0))
    """
    rows = len(goal) // cols
    row, col = divmod(goal.index(BLANK), cols)
    down = range(rows) if 2 * row >= rows - 1 else range(rows)[::-1]
    across = range(cols) if 2 * col >= cols - 1 else range(cols)[::-1]
    if (rows, down.index(row)) >= (cols, across.index(col)):
        order = [r * cols + c for r in down for c in across]
    else:  # rows become columns
        order = [r * cols + c for c in across for r in down]
        rows, cols = cols, rows
    names = tuple(goal[square] for square in order)
    renamed = tuple(names.index(tiles[square]) for square in order)
    return Task(GoalShape(rows, cols, names.index(BLANK)), renamed, names)


def steps_between(one: int, other: int, cols: int) -> int:
    """The Manhattan distance between two squares: rows apart plus columns apart."""
    return abs(one // cols - other // cols) + abs(one % cols - other % cols)


@dataclass(frozen=True)
class Solution:
    """A way from a board to its goal.

    `explored` leaves out the making of the tables that searches share, so the same question
    always gets the same count.
    """

    moves: tuple[int, ...]  # the tiles to slide, in order
    shortest: bool  # True only when it is proved that no solution is shorter
    explored: int  # the boards that the search looked at


@dataclass(frozen=True)
class GaveUp:
    """A search that stopped before it found a way."""

    explored: int
