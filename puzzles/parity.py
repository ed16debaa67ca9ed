"""Which sliding boards can be solved."""

from bisect import bisect
from collections.abc import Sequence

from puzzles.board import Board, as_board, board_of_width, goal_for
from puzzles.inputs.grids import BLANK, flat_tiles


def inversions_by_tile(tiles: Board | Sequence[int]) -> dict[int, int]:
    """For each tile, the number of smaller tiles after it.

    >>> inversions_by_tile([3, 1, 0, 2])
    {3: 2, 1: 0, 2: 0}
    """
    row = without_blank(tiles)
    counts = {}
    for index in range(len(row)):
        tile = row[index]
        counts[tile] = 0
        for later in row[index + 1 :]:
            if later < tile:
                counts[tile] += 1
    return counts


def count_inversions(tiles: Board | Sequence[int]) -> int:
    """The number of pairs of tiles in which the larger comes first.

    >>> count_inversions([3, 1, 0, 2])
    2
    """
    total = 0
    later: list[int] = []  # kept in order, so that bisect can count its smaller tiles quickly
    for tile in reversed(without_blank(tiles)):
        smaller = bisect(later, tile)
        total += smaller
        later.insert(smaller, tile)
    return total


def rows_below_blank(board: Board) -> int:
    """0 when the blank is in the bottom row, 1 when it is one row up, and so on."""
    return board.rows - 1 - board.blank // board.cols


def board_parity(board: Board) -> int:
    """0 for even or 1 for odd: the one thing about a board that no slide can change.

    >>> board_parity(Board.solved().slide(12)), board_parity(Board.solved().swap(14, 15))
    (0, 1)
    """
    board = as_board(board)
    total = count_inversions(board)
    if board.cols % 2 == 0:
        total += rows_below_blank(board)
    return total % 2


def is_solvable(
    board: Board | Sequence[int], cols: int | None = None, *, goal: Board | None = None
) -> bool:
    """Can slides turn the board into the goal? With no goal, into the solved board.

    >>> is_solvable(Board.solved().swap(14, 15))
    False
    >>> is_solvable([1, 2, 3, 4, 0, 5], 3)  # the tiles in reading order, and the width
    True
    """
    board = as_board(board) if cols is None else board_of_width(board, cols)
    goal = goal_for(board, goal)
    if board.rows == 1 or board.cols == 1:  # in a single line, no tile can pass another
        return without_blank(board) == without_blank(goal)
    return board_parity(board) == board_parity(goal)


def without_blank(tiles: Board | Sequence[int]) -> list[int]:
    """The tiles in reading order, skipping the blank."""
    tiles = tiles.tiles if isinstance(tiles, Board) else flat_tiles(tiles)
    return [tile for tile in tiles if tile != BLANK]
