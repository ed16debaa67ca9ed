"""Fix the press."""

from functools import partial

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import code_like, word
from puzzles.exercises import boards
from puzzles.exercises.lesson_04.my_can_slide import my_can_slide
from puzzles.guard.calls import Case
from puzzles.guard.source import Function
from puzzles.widgets.drawing import as_board


def _presses() -> list[Case]:
    return [
        (tiles, position, cols)
        for tiles, cols in boards.lists_and_cols()[::5]
        for position in range(len(tiles), 0, -1)
        if tiles[position - 1] != 0 or len(tiles) > 4  # the blank makes a poor first example
    ]


def _pressing(
    allowed: Function, tiles: list[int], position: int, cols: int, *, empties: bool = True
) -> list[int]:
    blank, tile = tiles.index(0), tiles[position - 1]
    if allowed(position, blank + 1, cols):
        tiles[position - 1] = 0 if empties else tile
        tiles[blank] = tile
    return tiles


def starter(tiles, position, cols):
    pressed = list(tiles)
    blank = tiles.index(0) + 1
    pressed[blank - 1] = tiles[position - 1]
    return pressed


@exercise(
    hints=[
        "There are two bugs. Which tiles should be able to move? What should a tile leave behind?",
        "Change the list only `if my_can_slide(position, blank, cols):`. Return it either way.",
        "The pressed square becomes the blank: `pressed[position - 1] = 0`.",
    ],
    explanation="`my_can_slide` decides, and then the tile and the blank are swapped.",
    afterwards="A slide changes two squares, and only if they are neighbours.",
    starter=starter,
    cases=_presses,
    keeps_arguments=True,
    returns=results.NUMBERS,
    must_return_a_list=True,
    draw=lambda tiles, position, cols: as_board(tiles, cols, position - 1),
    mistakes=[
        Mistake(
            "any_tile_moves",
            "any tile moves",
            "A tile jumps to the blank from anywhere. Ask `my_can_slide` before you move it.",
            partial(_pressing, lambda *_: True),
            unless=code_like(r"my_can_slide\(.*\)"),
        ),
        Mistake(
            "tile_left_behind",
            "tile left behind",
            "The tile is copied, so there are two of it and no blank. Put 0 on the square it left.",
            partial(_pressing, my_can_slide, empties=False),
            partial(_pressing, lambda *_: True, empties=False),
        ),
        Mistake(
            "places_for_squares",
            "indexes given for squares",
            "`my_can_slide` counts squares from 1. Give it `position` and `blank` as they are, "
            "and take 1 off only inside `[ ]`.",
            partial(_pressing, lambda p, b, cols: my_can_slide(p - 1, b - 1, cols)),
            partial(_pressing, lambda p, b, cols: my_can_slide(p, b - 1, cols)),
            sign=word("my_can_slide"),
        ),
    ],
)
def my_press(tiles, position, cols):
    pressed = list(tiles)
    blank = tiles.index(0) + 1
    if my_can_slide(position, blank, cols):
        pressed[blank - 1] = tiles[position - 1]
        pressed[position - 1] = 0
    return pressed
