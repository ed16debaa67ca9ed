"""Which sliding boards can be solved."""

from collections import Counter
from collections.abc import Sequence

from puzzles.errors import PuzzleError, as_list, is_collection, quoted
from puzzles.language import tr
from puzzles.sliding.board import Board, as_board, goal_for
from puzzles.sliding.reading.validation import BLANK, MAX_SIDE, whole_tiles


def inversions_by_tile(tiles: Board | Sequence[int]) -> dict[int, int]:
    """For each tile, the number of smaller tiles after it.

    >>> inversions_by_tile([3, 1, 0, 2])
    {3: 2, 1: 0, 2: 0}
    """
    row = without_blank(tiles)
    counts = {}
    for place, tile in enumerate(row):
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


def board_parity(board: Board) -> int:
    """0 for even or 1 for odd: the one thing about a board that no slide can change.

    >>> board_parity(Board.solved().slide(12)), board_parity(Board.solved().swap(14, 15))
    (0, 1)
    """
    board = as_board(board)
    total = inversion_parity(board)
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
    return board_parity(board) == board_parity(goal)


def inversion_parity(board: Board) -> int:
    """`count_inversions(board) % 2`, without looking at every pair, so large boards are quick.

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
    flat = tiles.tiles if isinstance(tiles, Board) else _checked_flat_list(tiles)
    return [tile for tile in flat if tile != BLANK]


def _checked_flat_list(tiles: Sequence[int]) -> tuple[int, ...]:
    if not is_collection(tiles):
        raise PuzzleError(
            tr("{value} is not a Board or a flat list like [3, 1, 0, 2].", value=quoted(tiles))
        )
    items = as_list(tiles, "tiles", most=MAX_SIDE**2)
    flat = Board(items).tiles if any(map(is_collection, items)) else whole_tiles(items)
    for tile, count in Counter(flat).items():
        if count > 1:
            raise PuzzleError(
                tr("{tile} appears {count} times. List each tile once.", tile=tile, count=count)
            )
    return flat
