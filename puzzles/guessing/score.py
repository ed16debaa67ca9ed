"""The score that a guess gets."""

from collections.abc import Mapping, Set
from contextlib import suppress
from typing import NamedTuple

from puzzles.errors import PuzzleError, is_collection, quoted
from puzzles.language import tr


class Score(NamedTuple):
    """Counts of ○ (right digit, right place), △ (right digit, other place) and × (neither).

    >>> Score(hits=2, nears=0, misses=1)
    ○2 △0 ×1
    """

    hits: int
    nears: int
    misses: int

    def __repr__(self) -> str:
        return f"○{self.hits} △{self.nears} ×{self.misses}"


def as_score(answer: object) -> Score:
    """Three whole numbers in order, as a Score. As with Python's ==, 3.0 is 3 and True is 1.

    >>> as_score([1, 0.0, 2])
    ○1 △0 ×2
    """
    if is_collection(answer) and not isinstance(answer, Mapping | Set):
        with suppress(TypeError, ValueError, ArithmeticError):
            hits, nears, misses = answer
            score = Score(int(hits), int(nears), int(misses))
            if list(score) == [hits, nears, misses]:
                return score
    raise PuzzleError(
        tr(
            "{value} is not a score. A score is three whole numbers: (hits, nears, misses).",
            value=quoted(answer),
        )
    )
