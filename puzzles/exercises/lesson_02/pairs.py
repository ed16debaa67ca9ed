"""The inputs that lesson 2's functions are tried on: pairs of codes, and their leftovers."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from puzzles.exercises.lesson_02.models import hits, leftovers, matched
from puzzles.guard.calls import Case
from puzzles.practice.define.definitions import SolvedCases, Sweep
from puzzles.solvers.strategies import CODES, Pairs, pairs_by_secret

_OTHER_DIGITS = (7, 4, 9, 0, 2, 5)


@cache
def patterns() -> list[Case]:
    """One pair for each of the 203 ways in which six digits can be equal, and then again.

    The second time round uses other digits, to expose a judge that cares which digit is which.
    """
    rows: list[tuple[int, ...]] = [(0,)]
    for _ in range(5):
        rows = [(*row, digit) for row in rows for digit in range(max(row) + 2)]
    rows += [tuple(_OTHER_DIGITS[digit] for digit in row) for row in rows]
    return [(row[:3], row[3:]) for row in rows]


def leftover_patterns() -> list[Case]:
    return [(leftovers(secret, guess), leftovers(guess, secret)) for secret, guess in patterns()]


def _hit_batches() -> Iterator[SolvedCases]:
    for pairs, scores in pairs_by_secret():
        yield pairs, [score[0] for score in scores]


def _leftover_batches() -> Iterator[SolvedCases]:
    for code in CODES:
        # For each place, what is kept of it against each of the ten digits that may face it.
        kept = [[() if digit == facing else (digit,) for facing in range(10)] for digit in code]
        yield Pairs(code, CODES), [a + b + c for a, b, c in product(*kept)]


def _near_batches() -> Iterator[SolvedCases]:
    """Leftovers never agree in a place, or that digit would have been a ○."""
    for length in range(3):
        lists: Sequence[list[int]] = [list(each) for each in product(range(10), repeat=length)]
        cases = [(one, other) for one in lists for other in lists if hits(one, other) == 0]
        yield cases, [matched(*case) for case in cases]
    lists = [list(code) for code in CODES]
    for secret, (_, scores) in zip(lists, pairs_by_secret(), strict=True):
        cases = [
            (secret, guess) for guess, score in zip(lists, scores, strict=True) if not score[0]
        ]
        yield cases, [score[1] for score in scores if not score[0]]


SCORES = Sweep(len(CODES) ** 2, pairs_by_secret)
HITS = Sweep(len(CODES) ** 2, _hit_batches)
LEFTOVERS = Sweep(len(CODES) ** 2, _leftover_batches)
NEARS = Sweep(sum((10 * 9) ** length for length in range(4)), _near_batches, changeable=True)
