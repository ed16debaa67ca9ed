"""All 1,000,000 pairs of three-digit codes, a secret at a time, to try a learner's judge on."""

from collections.abc import Iterator
from itertools import repeat

import numpy as np

from puzzles.guessing.digits import Digits
from puzzles.guessing.score import Score
from puzzles.guessing.score_table import all_codes, score_table, unpack

CODES = all_codes(3, 10)


def pairs_by_secret() -> Iterator[tuple[list[tuple[Digits, Digits]], list[Score]]]:
    """For each secret, smallest first: its 1,000 (secret, guess) pairs and their right scores.

    >>> pairs, scores = next(pairs_by_secret())
    >>> pairs[51], scores[51]
    (((0, 0, 0), (0, 5, 1)), ○1 △0 ×2)
    """
    table = score_table(3, 10)
    scores = np.fromiter((unpack(packed, 3) for packed in range(table.max() + 1)), dtype=object)
    for secret, row in zip(CODES, table, strict=True):
        yield list(zip(repeat(secret), CODES)), scores[row].tolist()
