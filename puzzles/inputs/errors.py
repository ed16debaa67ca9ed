"""The kit's error, and the checks on arguments that every part shares."""

import inspect
import linecache
import reprlib
from collections.abc import Callable, Iterable, Mapping
from itertools import islice
from math import inf
from numbers import Integral
from traceback import walk_tb
from typing import Any, TypeGuard

from puzzles.language import LANGUAGES, Language, tr

LONGEST_QUOTE = 40
MAX_ITEMS = 1_000_000


class PuzzleError(ValueError):
    """Input that the kit cannot use. The text names the cause and what to do.

    >>> try:
    ...     split_digits(-1)
    ... except PuzzleError as error:
    ...     print(error)
    The number is -1, which is too small. Use 0 or more.
    """

    def __init__(self, text: str, /, **values: object) -> None:
        """The text is translated and its {fields} are filled in, as `tr` does."""
        super().__init__(tr(text, **values))

    def _render_traceback_(self) -> list[str]:
        """What a notebook shows: the learner's own lines and the message, but none of the kit's."""
        lines = [
            f"----> {number} {linecache.getline(frame.f_code.co_filename, number).strip()}"
            for frame, number in walk_tb(self.__traceback__)
            if frame.f_globals.get("__name__") == "__main__"
        ]
        return [*dict.fromkeys(lines), f"{type(self).__name__}: {self}"]


class ShortRepr(reprlib.Repr):
    """Writes values briefly, even an int of thousands of digits, which Python refuses to write."""

    def repr_int(self, x: int, level: int) -> str:
        return tr("a huge number") if x.bit_length() > 1000 else super().repr_int(x, level)


def quoted(value: object, *, longest: int = LONGEST_QUOTE) -> str:
    """A value as a message shows it: on one line, and cut short when it is long.

    >>> print(quoted("o51"), quoted(1.5))
    "o51" 1.5
    """
    if isinstance(value, str):
        start = value[:longest]
        visible = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in start)
        return f'"{visible}"' if start == value else f'"{visible}..."'
    return ShortRepr().repr(value)


def is_whole(value: object) -> TypeGuard[int]:
    """Is this an int, Python's or NumPy's? True and False do not count."""
    return type(value) is int or (isinstance(value, Integral) and not isinstance(value, bool))


def whole_number(value: object, name: str, *, least: int = 0, most: int | None = None) -> int:
    """The argument called `name` as an int, or an error that says what it may be.

    >>> whole_number(12, "base", least=2, most=10)
    Traceback (most recent call last):
    puzzles.inputs.errors.PuzzleError: base is 12, which is over the limit. Use 10 or less.
    """
    if type(value) is int and least <= value <= (inf if most is None else most):
        return value  # nearly always so, and a scramble asks at every draw
    if not is_whole(value):
        problem = tr("{name} is {value}, a {kind}. Use a whole number (an int).")
    elif int(value) < least:
        problem = tr("{name} is {value}, which is too small. Use {least} or more.")
    elif most is not None and int(value) > most:
        problem = tr("{name} is {value}, which is over the limit. Use {most:,} or less.")
    else:
        return int(value)
    kind = type(value).__name__
    raise PuzzleError(problem, name=name, value=quoted(value), kind=kind, least=least, most=most)


def as_list(items: object, name: str, *, most: int = MAX_ITEMS) -> list[Any]:
    """The argument called `name` as a list, if it is a row of items in a definite order.

    >>> as_list(range(3), "digits")
    [0, 1, 2]
    """
    if isinstance(items, list | tuple) and len(items) <= most:
        return list(items)
    if isinstance(items, set | frozenset | Mapping):
        problem = tr("{name} is {value}, but the order matters here. Use a list, in [ ].")
    elif not is_collection(items):
        problem = tr("{name} is {value}, a {kind}. Use a list, in [ ].")
    else:
        listed = list(islice(items, most + 1))
        if len(listed) <= most:
            return listed
        problem = tr("{name} has too many items. Use {most:,} or fewer.")
    kind = type(items).__name__
    raise PuzzleError(problem, name=name, value=quoted(items), kind=kind, most=most)


def is_collection(value: object) -> TypeGuard[Iterable[Any]]:
    """Can a for loop take items out of this? Text does not count."""
    is_iterable = isinstance(value, Iterable) and getattr(value, "ndim", None) != 0
    return is_iterable and not isinstance(value, str)


def true_or_false(value: object, name: str) -> bool:
    """The argument called `name` as a bool. Python itself would take "False" and "no" for True."""
    if is_collection(value) or value not in (True, False):
        raise PuzzleError("{name} is {value}. Use True or False.", name=name, value=quoted(value))
    return bool(value)


def require_function(value: object, name: str, *takes: str) -> None:
    """Refuse an argument that is not a function, or that cannot take the arguments named."""
    if not callable(value):
        message = tr("{name} is {value}. Give a function's name, with no quotes or brackets.")
        raise PuzzleError(message, name=name, value=quoted(value))
    if takes and not can_take(value, len(takes)):
        message = tr("{name} is {value}. Give a function that takes ({arguments}).")
        called = getattr(value, "__name__", None) or quoted(value)
        raise PuzzleError(message, name=name, value=called, arguments=", ".join(takes))


def can_take(function: Callable[..., object], count: int) -> bool:
    """Can it be called with this many arguments?"""
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except ValueError:  # some built-in functions do not say what they take
        pass
    except TypeError:
        return False
    return True


def known_language(code: object) -> Language:
    """The language with this code, such as "ja"."""
    if not isinstance(code, str) or code not in LANGUAGES:
        message = tr("There is no language {name}. Choose one of {codes}.")
        raise PuzzleError(message, name=quoted(code), codes=", ".join(map(quoted, LANGUAGES)))
    return LANGUAGES[code]
