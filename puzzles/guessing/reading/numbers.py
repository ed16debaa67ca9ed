"""What counts as a number to take apart into digits."""

from functools import wraps
from math import log
from typing import cast

from puzzles.errors import Plain, PuzzleError, quoted, whole_number
from puzzles.language import tr

MAX_DIGITS = 100_000


def checks_the_number(plain: Plain) -> Plain:
    """Give `split_digits` only a number that fits its length, and work out `length=None`."""

    @wraps(plain)
    def checked(number: int, *, length: int | None = 3, base: int = 10) -> object:
        number = whole_number(number, tr("The number"))
        base = whole_number(base, "base", least=2)
        needed = _count_digits(number, base)
        length = needed if length is None else length
        length = whole_number(length, "length", least=1, most=MAX_DIGITS)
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
        return plain(number, length=length, base=base)

    return cast(Plain, checked)


def _count_digits(number: int, base: int) -> int:
    count = max(1, int(log(number + 1, base)))  # nearly right, and never too many
    whole_number(count, tr("The number of digits"), most=MAX_DIGITS)
    while number >= base**count:
        count += 1
    return count
