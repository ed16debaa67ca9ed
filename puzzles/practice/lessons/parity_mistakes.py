"""The known mistakes in counting inversions and deciding solvability (lesson 3)."""

from collections.abc import Callable, Sequence
from itertools import combinations, pairwise

from puzzles.guard.calls import Function
from puzzles.language import translatable
from puzzles.practice.exercise import Mistake, returns_in_loop

Tiles = Sequence[int]
OfBlank = Callable[[int, int, int], int]  # from the blank's index, the rows and the columns


def _falls(tiles: Tiles) -> int:
    """Pairs in which the larger comes first, whatever the numbers stand for."""
    return sum(first > second for first, second in combinations(tiles, 2))


def _steps_down(tiles: Tiles) -> int:
    return sum(first > second for first, second in pairwise(tiles))


def _no_blank(tiles: Tiles) -> list[int]:
    return [tile for tile in tiles if tile]


def _blank_highest(tiles: Tiles) -> list[int]:
    return [tile or len(tiles) for tile in tiles]


def _inversions(tiles: Tiles) -> int:
    return _falls(_no_blank(tiles))


def smaller_after(tiles: Tiles, place: int) -> int:
    return sum(0 < later < tiles[place] for later in tiles[place + 1 :])


def _below(blank: int, rows: int, cols: int) -> int:
    return rows - 1 - blank // cols


def _rule(
    extra: OfBlank = _below,
    *,
    when: Callable[[int, int], bool] = lambda rows, cols: cols % 2 == 0,
    count: Callable[[Tiles], int] = _inversions,
) -> Function:
    """A solvability rule: `count`, plus `extra` `when` the shape calls for it, must be even."""

    def is_solvable(tiles: Tiles, cols: int) -> bool:
        rows = len(tiles) // cols
        added = extra(tiles.index(0), rows, cols) if when(rows, cols) else 0
        return (count(tiles) + added) % 2 == 0

    return is_solvable


