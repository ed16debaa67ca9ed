"""Taking a number apart into digits, and putting it back together."""

from collections.abc import Iterable

from puzzles.inputs.codes import MAX_DIGITS, Digits, checked_number
from puzzles.inputs.errors import as_list, whole_number
from puzzles.language import tr


def split_digits(number: int, *, length: int | None = 3, base: int = 10) -> Digits:
    """The digits of a number, with leading zeros.

    `length=None` gives as many as it has.

    >>> split_digits(51)
    (0, 5, 1)
    >>> split_digits(11, length=None, base=2)
    (1, 0, 1, 1)
    """
    number, length, base = checked_number(number, length, base)
    digits = []
    for _ in range(length):
        digits.append(number % base)
        number = number // base
    digits.reverse()
    return tuple(digits)


def join_digits(digits: Iterable[int], *, base: int = 10) -> int:
    """The number that has these digits.

    >>> join_digits((0, 5, 1))
    51
    """
    base = whole_number(base, "base", least=2)
    number = 0
    for digit in as_list(digits, "digits", most=MAX_DIGITS):
        number = number * base + whole_number(digit, tr("A digit"), most=base - 1)
    return number
