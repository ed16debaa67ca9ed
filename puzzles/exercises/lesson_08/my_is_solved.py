"""Notice a win."""

# ruff: noqa: SIM110 (beginners read the solution)

from itertools import combinations

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import word
from puzzles.exercises import boards
from puzzles.exercises.lesson_04.my_flip import exchanged
from puzzles.guard.calls import Case


def _nearly_solved() -> list[Case]:
    """Each solved board, then with the blank at each other place, then with each exchange."""
    cases = []
    for size in (4, 6, 9, 12, 14, 16, 25, 40):
        tiles = list(range(1, size))
        cases += [[*tiles[:index], 0, *tiles[index:]] for index in reversed(range(size))]
        cases += [exchanged([*tiles, 0], *pair) for pair in combinations(range(size), 2)]
    return [(tiles,) for tiles in cases]


@boards.board_exercise(
    hints=[
        "On a solved board, which tile is at index 0? Which is at index 1? Which index does not "
        "follow that pattern?",
        "Loop over every index except the last. One wrong tile is enough to return `False`.",
        "The tile at `index` should be `index + 1`. Return `True` only after the loop.",
    ],
    explanation="When every tile is at home, only the last square is left for the blank.",
    cases=_nearly_solved,
    keeps_arguments=True,
    returns=results.TRUTH,
    mistakes=[
        Mistake(
            "blank_expected_first",
            "blank expected first",
            "This expects the blank first, as in 0, 1, 2, 3. On a solved board the blank is last.",
            lambda tiles: tiles == sorted(tiles),
        ),
        Mistake(
            "blank_anywhere",
            "blank allowed anywhere",
            "The tiles are in order, but the blank has to be on the last square too.",
            lambda tiles: [tile for tile in tiles if tile] == list(range(1, len(tiles))),
        ),
        Mistake(
            "one_size_only",
            "one size only",
            "This knows only the 4x4. Use `len(tiles)`, so that it works for a board of any size.",
            lambda tiles: tiles == [*range(1, 16), 0],
            unless=word("len"),
        ),
        RETURN_IN_LOOP(lambda tiles: tiles[0] == 1),
    ],
)
def my_is_solved(tiles):
    for index in range(len(tiles) - 1):
        if tiles[index] != index + 1:
            return False
    return True
