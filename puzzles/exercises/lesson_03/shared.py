"""The cases and mistakes that several of this lesson's exercises share."""

import ast
from collections.abc import Callable, Sequence
from itertools import combinations

from puzzles.checker.mistakes import Mistake
from puzzles.checker.signs import syntax

Tiles = Sequence[int]

OfBlank = Callable[[int, int, int], int]  # from the blank's index, the rows and the columns


def falls(tiles: Tiles) -> int:
    """Pairs in which the larger comes first, whatever the numbers stand for."""
    return sum(first > second for first, second in combinations(tiles, 2))


def falls_with_blank_highest(tiles: Tiles) -> int:
    return falls([tile or len(tiles) for tile in tiles])


def smaller_after(tiles: Tiles, index: int) -> int:
    return sum(0 < later < tiles[index] for later in tiles[index + 1 :])


BLANK_COUNTED = Mistake(
    "blank_counted_tile",
    "blank counted as a tile",
    "The blank is written as 0, so it looks smaller than every tile. It is not a tile: skip it.",
)

BLANK_AS_HIGHEST = Mistake(
    "blank_counted_highest_tile",
    "blank counted as the highest tile",
    "The blank is counted as if it had the highest number. Skip it completely.",
)

WRONG_WAY_ROUND = Mistake(
    "pairs_in_order_counted",
    "pairs in order counted",
    "This counts the pairs that are in order. "
    "An inversion is the opposite: the later tile is the smaller one.",
)

COLUMN_USED = Mistake(
    "blank_column_used",
    "blank's column used",
    "`index % cols` is the blank's column. Its row is `index // cols`.",
    sign=syntax(ast.Mod),
)

HEIGHT_FOR_WIDTH = Mistake(
    "height_and_width_mixed_up",
    "height and width mixed up",
    "This works on square boards only, because the height and the width are mixed up. "
    "The width is `cols`, and the height is `len(tiles) // cols`.",
)

ROW_MISCOUNTED = Mistake(
    "blank_row_miscounted",
    "blank's row miscounted",
    "The blank's row is counted from the wrong end, or from the wrong start. Count the "
    "rows below the blank: 0 when it is in the bottom row, 1 when it is one row up.",
)

COLUMNS: list[OfBlank] = [
    lambda blank, rows, cols: blank % cols,
    lambda blank, rows, cols: blank % cols + 1,
    lambda blank, rows, cols: rows - 1 - blank % cols,
    lambda blank, rows, cols: rows - blank % cols,
]

MISCOUNTED_ROWS: list[OfBlank] = [
    lambda blank, rows, cols: blank // cols,
    lambda blank, rows, cols: blank // cols + 1,
    lambda blank, rows, cols: rows - blank // cols,
    lambda blank, rows, cols: rows + 1 - blank // cols,
    lambda blank, rows, cols: rows - 1 - (blank + 1) // cols,
    lambda blank, rows, cols: rows - (blank + 1) // cols,
    lambda blank, rows, cols: rows - (blank - 1) // cols,
]

SQUARE_ONLY: list[OfBlank] = [
    lambda blank, rows, cols: cols - 1 - blank // cols,
    lambda blank, rows, cols: rows - 1 - blank // rows,
    lambda blank, rows, cols: cols - 1 - blank // rows,
]
