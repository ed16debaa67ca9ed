"""The known mistakes in taking a number apart (lesson 1)."""

from collections.abc import Callable
from typing import Any

from puzzles.guard.calls import Function
from puzzles.guessing.digits import Digits, split_digits
from puzzles.language import translatable
from puzzles.practice.exercise import Mistake, returns_in_loop


def _true_division(*models: Function) -> Mistake:
    return Mistake(
        translatable("/ instead of //"),
        translatable(
            "`/` keeps the fraction: `456 / 100` is 4.56. "
            "`//` throws the fraction away and leaves a whole number."
        ),
        models,
    )


def _rounding(*models: Function) -> Mistake:
    return Mistake(
        translatable("rounding to the nearest"),
        translatable(
            "Rounding goes up when the rest is over a half, and a digit never does. "
            "`//` always goes down."
        ),
        models,
    )


def _lost_zeros(*models: Function) -> Mistake:
    return Mistake(
        translatable("leading zeros lost"),
        translatable(
            "A number under 100 still has three digits here: 51 is 0, 5, 1. `str(n)` and "
            "`while n > 0` both miss the zeros in front. `//` and `%` give them for free."
        ),
        models,
    )


def _as_text(*models: Function) -> Mistake:
    return Mistake(
        translatable("digits as text"),
        translatable(
            'The text `"4"` is not the number `4`. Work with `//` and `%`, which give numbers.'
        ),
        models,
    )


def _other_place(*models: Function) -> Mistake:
    return Mistake(
        translatable("digit from another place"),
        translatable(
            "That is a digit of the number, but from another place. "
            "In 456, the hundreds digit is 4, the tens digit is 5 and the ones digit is 6."
        ),
        models,
    )


def _no_place_value(*models: Function) -> Mistake:
    return Mistake(
        translatable("place value left out"),
        translatable(
            "A digit is subtracted without its place value. The 4 of 456 stands for 4 hundreds, "
            "or 40 tens, so multiply it before you take it away."
        ),
        models,
    )


