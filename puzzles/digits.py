"""Taking a number apart into digits, and putting it back together."""

from collections.abc import Iterable
from itertools import product

from puzzles.inputs.codes import Digits, checked_digits, checked_number, checked_size, count_digits


def split_digits(number: int, length: int | None = 3, base: int = 10) -> Digits:
    """The digits of a number, with leading zeros.

    >>> split_digits(51)
    (0, 5, 1)
    >>> split_digits(11, length=None, base=2)
    (1, 0, 1, 1)

    `length=None` gives as many as it has.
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


def join_digits(digits: Iterable[int], base: int = 10) -> int:
    """The number that has these digits.

    >>> join_digits((0, 5, 1))
    51
    """
    digits, base = checked_digits(digits, base)
    number = 0
    for digit in digits:
        number = number * base + digit
    return number


def all_codes(length: int = 3, base: int = 10) -> list[Digits]:
    """Every code, smallest first, so that a code's index is its value.

    >>> all_codes(2, base=2)
    [(0, 0), (0, 1), (1, 0), (1, 1)]
    >>> all_codes()[51]
    (0, 5, 1)
    """
    length, base = checked_size(length, base)
    return list(product(range(base), repeat=length))
