"""The kinds of result that an exercise can ask for, and the many ways to spell each."""

from collections.abc import Callable
from typing import Any, NamedTuple

from puzzles.board import Board
from puzzles.guard.returned_values import Unreadable, in_order, plain
from puzzles.judging import Score


class ResultKind(NamedTuple):
    """A kind of result. `fits` looks at its plain form, and `tidy` gives its usual spelling."""

    request: str = ""  # a sentence about {name}, for an answer that does not fit
    fits: Callable[[Any], bool] = lambda value: not isinstance(value, Unreadable)
    tidy: Callable[[Any], object] | None = None
    any_order: bool = False
    draw: Callable[[Any], object] = lambda value: value  # what stands for it

    def read(self, answer: object) -> Any:
        value = plain(answer)
        return in_order(value) if self.any_order and isinstance(value, tuple | frozenset) else value

    def shown(self, answer: Any) -> object:
        value = self.read(answer)
        return self.tidy(value) if self.tidy and self.fits(value) else answer


def all_of(kind: ResultKind, *, count: int | None = None) -> Callable[[Any], bool]:
    """The test for a list of that kind: of any length, unless `count` is given."""
    return lambda v: isinstance(v, tuple) and count in (None, len(v)) and all(map(kind.fits, v))


NUMBER = ResultKind(
    "{name} should return one whole number.",
    lambda value: isinstance(value, int | float),
    plain,
)
TRUTH = ResultKind("{name} should return True or False.", lambda v: v in (0, 1), plain)
NUMBERS = ResultKind("{name} should return a list of numbers.", all_of(NUMBER), list)
THREE_NUMBERS = ResultKind(
    "{name} should return three whole numbers, with commas between them.",
    all_of(NUMBER, count=3),
    tuple,
)
SCORE = ResultKind(
    "{name} should return three whole numbers: (hits, nears, misses).",
    THREE_NUMBERS.fits,
    Score._make,
)
BOARD = ResultKind(
    "{name} should return a Board.",
    lambda value: isinstance(value, tuple) and value[:1] == (Board,),
)
BOARDS = ResultKind(
    "{name} should return a list of Boards.",
    all_of(BOARD),
    lambda boards: [Board.from_tiles(*parts) for _, parts in boards],
    any_order=True,
)
