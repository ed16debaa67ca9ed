"""Deal a puzzle."""

import ast
import random
from functools import partial
from itertools import product

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import syntax
from puzzles.exercises.lesson_04.my_scramble import EVERY_PRESS
from puzzles.exercises.lesson_08.my_press import my_press
from puzzles.guard.calls import Case
from puzzles.guard.source import Function


def _deals() -> list[Case]:
    sizes = product((2, 3, 4), (1, 2, 5, 25), (200, 10, 3, 1), range(5))
    larger = product((5, 6, 9), (3, 40), (1000, 30), range(2))
    return [*sizes, *larger, (4, 0, 200, 0), (4, 25, 0, 0)]


def _dealing(goes_on: Function, cols: int, difficulty: int, cap: int, seed: int) -> list[int]:
    """`goes_on` hears of the slides still wanted, the draws left, and if draws < difficulty."""
    dice, tiles, slides, draws = random.Random(seed), [*range(1, cols * cols), 0], 0, 0
    while goes_on(wanted=difficulty - slides, left=cap - draws, early=draws < difficulty):
        before, tiles = tiles, my_press(tiles, dice.randint(1, cols * cols), cols)
        slides, draws = slides + (tiles != before), draws + 1
    return tiles


@exercise(
    hints=[
        "The loop should continue while there are too few slides, and the draws are still below "
        "the cap.",
        "Each count goes up by 1. To tell whether a tile slid, compare two lists.",
        "The loop starts `while slides < difficulty and`. A tile slid if `pressed != tiles`.",
    ],
    explanation="Only a press that changes the tiles counts as a slide.",
    afterwards="`draws` grows each time the loop repeats, so the cap ends the loop even if "
    "nothing slides.",
    cases=_deals,
    returns=results.NUMBERS,
    must_return_a_list=True,
    mistakes=[
        EVERY_PRESS(partial(_dealing, lambda wanted, left, early: early and left > 0)),
        Mistake(
            "cap_ignored",
            "cap ignored",
            "The loop continues after `cap` draws. Add 1 to `draws` each time the loop repeats, "
            "even if no tile slides, and test it in the `while` line.",
            partial(_dealing, lambda wanted, left, early: wanted > 0),
        ),
        Mistake(
            "goes_on_until_both",
            "goes on until both limits",
            "With `or`, the loop goes on until both limits are reached. "
            "Either one should end it, so join the two tests with `and`.",
            partial(_dealing, lambda wanted, left, early: wanted > 0 or left > 0),
            sign=syntax(ast.Or),
        ),
        Mistake(
            "once_too_often",
            "once too often",
            "The counts start from 0, so with `<=` the loop repeats once too often. Use `<`.",
            partial(_dealing, lambda wanted, left, early: wanted >= 0 and left >= 0),
            partial(_dealing, lambda wanted, left, early: wanted >= 0 and left > 0),
            partial(_dealing, lambda wanted, left, early: wanted > 0 and left >= 0),
            sign=syntax(ast.LtE, ast.GtE),
        ),
        Mistake(
            "nothing_slides",
            "nothing slides",
            "The tiles come back in order. A `while` test says when to go on, not when to stop. "
            "And a tile has slid when the two lists differ.",
            partial(_dealing, lambda wanted, left, early: False),
        ),
    ],
)
def my_deal(cols, difficulty, cap, seed):
    dice = random.Random(seed)
    tiles = list(range(1, cols * cols))
    tiles.append(0)
    slides = 0
    draws = 0
    while slides < difficulty and draws < cap:
        position = dice.randint(1, cols * cols)
        draws += 1
        pressed = my_press(tiles, position, cols)
        if pressed != tiles:
            slides += 1
            tiles = pressed
    return tiles
