"""Fix the scoreboard."""

# ruff: noqa: SIM113 (beginners read the starter and the solution)

from collections.abc import Sequence
from functools import partial
from itertools import combinations, product
from typing import Any

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import code_like, in_a_loop
from puzzles.exercises.lesson_07.my_turn import my_turn
from puzzles.guard.calls import Case

ATTEMPTS, HITS, NEARS, MISSES = range(4)  # the columns
_SOME_COUNTS = [some for n in (1, 2, 3) for some in combinations((HITS, NEARS, MISSES), n)]


def _adding_up(columns: set[int], secret: Sequence[int], guesses: Sequence[str]) -> list[Any]:
    """The rows, when only these columns are carried from one guess to the next."""
    rows: list[tuple[int, ...]] = [(0, 0, 0, 0)]
    for text in guesses:
        new = enumerate((1, *my_turn(secret, text)))
        rows.append(tuple(n + rows[-1][column] * (column in columns) for column, n in new))
    return rows[1:]


def _games() -> list[Case]:
    texts = ["145", "312", "123", "051", "303"]
    short: list[Case] = [
        (secret, list(guesses))
        for count in (1, 2, 3)
        for secret in ([1, 2, 3], [3, 0, 3])
        for guesses in product(texts, repeat=count)
    ]
    long = [([0, 0, 7], [f"{77 * turn:03}" for turn in range(count)]) for count in (4, 7, 12)]
    return [*short, *long]


def starter(secret, guesses):
    rows = []
    attempts = 0
    hits = 0
    nears = 0
    misses = 0
    for text in guesses:
        score = my_turn(secret, text)
        attempts += 1
        hits += score[0]
        nears += score[1]
        misses += score[2]
        rows.append((attempts, hits, nears, misses))
    return rows


@exercise(
    hints=[
        "The first row is right. What do the variables hold when the second guess begins?",
        "Which variables describe the whole game, and which describe just one guess?",
        "Set `hits`, `nears` and `misses` to 0 at the top of the loop. Leave `attempts` alone.",
    ],
    explanation="Each row shows the score of one guess alone.",
    afterwards="The attempts belong to the whole game, so they start at 0 once. "
    "The three counts belong to one guess, so they start again for every guess.",
    starter=starter,
    cases=_games,
    keeps_arguments=True,
    returns=results.ResultKind(
        "{name} should return a list of rows: (attempts, hits, nears, misses).",
        results.all_of(results.ResultKind(fits=results.all_of(results.NUMBER, count=4))),
        list,
    ),
    mistakes=[
        Mistake(
            "counts_not_reset",
            "counts not reset",
            "A count still holds the marks of earlier guesses. "
            "Each of ○, △ and × has to start from 0 for every guess.",
            *[partial(_adding_up, {ATTEMPTS, *counts}) for counts in _SOME_COUNTS],
        ),
        Mistake(
            "attempts_reset_too",
            "attempts reset too",
            "Every guess is now attempt 1. The attempts are counted over the whole game, "
            "so set them to 0 only once, before the loop.",
            partial(_adding_up, set()),
            sign=in_a_loop(code_like(r".*\battempts\b.* = \(?0.*")),
        ),
    ],
)
def my_scoreboard(secret, guesses):
    rows = []
    attempts = 0
    for text in guesses:
        hits = 0
        nears = 0
        misses = 0
        score = my_turn(secret, text)
        attempts += 1
        hits += score[0]
        nears += score[1]
        misses += score[2]
        rows.append((attempts, hits, nears, misses))
    return rows