def _of_blank(formula: OfBlank) -> Function:
    return lambda tiles, cols: formula(tiles.index(0), len(tiles) // cols, cols)


def _blank_counted(*models: Function) -> Mistake:
    return Mistake(
        translatable("blank counted as a tile"),
        translatable(
            "The blank is written as 0, so it looks smaller than every tile. "
            "It is not a tile: skip it."
        ),
        models,
    )


def _blank_as_highest(*models: Function) -> Mistake:
    return Mistake(
        translatable("blank counted as the highest tile"),
        translatable("The blank is counted as if it had the highest number. Skip it altogether."),
        models,
    )


def _wrong_way_round(*models: Function) -> Mistake:
    return Mistake(
        translatable("pairs in order counted"),
        translatable(
            "This counts the pairs that are in order. "
            "An inversion is the opposite: the later tile is the smaller one."
        ),
        models,
    )


def _column_used(*models: Function) -> Mistake:
    return Mistake(
        translatable("blank's column used"),
        translatable("`place % cols` is the blank's column. Its row is `place // cols`."),
        models,
    )


def _height_for_width(*models: Function) -> Mistake:
    return Mistake(
        translatable("height and width mixed up"),
        translatable(
            "This works on square boards only, because the height and the width are mixed up. "
            "The width is `cols`, and the height is `len(tiles) // cols`."
        ),
        models,
    )


def _row_miscounted(*models: Function) -> Mistake:
    return Mistake(
        translatable("blank's row miscounted"),
        translatable(
            "The blank's row is counted from the wrong end, or is off by one. Count the rows "
            "below the blank: 0 when it is in the bottom row, 1 when it is one row up."
        ),
        models,
    )


_COLUMNS: list[OfBlank] = [
    lambda blank, rows, cols: blank % cols,
    lambda blank, rows, cols: blank % cols + 1,
    lambda blank, rows, cols: rows - 1 - blank % cols,
    lambda blank, rows, cols: rows - blank % cols,
]
_MISCOUNTED_ROWS: list[OfBlank] = [
    lambda blank, rows, cols: blank // cols,
    lambda blank, rows, cols: blank // cols + 1,
    lambda blank, rows, cols: rows - blank // cols,
    lambda blank, rows, cols: rows + 1 - blank // cols,
    lambda blank, rows, cols: rows - 1 - (blank + 1) // cols,
    lambda blank, rows, cols: rows - (blank + 1) // cols,
    lambda blank, rows, cols: rows - (blank - 1) // cols,
]
_SQUARE_ONLY: list[OfBlank] = [
    lambda blank, rows, cols: cols - 1 - blank // cols,
    lambda blank, rows, cols: rows - 1 - blank // rows,
    lambda blank, rows, cols: cols - 1 - blank // rows,
]


def _even_height(rows: int, cols: int) -> bool:
    return rows % 2 == 0


def _sum_without_brackets(tiles: Tiles, cols: int) -> bool:
    if cols % 2 == 1:
        return _inversions(tiles) % 2 == 0
    return _inversions(tiles) + _below(tiles.index(0), len(tiles) // cols, cols) % 2 == 0


BLANK_COUNTED = _blank_counted(_falls)

SMALLER_AFTER = [
    _blank_counted(lambda t, place: sum(later < t[place] for later in t[place + 1 :])),
    _wrong_way_round(lambda t, place: sum(later > t[place] for later in t[place + 1 :])),
    Mistake(
        translatable("place used as the tile"),
        translatable("`place` says where the tile is. The tile itself is `tiles[place]`."),
        [
            lambda t, place: sum(0 < later < place for later in t[place + 1 :]),
            lambda t, place: sum(later < place for later in t[place + 1 :]),
        ],
    ),
    Mistake(
        translatable("every later tile counted"),
        translatable("A tile counts only if it is smaller and is not the blank. Use `and`."),
        [lambda t, place: len(t) - place - 1, lambda t, place: len(_no_blank(t[place + 1 :]))],
    ),
    returns_in_loop(
        lambda t, place: smaller_after(t[: place + 2], place) if t[place + 1 :] else None,
        lambda t, place: 1 if smaller_after(t, place) else None,
    ),
]

INVERSIONS = [
    BLANK_COUNTED,
    _blank_as_highest(lambda t: _falls(_blank_highest(t))),
    Mistake(
        translatable("neighbours only"),
        translatable(
            "Each tile is compared only with the next one. Compare it with every tile after it, "
            "which takes a loop inside a loop."
        ),
        [
            _steps_down,
            lambda t: _steps_down(_no_blank(t)),
            lambda t: sum(first > second > 0 for first, second in pairwise(t)),
        ],
    ),
    Mistake(
        translatable("each pair counted twice"),
        translatable("Each pair is counted from both ends. Look only at the tiles after a tile."),
        [lambda t: 2 * _inversions(t), lambda t: 2 * _falls(t)],
    ),
    _wrong_way_round(
        lambda t: _inversions(t[::-1]),
        lambda t: _falls(t[::-1]),
    ),
    Mistake(
        translatable("earlier tiles counted too"),
        translatable(
            "Each tile is compared with all the tiles, so their order makes no difference. "
            "Start the inner loop just after the tile."
        ),
        [lambda t: _inversions(sorted(t)[::-1]), lambda t: _falls(sorted(t)[::-1])],
    ),
    Mistake(
        translatable("last square skipped"),
        translatable("The loops stop one square early, so the last tile is never compared."),
        [lambda t: _inversions(t[:-1]), lambda t: _falls(_no_blank(t)[:-1])],
    ),
    returns_in_loop(
        lambda t: smaller_after(t, 0),
        lambda t: smaller_after(_no_blank(t), 0),
        lambda t: _inversions(t[:2]),
        lambda t: _falls(_no_blank(t)[:2]),
        lambda t: 1 if _inversions(t) else None,
    ),
]

ROWS_BELOW = [
    _row_miscounted(*map(_of_blank, _MISCOUNTED_ROWS)),
    _column_used(*map(_of_blank, _COLUMNS)),
    _height_for_width(*map(_of_blank, _SQUARE_ONLY)),
]

IS_SOLVABLE = [
    Mistake(
        translatable("blank's row ignored"),
        translatable(
            "Only the inversions are counted. On an even width, a slide up or down flips their "
            "parity, so add the number of rows below the blank."
        ),
        [_rule(when=lambda rows, cols: False)],
    ),
    _column_used(*map(_rule, _COLUMNS)),
    _row_miscounted(*map(_rule, _MISCOUNTED_ROWS)),
    Mistake(
        translatable("row rule on an odd width"),
        translatable(
            "The blank's row is added on an odd width, where no slide changes the parity of "
            "the inversions. Add it when `cols` is even, and only then."
        ),
        [
            *(_rule(row, when=lambda rows, cols: True) for row in [_below, *_MISCOUNTED_ROWS[:3]]),
            _rule(when=lambda rows, cols: cols % 2 == 1),
        ],
    ),
    _height_for_width(
        *map(_rule, _SQUARE_ONLY[1:]),
        *(_rule(row, when=_even_height) for row in [_below, *_SQUARE_ONLY]),
    ),
    _blank_counted(_rule(count=_falls)),
    _blank_as_highest(_rule(count=lambda t: _falls(_blank_highest(t)))),
    Mistake(
        translatable("brackets missing"),
        translatable("`%` comes before `+`. To test a sum, put it in brackets: `(a + b) % 2`."),
        [_sum_without_brackets],
    ),
    Mistake(
        translatable("row rule on width 4 only"),
        translatable("Every even width needs the blank's row, not only 4. Test `cols % 2`."),
        [_rule(when=lambda rows, cols: cols == 4)],
    ),
    Mistake(
        translatable("True and False exchanged"),
        translatable("Every answer is the opposite of the truth. An even total can be solved."),
        [_rule(count=lambda t: _inversions(t) + 1)],
    ),
]
