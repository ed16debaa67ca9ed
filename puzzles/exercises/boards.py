"""The boards that exercises are tried on: every small one, and seeded larger ones."""

from functools import cache
from itertools import permutations

from puzzles.board import Board
from puzzles.chance import Dice
from puzzles.exercises import Case

SMALL_SHAPES = ((2, 2), (2, 3), (3, 2))
LARGER_SHAPES = ((2, 4), (4, 2), (3, 3), (2, 5), (3, 4), (4, 3), (4, 4), (4, 5), (5, 5), (6, 6))
BOARDS_A_SHAPE = 60


@cache
def tiles_and_cols() -> list[Case]:
    """Small shapes first, and in each shape the solved board first."""
    cases: list[Case] = []
    for rows, cols in SMALL_SHAPES:
        cases += [(tiles, cols) for tiles in permutations(Board.solved(rows=rows, cols=cols).tiles)]
    dice = Dice(1)
    for rows, cols in LARGER_SHAPES:
        solved = Board.solved(rows=rows, cols=cols).tiles
        cases.append((solved, cols))
        cases += [(tuple(dice.shuffled(solved)), cols) for _ in range(BOARDS_A_SHAPE - 1)]
    return cases


def tiles_only() -> list[Case]:
    return list(dict.fromkeys((tiles,) for tiles, _ in tiles_and_cols()))


def all_boards() -> list[Case]:
    return [(Board.from_tiles(tiles, cols),) for tiles, cols in tiles_and_cols()]


def lists_and_cols() -> list[Case]:
    return [(list(tiles), cols) for tiles, cols in tiles_and_cols()]
