"""The right score of every pair of codes at once: the NumPy twin of `judge`."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzles.guessing.reading.codes import all_codes
from puzzles.guessing.score import Score

ROWS_AT_ONCE = 100  # keeps the working arrays small beside a table of 10,000 codes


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
    table = np.empty((base**length, base**length), dtype=np.uint8)
    for start in range(0, len(table), ROWS_AT_ONCE):
        rows = slice(start, start + ROWS_AT_ONCE)
        table[rows] = score_rows(rows, length, base)
    table.flags.writeable = False  # the cache shares it
    return table


def score_rows(rows: int | slice, length: int, base: int) -> NDArray[np.uint8]:
    """One row of the table, or several. The table is symmetrical, so a row is a column too."""
    places, copies = _places_and_copies(length, base)
    # A digit is matched as often as the code with fewer copies has it. Matches are hits + nears,
    # so adding `length` more for each hit gives the packed score.
    matches = sum(np.minimum.outer(of_a_digit[rows], of_a_digit) for of_a_digit in copies)
    hits = sum(np.equal.outer(place[rows], place).view(np.uint8) for place in places)
    return np.asarray(matches + length * hits)


@lru_cache(maxsize=2)
def _places_and_copies(length: int, base: int) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """[place, code]: the digit in that place. [digit, code]: how often the code has that digit."""
    places = np.array(all_codes(length, base), dtype=np.uint8).T.copy()
    copies = [(places == digit).sum(axis=0) for digit in range(base)]
    return places, np.array(copies, dtype=np.uint8)
