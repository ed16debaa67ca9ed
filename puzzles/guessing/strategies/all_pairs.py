"""All 1,000,000 pairs of three-digit codes, a secret at a time, to try a learner's judge on."""

from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any

from puzzles.guessing.digits import Digits
from puzzles.guessing.reading.codes import all_codes
from puzzles.guessing.score import Score

CODES = all_codes(3, 10)


class Pairs(Sequence[tuple[Digits, Digits]]):
    """One secret beside each guess. Storing the pairs would add a tenth to a check's time."""

    def __init__(self, secret: Digits, guesses: list[Digits]) -> None:
        self._secret, self._guesses = secret, guesses

    def __len__(self) -> int:
        return len(self._guesses)

    def __iter__(self) -> Iterator[tuple[Digits, Digits]]:
        return zip(repeat(self._secret), self._guesses)

    def __getitem__(self, index: int | slice) -> Any:
        if isinstance(index, slice):
            return Pairs(self._secret, self._guesses[index])
        return self._secret, self._guesses[index]


def pairs_by_secret() -> Iterator[tuple[Pairs, list[Score]]]:
    """For each secret, smallest first: its 1,000 (secret, guess) pairs and their right scores.

    >>> pairs, scores = next(pairs_by_secret())
    >>> pairs[51], scores[51]
    (((0, 0, 0), (0, 5, 1)), ○1 △0 ×2)
    """
    import numpy as np  # only now, so that the other exercises load without it

    from puzzles.guessing.strategies.score_table import score_table, unpack

    table = score_table(3, 10)
    scores = np.fromiter((unpack(packed, 3) for packed in range(table.max() + 1)), dtype=object)
    for secret, row in zip(CODES, table, strict=True):
        yield Pairs(secret, CODES), scores.take(row).tolist()
