"""The right score of every pair of codes at once: the NumPy twin of `judge`."""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from puzzles.guessing.digits import Digits
from puzzles.guessing.score import Score

ROWS_AT_ONCE = 100  # keeps the working arrays small beside a table of 10,000 codes


def all_codes(length: int, base: int) -> list[Digits]:
    """Every code, smallest first, so that a code's index is its value."""
    return list(product(range(base), repeat=length))


def pack(score: Score, length: int) -> int:
    """A score as the one small number that the table holds."""
    return score.hits * (length + 1) + score.nears


def unpack(packed: int, length: int) -> Score:
    """The opposite of `pack`.

    >>> unpack(pack(Score(1, 2, 0), 3), 3)
    ○1 △2 ×0
    """
    hits, nears = divmod(int(packed), length + 1)
    return Score(hits, nears, length - hits - nears)


@lru_cache(maxsize=2)
def score_table(length: int, base: int) -> NDArray[np.uint8]:
    """Packed scores, with a row for each secret and a column for each guess."""
    codes = np.array(all_codes(length, base), dtype=np.uint8)
    places = codes.T.copy()
    copies = np.array([(codes == digit).sum(axis=1) for digit in range(base)], dtype=np.uint8)
    table = np.zeros((len(codes), len(codes)), dtype=np.uint8)
    for start in range(0, len(codes), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        # A digit is matched as often as the code with fewer copies has it. Matches are
        # hits + nears, so adding `length` more for each hit gives the packed score.
        for of_one_digit in copies:
            table[rows] += np.minimum.outer(of_one_digit[rows], of_one_digit)
        for place in places:
            table[rows] += np.equal.outer(place[rows], place) * np.uint8(length)
    table.flags.writeable = False  # the cache shares it
    return table
