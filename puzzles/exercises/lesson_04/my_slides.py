"""Count the slides."""

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.exercises.lesson_04.my_scramble import EVERY_PRESS, after_each_slide, scrambles


@exercise(
    hints=[
        "`board` is the board before the press, and `pressed` is the board after it.",
        "A tile slid if those two boards differ. `!=` tests that.",
    ],
    explanation="Only a press that changes the board counts as a slide.",
    cases=lambda: dict.fromkeys((board, draws) for board, draws, _ in scrambles()),
    returns=results.NUMBER,
    mistakes=[
        EVERY_PRESS(lambda board, draws: len(draws)),
        Mistake(
            "new_board_not_kept",
            "new board not kept",
            "Every press starts from the first board. After a slide, go on from the new one.",
            lambda board, draws: sum(board.press(position) != board for position in draws),
        ),
        Mistake(
            "wasted_presses_counted",
            "wasted presses counted",
            "This counts the presses that change nothing. Count those that change the board.",
            lambda board, draws: len(draws) + 1 - len(after_each_slide(board, draws)),
            lambda board, draws: sum(board.press(position) == board for position in draws),
        ),
    ],
)
def my_slides(board, draws):
    slides = 0
    for position in draws:
        pressed = board.press(position)
        if pressed != board:
            slides += 1
        board = pressed
    return slides
