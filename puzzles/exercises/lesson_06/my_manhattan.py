"""Manhattan distance."""

from collections.abc import Iterable, Sequence

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import code_like
from puzzles.exercises import boards


def _gaps(
    tiles: Sequence[int], cols: int, *, first_tile: int = 1, blank_home: int | None = None
) -> list[tuple[int, int]]:
    """The rows and the columns from each tile to its home. The blank counts only if it has one."""
    homes = [tile - first_tile if tile else blank_home for tile in tiles]
    return [
        (index // cols - home // cols, index % cols - home % cols)
        for index, home in enumerate(homes)
        if home is not None
    ]


def _total(steps: Iterable[tuple[int, int]]) -> int:
    return sum(abs(down) + abs(across) for down, across in steps)


@boards.board_exercise(
    hints=[
        "Loop over the indexes, and skip the blank. A tile's home is the index `tile - 1`.",
        "An index is in row `index // cols` and in column `index % cols`.",
        "For each tile, add `abs(row - home_row) + abs(col - home_col)`.",
    ],
    explanation="A slide moves one tile by one row or one column, so no solution can be shorter.",
    returns=results.NUMBER,
    mistakes=[
        Mistake(
            "blank_counted_tile",
            "blank counted as a tile",
            "The blank's distance is added too. It is not a tile: skip it.",
            lambda t, cols: _total(_gaps(t, cols, blank_home=-1)),
            lambda t, cols: _total(_gaps(t, cols, blank_home=len(t) - 1)),
        ),
        Mistake(
            "home_off_by_one",
            "home off by one",
            "Indexes start at 0 and tiles start at 1, so a tile's home is the index `tile - 1`.",
            lambda t, cols: _total(_gaps(t, cols, first_tile=0)),
            lambda t, cols: _total(_gaps(t, cols, first_tile=0, blank_home=0)),
            lambda t, cols: _total(_gaps((0, *t), cols, first_tile=0)),
            unless=code_like(r"\S+ - 1"),
        ),
        Mistake(
            "distances_cancel_out",
            "distances cancel out",
            "Up and left give negative numbers here. Put each difference in its own `abs`.",
            lambda t, cols: sum(map(sum, _gaps(t, cols))),
            lambda t, cols: -sum(map(sum, _gaps(t, cols))),
            lambda t, cols: sum(abs(down + across) for down, across in _gaps(t, cols)),
        ),
        Mistake(
            "distance_along_list",
            "distance along the list",
            "This measures along the flat list, but tiles also move between rows. Turn each index "
            "into a row, with `// cols`, and a column, with `% cols`, before you subtract.",
            lambda t, cols: _total(_gaps(t, len(t))),
            lambda t, cols: sum(sum(divmod(abs(far), cols)) for _, far in _gaps(t, len(t))),
        ),
        Mistake(
            "misplaced_tiles_counted",
            "misplaced tiles counted",
            "This counts the tiles that are away from home. Add up how far away each is.",
            lambda t, cols: sum(gap != (0, 0) for gap in _gaps(t, cols)),
        ),
        Mistake(
            "one_direction_only",
            "one direction only",
            "A tile's distance is its rows from home plus its columns from home.",
            lambda t, cols: sum(abs(down) for down, _ in _gaps(t, cols)),
            lambda t, cols: sum(abs(across) for _, across in _gaps(t, cols)),
        ),
        RETURN_IN_LOOP(
            lambda t, cols: _total(_gaps(t, cols)[:1]), lambda t, cols: _total(_gaps(t[:1], cols))
        ),
    ],
)
def my_manhattan(tiles, cols):
    total = 0
    for index in range(len(tiles)):
        if tiles[index] != 0:
            home = tiles[index] - 1
            total += abs(index // cols - home // cols)
            total += abs(index % cols - home % cols)
    return total
