"""The right score of every pair of codes at once, and choosing a guess by those scores.

A guess splits the possible secrets into parts, one for each score. Small parts are good news.
Codes are named here by their value, which is their row in the table.
"""

from decimal import Context
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from puzzles.digits import all_codes, join_digits
from puzzles.inputs.codes import Digits
from puzzles.judging import Score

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


_score_row = lru_cache(maxsize=64)(score_rows)  # each turn of a game goes over its guesses again


def still_possible(history: list[tuple[Digits, Score]], length: int, base: int) -> list[int]:
    """The secrets that fit the history under the right judge, smallest first."""
    secrets = np.arange(base**length)
    for guess, score in history:
        if min(score) < 0 or sum(score) != length:  # packing would hide such a fault
            return []
        scores = _score_row(join_digits(guess, base=base), length, base)[secrets]
        secrets = secrets[scores == pack(score, length)]
    return list(secrets.tolist())


def split_by_score(
    secrets: list[int], guess: int, length: int, base: int
) -> dict[Score, list[int]]:
    """The parts that one guess makes."""
    parts: dict[int, list[int]] = {}
    scores = score_table(length, base)[:, guess][secrets].tolist()
    for secret, packed in zip(secrets, scores, strict=True):
        parts.setdefault(packed, []).append(secret)
    return {unpack(packed, length): part for packed, part in parts.items()}


def best_guess(strategy: str, secrets: list[int], length: int, base: int) -> int:
    """The strategy's choice. Ties go to a code that is still possible, then to the smallest."""
    if strategy == "first" or len(secrets) <= 2:  # of two secrets, either one splits them fully
        return secrets[0]
    sizes = part_sizes(secrets, length, base)
    if strategy == "minimax":
        cost = sizes.max(axis=0)
    elif strategy == "most_parts":
        cost = -np.count_nonzero(sizes, axis=0)
    else:  # the most entropy is the least total of size * log(size)
        cost = size_times_log(base**length)[sizes].sum(axis=0)
    best_possible = secrets[cost[secrets].argmin()]  # argmin gives the first of equals
    return int(best_possible if cost[best_possible] == cost.min() else cost.argmin())


def part_sizes(secrets: list[int], length: int, base: int) -> NDArray[np.intp]:
    """How many of the secrets give each packed score (the row) to each guess (the column)."""
    table = score_table(length, base)
    scores, guesses = length * (length + 1) + 1, len(table)
    sizes = np.zeros(scores * guesses, dtype=np.intp)
    for start in range(0, len(secrets), ROWS_AT_ONCE):
        packed = table[secrets[start : start + ROWS_AT_ONCE]].astype(np.intp)
        sizes += np.bincount((packed * guesses + np.arange(guesses)).ravel(), minlength=len(sizes))
    return sizes.reshape(scores, guesses)


@lru_cache(maxsize=2)
def size_times_log(largest: int) -> NDArray[np.int64]:
    """size * log(size) for each size up to the largest, in whole millionths of millionths.

    With floats, rounding would decide between two guesses that really tie. Here only the logs of
    primes are rounded, and the rest are sums of those, so log(6) is exactly log(2) + log(3).
    """
    logs = np.zeros(largest + 1, dtype=np.int64)
    exact = Context(prec=20)  # unlike math.log, the same to the last digit on every machine
    for number in range(2, largest + 1):
        if logs[number] == 0:  # no smaller prime divides it
            log = int(exact.scaleb(exact.ln(number), 12))
            power = number
            while power <= largest:
                logs[power::power] += log
                power *= number
    return logs * np.arange(largest + 1)
