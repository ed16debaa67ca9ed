"""Fool the estimate."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.exercises import boards
from puzzles.exercises.lesson_06.my_manhattan import my_manhattan
from puzzles.language import tr
from puzzles.parity import is_solvable
from puzzles.solvers.solving import solve


@value_exercise(
    hints=[
        "The estimate lets tiles pass through one another. Real tiles cannot.",
        "Start solved, and swap tiles. Two swaps keep it solvable.",
        "Swap two neighbours in the top row, and two in the bottom row.",
    ],
    explanation="Four tiles are each one square from home, so the estimate is 4. "
    "But each pair has to pass, and one of them must leave the row for that.",
    answer='"2 1 3 / 5 4 0"',
)
def fools_manhattan(value: object) -> Verdict:
    board = boards.read_board(value, rows=2, cols=3)
    drawn: dict[str, object] = {"board": board}
    if not is_solvable(board):
        return Verdict(False, tr("This board cannot be solved. Find one that can."), drawn)
    estimate = my_manhattan(board.tiles, board.cols)
    shortest = len(solve(board, shortest=True).moves)
    drawn |= {tr("Manhattan distance"): estimate, tr("Fewest slides"): shortest}
    if shortest == estimate:
        return Verdict(False, tr("Here the estimate is exactly right. Try another board."), drawn)
    return Verdict(
        True, tr("You found one. The tiles block each other, so the estimate is too low."), drawn
    )
