"""Break the rule “even is solvable”."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.exercises import boards
from puzzles.language import tr
from puzzles.parity import count_inversions, is_solvable


@value_exercise(
    hints=[
        "Start from a board that cannot be solved. Slides will not change that.",
        "With 14 and 15 swapped there is 1 inversion. Which slides change it?",
        "From the 14-15 puzzle, slide 12 down. Then replace the `...` with `mine`.",
    ],
    explanation="Swapping 14 and 15 makes the board unsolvable, with 1 inversion. Sliding 12 down "
    "adds 3 more, and no slide can make a board solvable.",
    afterwards="So on the 4x4, the count alone cannot tell us the answer. A board with an odd "
    "count may have a solution, and a board with an even count may have none.",
    answer='"1 2 3 4 / 5 6 7 8 / 9 10 11 0 / 13 15 14 12"',
)
def breaks_even_rule(value: object) -> Verdict:
    board = boards.read_board(value, rows=4, cols=4)
    count = count_inversions(board)
    drawn = {"board": board, tr("Inversions"): count}
    if count % 2 == 1:
        return Verdict(False, tr("That count is odd. Find a board whose count is even."), drawn)
    if is_solvable(board):
        return Verdict(False, tr("That count is even, but this board can be solved."), drawn)
    return Verdict(
        True, tr("You broke the rule: the count is even, yet there is no solution."), drawn
    )
