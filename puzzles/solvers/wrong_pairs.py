"""Finding which of the 1,000,000 pairs of a secret and a guess a judge scores wrongly."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from puzzles.guard.calls import call_text, guarding, unready
from puzzles.guard.problems import error_for
from puzzles.guard.returned_values import plain
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError
from puzzles.judging import Score, as_score, judge_by_guess, judge_by_secret
from puzzles.judging import judge as right_judge
from puzzles.solvers.strategies import CODES, pairs_by_secret

Pairs = NDArray[np.bool_]  # a row for each secret, and a column for each guess


def wrong_pairs(judge: Function, report: Callable[[float], None] = lambda share: None) -> Pairs:
    """True where the judge is wrong. `report` is told what share of the work is done."""
    wrong = np.zeros((len(CODES), len(CODES)), dtype=bool)
    if judge is right_judge:
        return wrong
    if judge is judge_by_secret or judge is judge_by_guess:
        # The first is wrong just when the guess has a digit of which the secret has more copies.
        for copies in np.array([[code.count(digit) for code in CODES] for digit in range(10)]):
            wrong |= np.greater.outer(copies, copies) & (copies > 0)
        return wrong if judge is judge_by_secret else wrong.T
    if problem := unready(judge, 2):
        raise error_for(problem)
    with guarding(judge) as guard:
        for secret, (pairs, scores) in enumerate(pairs_by_secret()):
            place, call = guard.sweep(pairs, scores, partial(_mark, wrong[secret], scores))
            if place < len(pairs):
                if problem := guard.problem_with(call):
                    raise error_for(problem, call_text(judge, pairs[place]))
                as_score(plain(call.answer))  # it raises, and says why
            report((secret + 1) / len(CODES))
    return wrong


def _mark(row: NDArray[np.bool_], scores: list[Score], place: int, answer: object) -> bool:
    try:
        row[place] = as_score(plain(answer)) != scores[place]
    except PuzzleError:
        return False
    return True
