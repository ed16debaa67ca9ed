"""A board and its goal, put into the one form that every search takes."""

from typing import NamedTuple

import numpy as np

from puzzles.sliding.board import Board
from puzzles.sliding.validation import BLANK


class Frame(NamedTuple):
    """All that a search needs to know of a goal. Squares are counted from 0 in reading order."""

    rows: int
    cols: int
    home: int  # the square on which the blank must end

    @property
    def squares(self) -> int:
        return self.rows * self.cols


class Task(NamedTuple):
    """A board whose tiles are renamed after their goal squares, so the goal is 0, 1, 2, ...

    The blank is renamed too: it is the "tile" `frame.home`.
    """

    frame: Frame
    tiles: tuple[int, ...]
    names: tuple[int, ...]  # the number that is written on each renamed tile

    @property
    def blank(self) -> int:
        return self.tiles.index(self.frame.home)


def make_task(board: Board, goal: Board) -> Task:
    """Turn both boards until they are tall and the goal's blank is low and to the right.

    A solution is a list of tiles, so turning changes nothing in it. It lets goals share tables.

    >>> make_task(Board([[1, 0], [2, 3]]), Board([[0, 1], [2, 3]]))
    Task(frame=Frame(rows=2, cols=2, home=3), tiles=(0, 1, 3, 2), names=(3, 2, 1, 0))
    """
    grids = np.array([board.grid, goal.grid])
    rows, cols = goal.rows, goal.cols
    row, col = divmod(goal.blank, cols)
    if row < rows - 1 - row:
        grids, row = grids[:, ::-1, :], rows - 1 - row
    if col < cols - 1 - col:
        grids, col = grids[:, :, ::-1], cols - 1 - col
    if (rows, row) < (cols, col):
        grids, rows, cols = grids.transpose(0, 2, 1), cols, rows
    tiles, names = grids.reshape(2, -1).tolist()
    frame = Frame(rows, cols, names.index(BLANK))
    return Task(frame, tuple(map(names.index, tiles)), tuple(names))


def steps_between(one: int, other: int, cols: int) -> int:
    """The Manhattan distance between two squares: rows apart plus columns apart."""
    return abs(one // cols - other // cols) + abs(one % cols - other % cols)


class Route(NamedTuple):
    """What a search found."""

    moves: list[int] | None  # renamed tiles, or None if the search gave up
    shortest: bool  # proved?
    explored: int
