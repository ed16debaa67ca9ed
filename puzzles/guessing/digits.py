"""Taking a number apart into digits, and putting it back together."""

from collections.abc import Iterable
from math import log

from puzzles.errors import PuzzleError, as_list, quoted, whole_number
from puzzles.language import tr

Digits = tuple[int, ...]

MAX_DIGITS = 100_000


def split_digits(number: int, *, length: int | None = 3, base: int = 10) -> Digits:
    """The digits of a number, with leading zeros. `length=None` gives as many as it has.

    >>> split_digits(51)
    (0, 5, 1)
    >>> split_digits(11, length=None, base=2)
    (1, 0, 1, 1)
    """
    number, length, base = _checked(number, length, base)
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


def _count_digits(number: int, base: int) -> int:
    count = max(1, int(log(number + 1, base)))  # nearly right, and never too many
    whole_number(count, tr("The number of digits"), most=MAX_DIGITS)
    while number >= base**count:
        count += 1
    return count


def _checked(number: int, length: int | None, base: int) -> tuple[int, int, int]:
    number = whole_number(number, tr("The number"))
    base = whole_number(base, "base", least=2)
    needed = _count_digits(number, base)
    length = whole_number(needed if length is None else length, "length", least=1, most=MAX_DIGITS)
    if needed > length:
        raise PuzzleError(
            tr(
                "{number} has {needed} digits, too many for length={length}. "
                "Use length={needed}, or length=None for as many as it has.",
                number=quoted(number),
                needed=needed,
                length=length,
            )
        )
    return number, length, base
