"""Score what was typed."""

from itertools import product

from puzzles.checker import results
from puzzles.checker.registry import exercise
from puzzles.exercises.lesson_01.my_digits import my_digits
from puzzles.exercises.lesson_02.my_judge import my_judge
from puzzles.guard.calls import Case


def _turns() -> list[Case]:
    secrets = [[1, 2, 3], [0, 5, 1], [3, 0, 3], [9, 9, 6], [0, 0, 0]]
    texts = dict.fromkeys(["123", *(f"{number:03}" for number in range(1000))])
    return list(product(secrets, texts))


@exercise(
    hints=[
        "The judge needs digits, and you have a string. Turn the string into a number, and then "
        "the number into digits.",
        "`int(text)` is the number. Give it to `my_digits`, and call the result `guess`.",
        "Give `secret` and `guess` to `my_judge`, and return what it returns.",
    ],
    explanation="`int` turns the string into a number, and your two earlier functions do the rest.",
    cases=_turns,
    keeps_arguments=True,
    returns=results.SCORE,
)
def my_turn(secret, text):
    guess = my_digits(int(text))
    return my_judge(secret, guess)
