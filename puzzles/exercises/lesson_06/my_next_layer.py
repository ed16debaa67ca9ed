"""Fix the search."""

import ast
from itertools import islice

from puzzles.board import Board
from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import syntax
from puzzles.dealing import deal
from puzzles.guard.calls import Case
from puzzles.solvers.breadth_first import layers, next_layer, one_slide_from


def _searches() -> list[Case]:
    cases: list[Case] = []
    for rows, cols, depth in ((2, 2, None), (2, 3, None), (3, 3, 8), (4, 4, 6)):
        for start in (Board.solved(rows=rows, cols=cols), deal(rows=rows, cols=cols, seed=6)):
            cases += islice(layers(start), depth)
    return cases


def starter(layer, seen):
    found = []
    for board in layer:
        for tile in board.moves():
            found.append(board.slide(tile))
    return found


@exercise(
    hints=[
        "Which parameter does the function never use?",
        "Give the new board a name, and append it only if it is `not in seen`.",
        "Two boards may lead to the same new one. `seen.add(...)` remembers it.",
    ],
    explanation="A board goes into `seen` the moment it is found, so it can never be found again.",
    starter=starter,
    cases=_searches,
    kits_own=[next_layer],
    returns=results.BOARDS,
    mistakes=[
        Mistake(
            "seen_boards_found_again",
            "seen boards found again",
            "A slide can lead back to an earlier board. Keep only boards not in `seen`.",
            lambda layer, seen: one_slide_from(layer),
            lambda layer, seen: next_layer(layer, ()),
        ),
        Mistake(
            "board_found_twice",
            "a board found twice",
            "Two boards of the layer can lead to the same new board. "
            "Add each new board to `seen` as soon as you find it.",
            lambda layer, seen: [board for board in one_slide_from(layer) if board not in seen],
        ),
        Mistake(
            "wrong_ones_kept",
            "the wrong ones kept",
            "These are the boards that were seen before. Use `not in`.",
            lambda layer, seen: [board for board in one_slide_from(layer) if board in seen],
            unless=syntax(ast.NotIn),
        ),
        RETURN_IN_LOOP(
            lambda layer, seen: next_layer(layer[:1], seen),
            lambda layer, seen: [board for board in one_slide_from(layer)[:1] if board not in seen],
            lambda layer, seen: next_layer(layer, seen)[:1] or None,
        ),
    ],
)
def my_next_layer(layer, seen):
    found = []
    for board in layer:
        for tile in board.moves():
            after = board.slide(tile)
            if after not in seen:
                seen.add(after)
                found.append(after)
    return found
