"""All three digits."""

from collections.abc import Sequence
from itertools import product

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.digits import split_digits
from puzzles.exercises.lesson_01 import shared
from puzzles.guard.source import Function


def _built_from(tens: Sequence[Function], hundreds: Sequence[Function] = ()) -> list[Function]:
    """Every way to use some of these wrong formulas. The ones are by remainder or subtracting."""

    def models(h: Function, t: Function) -> list[Function]:
        return [lambda n: (h(n), t(n), n % 10), lambda n: (h(n), t(n), n - 100 * h(n) - 10 * t(n))]

    _both_right, *ways = product([lambda n: n // 100, *hundreds], [shared.right_tens, *tens])
    return [model for way in ways for model in models(*way)]


@shared.digit_exercise(
    hints=[
        "Work out each digit on a line of its own, and give it a name.",
        "`% 10` keeps the last digit. For the tens, first drop the ones with `// 10`.",
        "End with `return (hundreds, tens, ones)`.",
    ],
    explanation="Each digit has its own formula, so a small number gets its leading zeros too.",
    returns=results.THREE_NUMBERS,
    mistakes=[
        shared.TRUE_DIVISION(*_built_from(shared.DIVIDED_TENS, [lambda n: n / 100])),
        shared.ROUNDING(*_built_from(shared.ROUNDED_TENS, shared.ROUNDED_HUNDREDS)),
        shared.LOST_ZEROS(
            shared.unpadded,
            shared.padded_behind,
            lambda n: shared.unpadded(n) if n else (),
            lambda n: shared.unpadded(n)[::-1] if n else (),
            lambda n: [shared.unpadded(n)[place] for place in range(3)],
        ),
        shared.AS_TEXT(
            str,
            lambda n: f"{n:03}",
            lambda n: tuple(f"{n:03}"),
            lambda n: tuple(str(n)),
            lambda n: [str(n)[place] for place in range(3)],
        ),
        Mistake(
            "digits_in_reverse_order",
            "digits in reverse order",
            "The digits are right, but the ones come first. The answer starts with the hundreds.",
            lambda n: split_digits(n)[::-1],
        ),
        shared.NO_PLACE_VALUE(
            *_built_from(shared.BARE_TENS),
            lambda n: (n // 100, shared.right_tens(n), n - n // 100 - shared.right_tens(n)),
            lambda n: (n // 100, shared.right_tens(n), n - 100 * (n // 100) - shared.right_tens(n)),
            lambda n: (n // 100, shared.right_tens(n), n - n // 100 - 10 * shared.right_tens(n)),
            lambda n: (n // 100, n // 10 - n // 100, n - n // 10),
            lambda n: (n // 100, shared.right_tens(n), n - n // 10),
            lambda n: (n // 100, (n - n // 100) // 10, n - n // 100 - (n - n // 100) // 10),
        ),
        *(mistake(*_built_from(mistake.models)) for mistake in shared.TENS_MISTAKES),
        RETURN_IN_LOOP(lambda n: [n % 10], lambda n: [n // 100], lambda n: [n % 10] if n else None),
    ],
)
def my_digits(n):
    hundreds = n // 100
    tens = n // 10 % 10
    ones = n % 10
    return (hundreds, tens, ones)
