"""The known mistakes in searching and in estimating a distance (lesson 6)."""

from collections.abc import Collection, Iterable, Sequence

from puzzles.language import translatable
from puzzles.practice.exercise import Mistake, returns_in_loop
from puzzles.sliding.board import Board


def one_slide_from(boards: Iterable[Board]) -> list[Board]:
    return [board.slide(tile) for board in boards for tile in board.moves()]


def next_layer(layer: Sequence[Board], seen: Collection[Board]) -> list[Board]:
    return [board for board in dict.fromkeys(one_slide_from(layer)) if board not in seen]


def gaps(
    tiles: Sequence[int], cols: int, *, first_tile: int = 1, blank_home: int | None = None
) -> list[tuple[int, int]]:
    """The rows and the columns from each tile to its home. The blank counts only if it has one."""
    homes = [tile - first_tile if tile else blank_home for tile in tiles]
    return [
        (index // cols - home // cols, index % cols - home % cols)
        for index, home in enumerate(homes)
        if home is not None
    ]


def total(steps: Iterable[tuple[int, int]]) -> int:
    return sum(abs(down) + abs(across) for down, across in steps)


NEIGHBOURS = [
    Mistake(
        translatable("tiles instead of boards"),
        translatable(
            "These are the tiles that can slide. `board.slide(tile)` gives each new board."
        ),
        [Board.moves],
    ),
    Mistake(
        translatable("new board not kept"),
        translatable("`slide` leaves a board as it is and returns a new one. Append that new one."),
        [lambda board: [board for _ in board.moves()]],
    ),
    Mistake(
        translatable("press instead of slide"),
        translatable(
            "`press` takes the number of a square. For the number on a tile, use `slide`."
        ),
        [lambda board: [board.press(tile) for tile in board.moves()]],
    ),
    returns_in_loop(lambda board: one_slide_from([board])[:1]),
]

NEXT_LAYER = [
    Mistake(
        translatable("seen boards found again"),
        translatable("A slide can lead back to an earlier board. Keep only boards not in `seen`."),
        [lambda layer, seen: one_slide_from(layer), lambda layer, seen: next_layer(layer, ())],
    ),
    Mistake(
        translatable("a board found twice"),
        translatable(
            "Two boards of the layer can lead to the same new board. "
            "Add each new board to `seen` as soon as you find it."
        ),
        [lambda layer, seen: [board for board in one_slide_from(layer) if board not in seen]],
    ),
    Mistake(
        translatable("the wrong ones kept"),
        translatable("These are the boards that were seen before. Use `not in`."),
        [lambda layer, seen: [board for board in one_slide_from(layer) if board in seen]],
    ),
    returns_in_loop(
        lambda layer, seen: next_layer(layer[:1], seen),
        lambda layer, seen: [board for board in one_slide_from(layer)[:1] if board not in seen],
        lambda layer, seen: next_layer(layer, seen)[:1] or None,
    ),
]

MANHATTAN = [
    Mistake(
        translatable("blank counted as a tile"),
        translatable("The blank's distance is added too. It is not a tile: skip it."),
        [
            lambda t, cols: total(gaps(t, cols, blank_home=-1)),
            lambda t, cols: total(gaps(t, cols, blank_home=len(t) - 1)),
        ],
    ),
    Mistake(
        translatable("home off by one"),
        translatable("Places start at 0 and tiles start at 1, so a tile's home is `tile - 1`."),
        [
            lambda t, cols: total(gaps(t, cols, first_tile=0)),
            lambda t, cols: total(gaps(t, cols, first_tile=0, blank_home=0)),
            lambda t, cols: total(gaps((0, *t), cols, first_tile=0)),
        ],
    ),
    Mistake(
        translatable("distances cancel out"),
        translatable(
            "Up and left give negative numbers here. Put each difference in its own `abs`."
        ),
        [
            lambda t, cols: sum(map(sum, gaps(t, cols))),
            lambda t, cols: -sum(map(sum, gaps(t, cols))),
            lambda t, cols: sum(abs(down + across) for down, across in gaps(t, cols)),
        ],
    ),
    Mistake(
        translatable("distance along the list"),
        translatable(
            "This measures along the flat list, but tiles also move between rows. Turn each "
            "place into a row, `// cols`, and a column, `% cols`, before you subtract."
        ),
        [
            lambda t, cols: total(gaps(t, len(t))),
            lambda t, cols: sum(sum(divmod(abs(far), cols)) for _, far in gaps(t, len(t))),
        ],
    ),
    Mistake(
        translatable("misplaced tiles counted"),
        translatable("This counts the tiles that are away from home. Add up how far away each is."),
        [lambda t, cols: sum(gap != (0, 0) for gap in gaps(t, cols))],
    ),
    Mistake(
        translatable("one direction only"),
        translatable("A tile's distance is its rows from home plus its columns from home."),
        [
            lambda t, cols: sum(abs(down) for down, _ in gaps(t, cols)),
            lambda t, cols: sum(abs(across) for _, across in gaps(t, cols)),
        ],
    ),
    returns_in_loop(
        lambda t, cols: total(gaps(t, cols)[:1]), lambda t, cols: total(gaps(t[:1], cols))
    ),
]
