"""Taking a number apart into digits, and putting it back together."""

from collections.abc import Iterable

from puzzles.inputs.codes import Digits, checked_digits, checked_number, count_digits


def split_digits(number: int, *, length: int | None = 3, base: int = 10) -> Digits:
    """The digits of a number, with leading zeros.

    `length=None` gives as many as it has.

    >>> split_digits(51)
    (0, 5, 1)
    >>> split_digits(11, length=None, base=2)
    (1, 0, 1, 1)
    """
    number, length, base = checked_number(number, length, base)
    if length is None:
        length = count_digits(number, base)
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
    digits, base = checked_digits(digits, base)
    number = 0
    for digit in digits:
        number = number * base + digit
    return number
