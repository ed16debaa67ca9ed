"""The kinds of result that an exercise can ask for, and the many ways to spell each."""

from collections.abc import Callable
from typing import Any, NamedTuple

from puzzles.guard.returned_values import Unreadable, in_order, plain
from puzzles.guessing.score import Score
from puzzles.language import translatable
from puzzles.practice.show import drawing
from puzzles.practice.show.cards import Part
from puzzles.sliding.board import Board


class Result(NamedTuple):
    """A kind of result. `fits` looks at its plain form, and `tidy` gives its usual spelling."""

    request: str = ""  # a sentence about {name}, for an answer that does not fit
    fits: Callable[[Any], bool] = lambda value: not isinstance(value, Unreadable)
    tidy: Callable[[Any], object] | None = None
    any_order: bool = False
    draw: Callable[[Any], Part] = drawing.draw

    def read(self, answer: object) -> Any:
        value = plain(answer)
        return in_order(value) if self.any_order and isinstance(value, tuple | frozenset) else value

    def shown(self, answer: Any) -> object:
        value = self.read(answer)
        return self.tidy(value) if self.tidy and self.fits(value) else answer


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _all(fits: Callable[[Any], bool]) -> Callable[[Any], bool]:
    return lambda value: isinstance(value, tuple) and all(map(fits, value))


def _is_triple(value: Any) -> bool:
    return _all(_is_number)(value) and len(value) == 3


def _is_board(value: Any) -> bool:
    return isinstance(value, tuple) and value[:1] == (Board,)


NUMBER = Result(translatable("{name} should return one whole number."), _is_number, plain)
TRUTH = Result(translatable("{name} should return True or False."), lambda v: v in (0, 1), plain)
NUMBERS = Result(translatable("{name} should return a list of numbers."), _all(_is_number), list)
THREE_NUMBERS = Result(
    translatable("{name} should return three whole numbers, with commas between them."),
    _is_triple,
    tuple,
)
SCORE = Result(
    translatable("{name} should return three whole numbers: (hits, nears, misses)."),
    _is_triple,
    Score._make,
)
CODES = Result(
    translatable("{name} should return a list of codes, like [(0, 5, 1), (3, 0, 3)]."),
    _all(_is_triple),
    list,
    any_order=True,
    draw=drawing.code_list,
)
BOARD = Result(translatable("{name} should return a Board."), _is_board)
BOARDS = Result(
    translatable("{name} should return a list of Boards."),
    _all(_is_board),
    lambda boards: [Board.from_tiles(*parts) for _, parts in boards],
    any_order=True,
)
