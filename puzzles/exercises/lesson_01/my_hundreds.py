"""The hundreds digit."""

import ast

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.signs import syntax
from puzzles.exercises.lesson_01 import shared


@shared.digit_exercise(
    hints=[
        "How many whole hundreds fit into 456?",
        "`//` divides and drops the fraction: `17 // 5` is 3.",
        "Divide `n` by 100, using `//`.",
    ],
    explanation="The hundreds digit is the number of whole hundreds that fit.",
    returns=results.NUMBER,
    mistakes=[
        shared.TRUE_DIVISION(lambda n: n / 100),
        shared.ROUNDING(*shared.ROUNDED_HUNDREDS),
        shared.LOST_ZEROS(lambda n: shared.unpadded(n)[0], lambda n: shared.unpadded(n)[-3]),
        shared.AS_TEXT(lambda n: f"{n:03}"[0], lambda n: str(n)[0]),
        shared.OTHER_PLACE(shared.right_tens, lambda n: n % 10),
        Mistake(
            "remainder_instead",
            "`%` instead of `//`",
            "`456 % 100` is 56, which is what is left over. `//` counts how many hundreds fit.",
            lambda n: n % 100,
            sign=syntax(ast.Mod),
        ),
    ],
)
def my_hundreds(n):
    hundreds = n // 100
    return hundreds
