"""The cases and mistakes that several of this lesson's exercises share."""

import ast
from collections.abc import Callable
from functools import partial

from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import any_of, code_like, syntax, word
from puzzles.digits import split_digits
from puzzles.guard.source import Function
from puzzles.inputs.codes import Digits
from puzzles.widgets.drawing import as_codes

TRUE_DIVISION = Mistake(
    "slash_instead",
    "/ instead of //",
    "`/` keeps the fraction: `456 / 100` is 4.56. `//` drops the fraction and leaves a whole "
    "number.",
    sign=syntax(ast.Div),
)

ROUNDING = Mistake(
    "rounding_to_nearest",
    "rounding to the nearest",
    "`round` goes up when the fraction is more than a half, so it can give the next digit. `//` "
    "always goes down.",
)

LOST_ZEROS = Mistake(
    "leading_zeros_lost",
    "leading zeros lost",
    "A number under 100 still has three digits here: 51 is 0, 5, 1. `str(n)` and `while n > 0` "
    "both miss the zeros at the start, but `//` and `%` find them.",
)

AS_TEXT = Mistake(
    "digits_text",
    "digits as strings",
    'The string `"4"` is not the number `4`. Work with `//` and `%`, which give numbers.',
)

OTHER_PLACE = Mistake(
    "digit_from_another_place",
    "digit from another place",
    "That is a digit of the number, but from another place. "
    "In 456, the hundreds digit is 4, the tens digit is 5 and the ones digit is 6.",
)

NO_PLACE_VALUE = Mistake(
    "place_value_left_out",
    "place value left out",
    "A digit is subtracted without its place value. The 4 of 456 stands for 4 hundreds, "
    "or 40 tens, so multiply it before you take it away.",
    sign=syntax(ast.Sub),
)


DETOURS = [
    Mistake(
        "by_way_of_a_string",
        "digits read from a string",
        "Your function turns the number into a string, and that works. But this lesson is about "
        "`//` and `%`, which work in any base and on a clock too. Can you do it with those?",
        sign=code_like(r"(str|repr|format)\(.*\)|f['\"].*|['\"].*['\"]( % .*|\.format\(.*\))"),
        unless=code_like(r"print\(.*(str\(|f['\"]|format|['\"] %).*"),  # only to show a value
    ),
    Mistake(
        "without_integer_division",
        "no `//` or `%`",
        "It works without `//` or `%`. The next lessons use those two, so try it with them too.",
        unless=any_of(syntax(ast.FloorDiv, ast.Mod), word("divmod")),
    ),
]
TENS_MISTAKES = [
    Mistake(
        "hundreds_left_in_tens",
        "hundreds left in the tens",
        "For 456 this gives 45, which counts all the tens. One more step must take away the 40 "
        "tens that are in the hundreds.",
        lambda n: n // 10,
    ),
    Mistake(
        "ones_left_in_tens",
        "ones left in the tens",
        "For 456 this gives 56: the hundreds are gone, but the ones are still there. "
        "One more step must drop the last digit.",
        lambda n: n % 100,
    ),
    Mistake(
        "tens_not_divided_by_10",
        "tens not divided by 10",
        "For 456 this gives 50, which is what the digit is worth. The digit is 5.",
        lambda n: n % 100 - n % 10,
    ),
    Mistake(
        "tens_taken_from_hundreds_digit",
        "tens taken from the hundreds digit",
        "The hundreds digit is divided by 10 here, and it holds no tens. Divide the number itself.",
        lambda n: n // 100 // 10 - 10 * (n // 100),
        sign=code_like(r"(\w\w+|.*// 100) // 10"),
    ),
]


def half_up(number: float) -> int:
    return int(number + 0.5)


def rounded_tens(to_whole: Callable[[float], int]) -> list[Function]:
    return [
        lambda n: to_whole(n / 10) % 10,
        lambda n: to_whole(n / 10 % 10),
        lambda n: to_whole(n / 10) - 10 * to_whole(n / 100),
        lambda n: to_whole((n - 100 * to_whole(n / 100)) / 10),
    ]


def right_tens(n: int) -> int:
    return n // 10 % 10


def unpadded(n: int) -> Digits:
    return split_digits(n, length=None)


def padded_behind(n: int) -> Digits:
    return (*unpadded(n), 0, 0)[:3]


DIVIDED_TENS: list[Function] = [
    lambda n: n / 10 % 10,
    lambda n: n % 100 / 10,
    lambda n: n / 10 - 10 * (n / 100),
    lambda n: (n - 100 * (n / 100)) / 10,
    lambda n: n / 10,
]

ROUNDED_HUNDREDS: list[Function] = [
    lambda n: round(n / 100),
    lambda n: round(n / 100) % 10,
    lambda n: half_up(n / 100),
]

ROUNDED_TENS = [*rounded_tens(round), *rounded_tens(half_up)]

BARE_TENS: list[Function] = [lambda n: n // 10 - n // 100, lambda n: (n - n // 100) // 10]

digit_exercise = partial(
    exercise,
    cases=lambda: [(n,) for n in range(1000)],
    complete=True,
    kits_own=[split_digits],
    detours=DETOURS,
    draw=as_codes,
)
