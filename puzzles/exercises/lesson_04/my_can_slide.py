"""Fix the neighbour test."""

from itertools import product
from math import ceil

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import code_like
from puzzles.guard.calls import Case
from puzzles.inputs.grids import MAX_PLAY_SIDE
from puzzles.language import tr
from puzzles.widgets.card_parts import Part
from puzzles.widgets.drawing import grid


def _gaps(position: int, blank: int, cols: int) -> tuple[int, int]:
    """How many rows apart, and how many columns apart, two squares numbered from 0 are."""
    return abs(position // cols - blank // cols), abs(position % cols - blank % cols)


def _pairs_of_squares() -> list[Case]:
    """Every square board, and then boards that are taller than they are wide."""
    shapes = [(side, side) for side in range(2, MAX_PLAY_SIDE + 1)] + [(4, 2), (7, 3), (12, 5)]
    pairs = [
        (position, blank, cols)
        for rows, cols in shapes
        for position, blank in product(range(1, rows * cols + 1), repeat=2)
    ]
    return list(dict.fromkeys(pairs))


def _draw_squares(position: int, blank: int, cols: int) -> dict[str, Part]:
    rows = max(cols, ceil(position / cols), ceil(blank / cols))
    squares = [0 if square == blank else square for square in range(1, rows * cols + 1)]
    return {tr("The squares"): grid(squares, cols, marked=position - 1)}


def starter(position, blank, cols):
    gap = abs(position - blank)
    return gap == 1 or gap == cols


@exercise(
    hints=[
        "Find the two squares of the failing input. Do they touch?",
        "A gap of 1 means neighbours only if both squares are in the same row.",
        "Squares are numbered from 1, so the row is `(position - 1) // cols`.",
    ],
    explanation="The end of one row is not next to the start of the row below.",
    starter=starter,
    cases=_pairs_of_squares,
    returns=results.TRUTH,
    draw=_draw_squares,
    mistakes=[
        Mistake(
            "wraps_round_edge",
            "wraps around the edge",
            "The last square of a row and the first square of the next are 1 apart, but they "
            "are not neighbours. A gap of 1 counts only within one row.",
            lambda p, b, cols: abs(p - b) in (1, cols),
        ),
        Mistake(
            "squares_counted_from_0",
            "squares counted from 0",
            "The squares are numbered from 1, so the row of a square is `(position - 1) // cols`. "
            "Without the `- 1`, the last square of each row falls into the next row.",
            lambda p, b, cols: sum(_gaps(p, b, cols)) == 1,
            unless=code_like(r"\w+ - 1"),
        ),
        Mistake(
            "up_and_down_left_out",
            "up and down left out",
            "Only sideways slides are allowed here. A tile above or below can slide too.",
            lambda p, b, cols: _gaps(p - 1, b - 1, cols) == (0, 1),
        ),
        Mistake(
            "sideways_left_out",
            "sideways left out",
            "Only slides up and down are allowed here. A neighbour in the row can slide too.",
            lambda p, b, cols: abs(p - b) == cols,
        ),
        Mistake(
            "diagonals_allowed",
            "diagonals allowed",
            "A neighbour is one row away or one column away, but never both.",
            lambda p, b, cols: max(_gaps(p - 1, b - 1, cols)) <= 1,
            lambda p, b, cols: max(_gaps(p - 1, b - 1, cols)) == 1,
        ),
    ],
)
def my_can_slide(position, blank, cols):
    gap = abs(position - blank)
    same_row = (position - 1) // cols == (blank - 1) // cols
    return (gap == 1 and same_row) or gap == cols
