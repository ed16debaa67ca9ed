"""Flip the parity."""

import ast
from collections.abc import Sequence

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.signs import code_like, word
from puzzles.exercises import boards
from puzzles.guard.calls import Case


def exchanged(tiles: Sequence[int], first: int, second: int) -> list[int]:
    flipped = list(tiles)
    flipped[first], flipped[second] = flipped[second], flipped[first]
    return flipped


def _what_changed(case: Case, flipped: Sequence[int]) -> object:
    """The same for every exchange of two tiles, and different for anything else."""
    (tiles,) = case
    if sorted(flipped) != sorted(tiles):
        return len(flipped) - len(tiles), len(set(tiles) - set(flipped))
    moved = [old for old, new in zip(tiles, flipped, strict=True) if old != new]
    return "same tiles", len(moved), 0 in moved


def _puts_back(node: ast.AST) -> bool:
    """Is it `a, b = a, b`? Without that, the tiles may be exchanged and the old list returned."""
    left, _, right = ast.unparse(node).partition(" = ")
    return isinstance(node, ast.Assign) and right in (f"({left})", "(1, 2)")


@boards.board_exercise(
    hints=[
        "There are two items on the left of the `=`, so two values go on the right.",
        "In `a, b = b, a`, your `a` is `flipped[first]`. What is your `b`?",
        "The value for `flipped[first]` is what `flipped[second]` holds now.",
    ],
    explanation="Python works out the whole right side first, so neither tile is lost. "
    "Any two tiles would do, but not the blank.",
    cases=boards.tiles_only,
    essence=_what_changed,
    returns=results.NUMBERS,
    mistakes=[
        Mistake(
            "nothing_exchanged",
            "nothing swapped",
            "The tiles come back as they were. On the right of the `=`, "
            "name the two tiles in the opposite order.",
            list,
            sign=_puts_back,
        ),
        Mistake(
            "one_tile_overwritten",
            "one tile overwritten",
            "One tile is copied over the other before that one has been saved. Swap them in one "
            "line, like `a, b = b, a`.",
            lambda tiles: [2 if tile == 1 else tile for tile in tiles],
            unless=code_like(r"(\S+), (\S+) = \(\2, \1\)"),
        ),
        Mistake(
            "blank_exchanged",
            "blank swapped",
            "Two fixed squares are swapped, and sometimes one of them is the blank. Find two "
            "tiles by their numbers, with `index`.",
            lambda tiles: exchanged(tiles, 0, 1),
            lambda tiles: exchanged(tiles, -1, -2),
            unless=word("index"),
        ),
        Mistake(
            "places_and_tiles_mixed_up",
            "indexes and tiles mixed up",
            "`first` and `second` say where the tiles are. "
            "The tiles themselves are `flipped[first]` and `flipped[second]`.",
            lambda tiles: [tiles.index(3 - tile) if tile in (1, 2) else tile for tile in tiles],
            sign=word("first"),
        ),
    ],
)
def my_flip(tiles):
    flipped = list(tiles)
    first = flipped.index(1)
    second = flipped.index(2)
    flipped[first], flipped[second] = flipped[second], flipped[first]
    return flipped
