"""The kinds of result that exercises ask for, and the many ways to spell each."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice
from numbers import Integral, Real
from typing import Any

import numpy as np

from puzzles.guessing.score import Score
from puzzles.language import translatable
from puzzles.sliding.board import Board

MOST_ITEMS = 10_000  # far more than any right answer holds
DEEPEST = 3


@dataclass(frozen=True)
class Unreadable:
    """Stands for an object that no exercise asks for. Its own methods are never called."""

    kind: str

    def __repr__(self) -> str:
        return f"<{self.kind}>"


@dataclass(frozen=True)
class Result:
    """A kind of result. `tidy` gives every spelling of a value that `fits` the same form."""

    request: str  # a sentence about {name}
    fits: Callable[[Any], bool]
    tidy: Callable[[Any], object] = lambda value: value
    any_order: bool = False

    def read(self, answer: object) -> Any:
        if self.any_order and isinstance(answer, set | frozenset):
            answer = tuple(answer)
        value: Any = plain(answer)
        if not self.fits(value):
            return value
        return self.tidy(sorted(value, key=repr) if self.any_order else value)


def plain(value: object, *, depth: int = DEEPEST) -> object:
    """The value in Python's simplest types, with a tuple for every kind of sequence.

    >>> plain([np.int64(4), np.array([5, 6]), {7: 8}])
    (4, (5, 6), <dict>)
    """
    if isinstance(value, np.ndarray | np.generic):
        value = value.tolist()
    if value is None or value is ... or type(value) in (int, bool, float, str, Board):
        return value
    if isinstance(value, Real):
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, tuple | list | deque | range) and depth > 0:
        return tuple([plain(item, depth=depth - 1) for item in islice(value, MOST_ITEMS)])
    return Unreadable(type(value).__name__)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _are_numbers(value: object) -> bool:
    return isinstance(value, tuple | list) and all(map(_is_number, value))


def _is_triple(value: Any) -> bool:
    return _are_numbers(value) and len(value) == 3


def _all_of(fits: Callable[[object], bool]) -> Callable[[object], bool]:
    return lambda value: isinstance(value, tuple | list) and all(map(fits, value))


NUMBER = Result(translatable("{name} should return one whole number."), _is_number)
THREE_NUMBERS = Result(
    translatable("{name} should return three whole numbers, with commas between them."), _is_triple
)
SCORE = Result(
    translatable("{name} should return three whole numbers: (hits, nears, misses)."),
    _is_triple,
    Score._make,
)
TRUTH = Result(
    translatable("{name} should return True or False."),
    lambda value: _is_number(value) and value in (0, 1),
)
NUMBERS = Result(translatable("{name} should return a list of numbers."), _are_numbers, list)
CODES = Result(
    translatable("{name} should return a list of codes, like [(0, 5, 1), (3, 0, 3)]."),
    _all_of(_is_triple),
    any_order=True,
)
BOARD = Result(translatable("{name} should return a Board."), lambda value: type(value) is Board)
BOARDS = Result(
    translatable("{name} should return a list of Boards."), _all_of(BOARD.fits), any_order=True
)
