"""The score that a guess gets."""

from collections.abc import Iterable, Mapping, Set
from typing import NamedTuple

from puzzles.errors import PuzzleError, is_whole, quoted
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
    """Three whole numbers in a tuple, list or array, as a Score.

    >>> as_score([1, 0, 2])
    ○1 △0 ×2
    """
    if isinstance(answer, Iterable) and not isinstance(answer, Mapping | Set):
        try:
            hits, nears, misses = answer
        except (TypeError, ValueError):
            pass
        else:
            if is_whole(hits) and is_whole(nears) and is_whole(misses):
                return Score(int(hits), int(nears), int(misses))
    raise PuzzleError(
        tr(
            "{value} is not a score. A score is three whole numbers: (hits, nears, misses).",
            value=quoted(answer),
        )
    )