def _tens_slips(within: Callable[[Function], list[Function]]) -> list[Mistake]:
    """Wrong formulas for the tens. `within` makes each into models of the whole exercise."""
    return [
        Mistake(
            translatable("hundreds left in the tens"),
            translatable(
                "`456 // 10` is 45: all the tens, with the hundreds still in front. "
                "One more step must keep only its last digit."
            ),
            within(lambda n: n // 10),
        ),
        Mistake(
            translatable("ones left in the tens"),
            translatable(
                "`456 % 100` is 56: the hundreds are gone, but the ones are still there. "
                "One more step must drop the last digit."
            ),
            within(lambda n: n % 100),
        ),
        Mistake(
            translatable("tens not divided by 10"),
            translatable(
                "For 456 this gives 50, which is what the digit is worth. The digit is 5."
            ),
            within(lambda n: n % 100 - n % 10),
        ),
        Mistake(
            translatable("tens taken from the hundreds digit"),
            translatable(
                "The hundreds digit is divided by 10 here, and it holds no tens. "
                "Divide the number itself."
            ),
            within(lambda n: n // 100 // 10 - 10 * (n // 100)),
        ),
    ]


def _half_up(number: float) -> int:
    return int(number + 0.5)


def _rounded_tens(to_whole: Callable[[float], int]) -> list[Function]:
    return [
        lambda n: to_whole(n / 10) % 10,
        lambda n: to_whole(n / 10 % 10),
        lambda n: to_whole(n % 100 / 10),
        lambda n: to_whole(n / 10) - 10 * (n // 100),
        lambda n: to_whole(n / 10) - 10 * to_whole(n / 100),
        lambda n: to_whole((n - 100 * to_whole(n / 100)) / 10),
    ]


def _right_tens(n: int) -> int:
    return n // 10 % 10


def _built_from(hundreds: list[Function], tens: list[Function]) -> list[Function]:
    """Every way to put such formulas together, with the ones by remainder or by subtracting."""

    def models(h: Function, t: Function) -> list[Function]:
        return [lambda n: (h(n), t(n), n % 10), lambda n: (h(n), t(n), n - 100 * h(n) - 10 * t(n))]

    return [model for h in hundreds for t in tens for model in models(h, t)]


def _digits_with_slip(tens: Function) -> list[Function]:
    return _built_from([lambda n: n // 100], [tens])


def _unpadded(n: int) -> Digits:
    return split_digits(n, length=None)


def _padded_behind(n: int) -> tuple[Any, ...]:
    return (*_unpadded(n), 0, 0)[:3]


_DIVIDED_HUNDREDS: list[Function] = [lambda n: n / 100, lambda n: n / 100 % 10]
_DIVIDED_TENS: list[Function] = [
    lambda n: n / 10 % 10,
    lambda n: n % 100 / 10,
    lambda n: n / 10 - 10 * (n // 100),
    lambda n: n / 10 - 10 * (n / 100),
    lambda n: (n - 100 * (n / 100)) / 10,
    lambda n: n / 10,
]
_ROUNDED_HUNDREDS: list[Function] = [
    lambda n: round(n / 100),
    lambda n: round(n / 100) % 10,
    lambda n: _half_up(n / 100),
]
_ROUNDED_TENS = [*_rounded_tens(round), *_rounded_tens(_half_up)]
_BARE_TENS: list[Function] = [
    lambda n: n // 10 - n // 100,
    lambda n: (n - n // 100) // 10,
    lambda n: n // 10 - 100 * (n // 100),
    lambda n: (n - 10 * (n // 100)) // 10,
]

HUNDREDS = [
    _true_division(*_DIVIDED_HUNDREDS),
    _rounding(*_ROUNDED_HUNDREDS),
    _lost_zeros(lambda n: _unpadded(n)[0], lambda n: _unpadded(n)[-3]),
    _as_text(lambda n: f"{n:03}"[0], lambda n: str(n)[0]),
    _other_place(_right_tens, lambda n: n % 10),
    Mistake(
        translatable("% instead of //"),
        translatable("`456 % 100` is 56, what is left over. `//` counts how many hundreds fit."),
        [lambda n: n % 100],
    ),
]

TENS = [
    _true_division(*_DIVIDED_TENS),
    _rounding(*_ROUNDED_TENS),
    _lost_zeros(
        lambda n: _unpadded(n)[1], lambda n: _unpadded(n)[-2], lambda n: _padded_behind(n)[1]
    ),
    _as_text(lambda n: f"{n:03}"[1], lambda n: str(n)[1], lambda n: str(n)[-2]),
    _other_place(lambda n: n // 100, lambda n: n % 10),
    _no_place_value(*_BARE_TENS),
    *_tens_slips(lambda tens: [tens]),
    Mistake(
        translatable("the example's digit left in"),
        translatable("The 4 is the hundreds digit of 456 only. Work it out from `n`."),
        [lambda n: n // 10 - 10 * 4],
    ),
]

DIGITS = [
    _true_division(
        *_built_from(_DIVIDED_HUNDREDS, [*_DIVIDED_TENS, _right_tens]),
        *_built_from([lambda n: n // 100], _DIVIDED_TENS),
    ),
    _rounding(
        *_built_from(_ROUNDED_HUNDREDS, [*_ROUNDED_TENS, _right_tens]),
        *_built_from([lambda n: n // 100], _ROUNDED_TENS),
    ),
    _lost_zeros(
        _unpadded,
        _padded_behind,
        lambda n: _unpadded(n) if n else (),
        lambda n: _unpadded(n)[::-1] if n else (),
        lambda n: [_unpadded(n)[place] for place in range(3)],
    ),
    _as_text(
        str,
        lambda n: f"{n:03}",
        lambda n: tuple(f"{n:03}"),
        lambda n: tuple(str(n)),
        lambda n: [str(n)[place] for place in range(3)],
    ),
    Mistake(
        translatable("digits in reverse order"),
        translatable("`% 10` finds the ones digit first, but the answer starts with the hundreds."),
        [lambda n: split_digits(n)[::-1]],
    ),
    _no_place_value(
        *_built_from([lambda n: n // 100], _BARE_TENS),
        lambda n: (n // 100, _right_tens(n), n - n // 100 - _right_tens(n)),
        lambda n: (n // 100, _right_tens(n), n - 100 * (n // 100) - _right_tens(n)),
        lambda n: (n // 100, _right_tens(n), n - n // 100 - 10 * _right_tens(n)),
        lambda n: (n // 100, n // 10 - n // 100, n - n // 10),
        lambda n: (n // 100, _right_tens(n), n - n // 10),
        lambda n: (n // 100, (n - n // 100) // 10, n - n // 100 - (n - n // 100) // 10),
    ),
    *_tens_slips(_digits_with_slip),
    returns_in_loop(lambda n: [n % 10], lambda n: [n // 100], lambda n: [n % 10] if n else None),
]

CLOCK = [
    Mistake(
        translatable("hours left in the minutes"),
        translatable(
            "The minutes still include the ones that make up the whole hours. "
            "A clock's minutes go from 0 to 59 and then start again."
        ),
        [lambda s: (s // 3600, s // 60, s % 60)],
    ),
    Mistake(
        translatable("minutes still in seconds"),
        translatable(
            "`% 3600` takes the hours away, but what is left is still counted in seconds."
        ),
        [lambda s: (s // 3600, s % 3600, s % 60), lambda s: (s // 3600, s % 60, s % 60)],
    ),
    Mistake(
        translatable("hours taken out wrongly"),
        translatable(
            "The hours are taken out of the minutes, but by the wrong amount. "
            "A clock counts in sixties: each hour is worth 60 minutes."
        ),
        [
            *(lambda s, m=m: (s // 3600, s // 60 % m, s % 60) for m in (10, 24, 59, 100)),
            *(lambda s, m=m: (s // 3600, s // 60 - m * (s // 3600), s % 60) for m in (1, 10, 3600)),
        ],
    ),
    _true_division(
        lambda s: (s // 3600, s / 60 % 60, s % 60), lambda s: (s // 3600, s % 3600 / 60, s % 60)
    ),
]
