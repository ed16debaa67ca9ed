"""The tens digit."""

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.signs import number
from puzzles.exercises.lesson_01 import shared


@shared.digit_exercise(
    hints=[
        "In `456 // 10 - 10 * 4`, where did the 4 come from?",
        "It is the hundreds digit. Work that out on a line of its own, because "
        "`10 * n // 100` would multiply before it divides.",
        "Take `10 * hundreds` away from `n // 10`.",
    ],
    explanation="`n // 10` counts all the tens, and 10 of them make each hundred.",
    returns=results.NUMBER,
    mistakes=[
        shared.TRUE_DIVISION(*shared.DIVIDED_TENS),
        shared.ROUNDING(*shared.ROUNDED_TENS),
        shared.LOST_ZEROS(
            lambda n: shared.unpadded(n)[1],
            lambda n: shared.unpadded(n)[-2],
            lambda n: shared.padded_behind(n)[1],
        ),
        shared.AS_TEXT(lambda n: f"{n:03}"[1], lambda n: str(n)[1], lambda n: str(n)[-2]),
        shared.OTHER_PLACE(lambda n: n // 100, lambda n: n % 10),
        shared.NO_PLACE_VALUE(*shared.BARE_TENS),
        *shared.TENS_MISTAKES,
        Mistake(
            "example_digit_left_in",
            "the example's digit left in",
            "The 4 is the hundreds digit of 456 only. Work it out from `n`.",
            lambda n: n // 10 - 10 * 4,
            sign=number(4),
        ),
    ],
)
def my_tens(n):
    hundreds = n // 100
    return n // 10 - 10 * hundreds
