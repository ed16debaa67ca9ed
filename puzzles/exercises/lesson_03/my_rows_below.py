"""Fix the row count."""

from puzzles.checker import results
from puzzles.exercises import boards
from puzzles.exercises.lesson_03 import shared
from puzzles.guard.source import Function


def _of_blank(formula: shared.OfBlank) -> Function:
    return lambda tiles, cols: formula(tiles.index(0), len(tiles) // cols, cols)


def starter(tiles, cols):
    rows = len(tiles) // cols
    blank_row = tiles.index(0) // cols
    return rows - blank_row


@boards.board_exercise(
    hints=[
        "What should the answer be when the blank is in the bottom row?",
        "Rows are counted from 0, so the bottom row is number `rows - 1`.",
    ],
    explanation="`rows - blank_row` counted the blank's own row as well.",
    starter=starter,
    returns=results.NUMBER,
    mistakes=[
        shared.ROW_MISCOUNTED(*map(_of_blank, shared.MISCOUNTED_ROWS)),
        shared.COLUMN_USED(*map(_of_blank, shared.COLUMNS)),
        shared.HEIGHT_FOR_WIDTH(*map(_of_blank, shared.SQUARE_ONLY)),
    ],
)
def my_rows_below(tiles, cols):
    rows = len(tiles) // cols
    blank_row = tiles.index(0) // cols
    return rows - 1 - blank_row
