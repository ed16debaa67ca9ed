"""The whole rule."""

from collections.abc import Callable

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.signs import code_like, number, word
from puzzles.exercises import boards
from puzzles.exercises.lesson_03 import shared
from puzzles.guard.source import Function
from puzzles.parity import board_parity, count_inversions, is_solvable


def _below(blank: int, rows: int, cols: int) -> int:
    return rows - 1 - blank // cols


def _rule(
    extra: shared.OfBlank = _below,
    *,
    when: Callable[[int, int], bool] = lambda rows, cols: cols % 2 == 0,
    count: Callable[[shared.Tiles], int] = count_inversions,
) -> Function:
    """A solvability rule: `count`, plus `extra` `when` the shape calls for it, must be even."""

    def is_solvable(tiles: shared.Tiles, cols: int) -> bool:
        rows = len(tiles) // cols
        added = extra(tiles.index(0), rows, cols) if when(rows, cols) else 0
        return (count(tiles) + added) % 2 == 0

    return is_solvable


def _sum_without_brackets(tiles: shared.Tiles, cols: int) -> bool:
    if cols % 2 == 1:
        return count_inversions(tiles) % 2 == 0
    return count_inversions(tiles) + _below(tiles.index(0), len(tiles) // cols, cols) % 2 == 0


@boards.board_exercise(
    hints=[
        "Start with a total: the number of inversions.",
        "If `cols` is even, add the number of rows below the blank.",
        "The board can be solved when the total is even: `total % 2 == 0`.",
    ],
    explanation="No slide changes the parity of this total, and the solved board's total is 0. "
    "Your own `my_inversions` and `my_rows_below` can do the counting.",
    kits_own=[is_solvable, board_parity],
    compare_with=board_parity,
    returns=results.TRUTH,
    mistakes=[
        Mistake(
            "blank_row_ignored",
            "blank's row ignored",
            "Only the inversions are counted. On an even width, a slide up or down flips their "
            "parity, so add the number of rows below the blank.",
            _rule(when=lambda rows, cols: False),
            unless=word("index", "my_rows_below"),
        ),
        shared.COLUMN_USED(*map(_rule, shared.COLUMNS)),
        shared.ROW_MISCOUNTED(*map(_rule, shared.MISCOUNTED_ROWS)),
        Mistake(
            "row_rule_on_odd_width",
            "row rule on an odd width",
            "The blank's row is added on an odd width, where no slide changes the parity of "
            "the inversions. Add it when `cols` is even, and only then.",
            *(
                _rule(row, when=lambda rows, cols: True)
                for row in [_below, *shared.MISCOUNTED_ROWS[:3]]
            ),
            _rule(when=lambda rows, cols: cols % 2 == 1),
        ),
        shared.HEIGHT_FOR_WIDTH(
            *map(_rule, shared.SQUARE_ONLY[1:]),
            *(_rule(r, when=lambda rows, _: rows % 2 == 0) for r in [_below, *shared.SQUARE_ONLY]),
        ),
        shared.BLANK_COUNTED(_rule(count=shared.falls)),
        shared.BLANK_AS_HIGHEST(_rule(count=shared.falls_with_blank_highest)),
        Mistake(
            "brackets_missing",
            "brackets missing",
            "`%` comes before `+`. To test a sum, put it in brackets: `(a + b) % 2`.",
            _sum_without_brackets,
            sign=code_like(r"[^(].* \+ .* % 2"),
        ),
        Mistake(
            "row_rule_on_width_4_only",
            "row rule on width 4 only",
            "Every even width needs the blank's row, not only 4. Test `cols % 2`.",
            _rule(when=lambda rows, cols: cols == 4),
            sign=number(4),
        ),
        Mistake(
            "true_and_false_exchanged",
            "True and False swapped",
            "Every answer is the opposite of the truth. An even total can be solved.",
            _rule(count=lambda t: count_inversions(t) + 1),
        ),
    ],
)
def my_is_solvable(tiles, cols):
    total = count_inversions(tiles)
    if cols % 2 == 0:
        rows = len(tiles) // cols
        total += rows - 1 - tiles.index(0) // cols
    return total % 2 == 0
