"""Smaller tiles after one tile."""

import ast

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import code_like, syntax
from puzzles.exercises import boards
from puzzles.exercises.lesson_03 import shared
from puzzles.guard.calls import Case
from puzzles.parity import inversions_by_tile, without_blank


def _tiles_and_indexes() -> list[Case]:
    return [(t, index) for (t,) in boards.tiles_only() for index, tile in enumerate(t) if tile]


@boards.board_exercise(
    hints=[
        "The tile to compare with is `tiles[index]`.",
        "`later` must be smaller than that tile, and must not be the blank.",
        "Join the two conditions with `and`. One of them is `later != 0`.",
    ],
    explanation="The blank is written as 0, which is smaller than every tile. So the condition "
    "must leave it out.",
    cases=_tiles_and_indexes,
    kits_own=[inversions_by_tile],
    returns=results.NUMBER,
    mistakes=[
        shared.BLANK_COUNTED(lambda t, index: sum(later < t[index] for later in t[index + 1 :])),
        shared.WRONG_WAY_ROUND(lambda t, index: sum(later > t[index] for later in t[index + 1 :])),
        Mistake(
            "place_used_tile",
            "index used as the tile",
            "`index` says where the tile is. The tile itself is `tiles[index]`.",
            lambda t, index: sum(0 < later < index for later in t[index + 1 :]),
            lambda t, index: sum(later < index for later in t[index + 1 :]),
            sign=code_like(r"(index|place) [<>]=? .*|.* [<>]=? (index|place)"),
        ),
        Mistake(
            "every_later_tile_counted",
            "every later tile counted",
            "A tile counts only if it is smaller and is not the blank. Use `and`.",
            lambda t, index: len(t) - index - 1,
            lambda t, index: len(without_blank(t[index + 1 :])),
            sign=syntax(ast.Or),
        ),
        RETURN_IN_LOOP(
            lambda t, index: (
                shared.smaller_after(t[: index + 2], index) if t[index + 1 :] else None
            ),
            lambda t, index: 1 if shared.smaller_after(t, index) else None,
        ),
    ],
)
def my_smaller_after(tiles, index):
    count = 0
    for later in tiles[index + 1 :]:
        if later != 0 and later < tiles[index]:
            count += 1
    return count
