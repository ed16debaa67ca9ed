"""Which sliding boards can be solved."""

from collections.abc import Sequence

from puzzles.sliding.board import Board, as_board, goal_for
from puzzles.sliding.reading.arguments import checks_the_board, flat_tiles
from puzzles.sliding.reading.validation import BLANK


def inversions_by_tile(tiles: Board | Sequence[int]) -> dict[int, int]:
    """For each tile, the number of smaller tiles after it.

    >>> inversions_by_tile([3, 1, 0, 2])
    {3: 2, 1: 0, 2: 0}
    """
    row = without_blank(tiles)
    counts = {}
    for place in range(len(row)):
        tile = row[place]
        counts[tile] = 0
        for later in row[place + 1 :]:
            if later < tile:
                counts[tile] += 1
    return counts


def count_inversions(tiles: Board | Sequence[int]) -> int:
    """The number of pairs of tiles in which the larger comes first.

    >>> count_inversions([3, 1, 0, 2])
    2
    """
    return sum(inversions_by_tile(tiles).values())


def rows_below_blank(board: Board) -> int:
    """0 when the blank is in the bottom row, 1 when it is one row up, and so on."""
    return board.rows - 1 - board.blank // board.cols


@checks_the_board
def board_parity(board: Board) -> int:
    """0 for even or 1 for odd: the one thing about a board that no slide can change.

    >>> board_parity(Board.solved().slide(12)), board_parity(Board.solved().swap(14, 15))
    (0, 1)
    """
    total = count_inversions(board)
    if board.cols % 2 == 0:
        total += rows_below_blank(board)
    return total % 2


def is_solvable(board: Board, *, goal: Board | None = None) -> bool:
    """Can slides turn the board into the goal? With no goal, into the solved board.

    >>> is_solvable(Board.solved().swap(14, 15))
    False
    """
    board = as_board(board)
    goal = goal_for(board, goal)
    if board.rows == 1 or board.cols == 1:  # in a single line, no tile can pass another
        return without_blank(board) == without_blank(goal)
    return quick_parity(board) == quick_parity(goal)


def quick_parity(board: Board) -> int:
    """`board_parity(board)`, without looking at every pair, so large boards are quick."""
    rows = rows_below_blank(board) if board.cols % 2 == 0 else 0
    return (inversion_parity(board) + rows) % 2


def inversion_parity(board: Board) -> int:
    """`count_inversions(board) % 2`, found by sorting.

    Each exchange of two tiles flips the parity. So sort the tiles, and count the exchanges.
    """
    homes = [tile - 1 for tile in board.tiles if tile != BLANK]
    exchanges = 0
    for place in range(len(homes)):
        while (home := homes[place]) != place:
            homes[place], homes[home] = homes[home], home
            exchanges += 1
    return exchanges % 2


def without_blank(tiles: Board | Sequence[int]) -> list[int]:
    """The tiles in reading order, skipping the blank."""
    return [tile for tile in flat_tiles(tiles) if tile != BLANK]
