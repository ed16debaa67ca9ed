"""Count all the inversions."""

import ast
from itertools import pairwise

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import code_like, syntax
from puzzles.exercises import boards
from puzzles.exercises.lesson_03 import shared
from puzzles.parity import count_inversions, inversions_by_tile, without_blank


def _steps_down(tiles: shared.Tiles) -> int:
    return sum(first > second for first, second in pairwise(tiles))


@boards.board_exercise(
    hints=[
        "Use the same method as you did by hand. Find a count for each tile, and then add them up.",
        "`for index in range(len(tiles)):` visits every index, on any board.",
        "Add `my_smaller_after(tiles, index)` to a total that starts at 0.",
    ],
    explanation="Each pair is counted once, when the loop reaches its first tile. The inner loop "
    "does the job of `my_smaller_after`.",
    cases=boards.tiles_only,
    kits_own=[count_inversions, inversions_by_tile],
    returns=results.NUMBER,
    mistakes=[
        shared.BLANK_COUNTED(shared.falls),
        shared.BLANK_AS_HIGHEST(shared.falls_with_blank_highest),
        Mistake(
            "neighbours_only",
            "neighbours only",
            "Each tile is compared only with the next one. Compare it with every tile after it, "
            "which takes a loop inside a loop.",
            _steps_down,
            lambda t: _steps_down(without_blank(t)),
            lambda t: sum(first > second > 0 for first, second in pairwise(t)),
        ),
        Mistake(
            "each_pair_counted_twice",
            "each pair counted twice",
            "Each pair is counted from both ends. Look only at the tiles after a tile.",
            lambda t: 2 * count_inversions(t),
            lambda t: 2 * shared.falls(t),
            unless=code_like(r".* \* 2|2 \* .*|\w+ \+= 2"),
        ),
        shared.WRONG_WAY_ROUND(
            lambda t: count_inversions(t[::-1]), lambda t: shared.falls(t[::-1])
        ),
        Mistake(
            "earlier_tiles_counted_too",
            "earlier tiles counted too",
            "Each tile is compared with all the tiles, so their order makes no difference. "
            "Start the inner loop just after the tile.",
            lambda t: count_inversions(sorted(t)[::-1]),
            lambda t: shared.falls(sorted(t)[::-1]),
            unless=code_like(r"range\(\w+ \+ 1, .*\)|\w+\[\w+ \+ 1:\]"),
        ),
        Mistake(
            "last_square_skipped",
            "last square skipped",
            "The loops stop one square early, so the last tile is never compared.",
            lambda t: count_inversions(t[:-1]),
            lambda t: shared.falls(without_blank(t)[:-1]),
            sign=syntax(ast.Sub, ast.USub),
        ),
        RETURN_IN_LOOP(
            lambda t: shared.smaller_after(t, 0),
            lambda t: shared.smaller_after(without_blank(t), 0),
            lambda t: count_inversions(t[:2]),
            lambda t: shared.falls(without_blank(t)[:2]),
            lambda t: 1 if count_inversions(t) else None,
        ),
    ],
)
def my_inversions(tiles):
    total = 0
    for index in range(len(tiles)):
        for later in tiles[index + 1 :]:
            if later != 0 and later < tiles[index]:
                total += 1
    return total
