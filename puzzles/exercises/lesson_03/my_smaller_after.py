"""Smaller tiles after one tile."""

import ast

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import code_like, syntax
from puzzles.exercises import boards
from puzzles.exercises.lesson_03 import shared
from puzzles.guard.calls import Case
from puzzles.parity import inversions_by_tile, without_blank


def _tiles_and_places() -> list[Case]:
    return [(t, place) for (t,) in boards.tiles_only() for place, tile in enumerate(t) if tile]


@boards.board_exercise(
    hints=[
        "The tile to compare with is `tiles[place]`.",
        "`later` must be smaller than that tile, and must not be the blank.",
        "Join the two conditions with `and`. One of them is `later != 0`.",
    ],
    explanation="0 is smaller than every tile, so the blank must be ruled out.",
    cases=_tiles_and_places,
    kits_own=[inversions_by_tile],
    returns=results.NUMBER,
    mistakes=[
        shared.BLANK_COUNTED(lambda t, place: sum(later < t[place] for later in t[place + 1 :])),
        shared.WRONG_WAY_ROUND(lambda t, place: sum(later > t[place] for later in t[place + 1 :])),
        Mistake(
            "place_used_tile",
            "place used as the tile",
            "`place` says where the tile is. The tile itself is `tiles[place]`.",
            lambda t, place: sum(0 < later < place for later in t[place + 1 :]),
            lambda t, place: sum(later < place for later in t[place + 1 :]),
            sign=code_like(r"place [<>]=? .*|.* [<>]=? place"),
        ),
        Mistake(
            "every_later_tile_counted",
            "every later tile counted",
            "A tile counts only if it is smaller and is not the blank. Use `and`.",
            lambda t, place: len(t) - place - 1,
            lambda t, place: len(without_blank(t[place + 1 :])),
            sign=syntax(ast.Or),
        ),
        RETURN_IN_LOOP(
            lambda t, place: (
                shared.smaller_after(t[: place + 2], place) if t[place + 1 :] else None
            ),
            lambda t, place: 1 if shared.smaller_after(t, place) else None,
        ),
    ],
)
def my_smaller_after(tiles, place):
    count = 0
    for later in tiles[place + 1 :]:
        if later != 0 and later < tiles[place]:
            count += 1
    return count
