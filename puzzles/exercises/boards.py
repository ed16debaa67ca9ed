"""The boards that exercises are tried on: and reading one that is given as an answer."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import permutations
from typing import Any

from puzzles.board import Board, parse_board
from puzzles.chance import Dice
from puzzles.checker.registry import exercise
from puzzles.guard.calls import Case
from puzzles.inputs.errors import PuzzleError, is_whole
from puzzles.widgets.drawing import as_board

SMALL_SHAPES = ((2, 2), (2, 3), (3, 2))
LARGER_SHAPES = ((2, 4), (4, 2), (3, 3), (2, 5), (3, 4), (4, 3), (4, 4), (4, 5), (5, 5), (6, 6))
BOARDS_A_SHAPE = 60
# Far from those of the lessons: tall, wide and large. A few boards of each are enough.
UNUSUAL_SHAPES = ((7, 2), (2, 7), (6, 3), (3, 8), (5, 4), (4, 9), (7, 7), (9, 10))
BOARDS_AN_UNUSUAL_SHAPE = 6


@cache
def tiles_and_cols() -> list[Case]:
    """Every small board, then seeded larger ones. In each shape the solved board comes first."""
    cases: list[Case] = []
    for rows, cols in SMALL_SHAPES:
        cases += [(tiles, cols) for tiles in permutations(Board.solved(rows=rows, cols=cols).tiles)]
    dice = Dice(1)
    for rows, cols in LARGER_SHAPES + UNUSUAL_SHAPES:
        count = BOARDS_A_SHAPE if (rows, cols) in LARGER_SHAPES else BOARDS_AN_UNUSUAL_SHAPE
        solved = Board.solved(rows=rows, cols=cols).tiles
        cases.append((solved, cols))
        cases += [(tuple(dice.shuffled(solved)), cols) for _ in range(count - 1)]
    return cases


def tiles_only() -> list[Case]:
    return list(dict.fromkeys((tiles,) for tiles, _ in tiles_and_cols()))


def lists_and_cols() -> list[Case]:
    return [(list(tiles), cols) for tiles, cols in tiles_and_cols()]


# For a function that is given `tiles`, which its card draws as a board.
board_exercise = partial(exercise, cases=tiles_and_cols, draw=as_board)


def read_board(value: Any, *, rows: int, cols: int) -> Board:
    """A board of this shape, from a Board, its rows, its tiles or text.

    >>> read_board((1, 2, 3, 4, 0, 5), rows=2, cols=3)
    Board([[1, 2, 3], [4, 0, 5]])
    """
    if isinstance(value, str):
        board = parse_board(value, rows=rows, cols=cols)
    elif isinstance(value, Sequence) and all(map(is_whole, value)):
        board = Board.from_tiles(value, cols) if len(value) > cols else Board([value])
    else:
        board = value if isinstance(value, Board) else Board(value)
    if (board.rows, board.cols) != (rows, cols):
        raise PuzzleError(
            "That board is {shape}. This exercise asks for a {wanted} board.",
            shape=f"{board.rows}x{board.cols}",
            wanted=f"{rows}x{cols}",
        )
    return board
