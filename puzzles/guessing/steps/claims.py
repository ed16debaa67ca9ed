"""The steps that each judge takes: which digit claims which."""

from typing import NamedTuple

from puzzles.errors import PuzzleError, quoted
from puzzles.guessing.digits import Digits
from puzzles.guessing.judges import Judge, judge_by_guess, judge_by_secret
from puzzles.guessing.judges import judge as right_judge
from puzzles.guessing.score import Score
from puzzles.language import tr

HIT, NEAR, MISS = "○", "△", "×"


class Claim(NamedTuple):
    """One digit's turn. It is on the side that the judge walks, and its partner is on the other."""

    mark: str
    place: int
    partner: int | None = None
    taken: bool = False  # the partner belongs to another digit too: this is the bug


def claims(secret: Digits, guess: Digits, judge: Judge) -> list[Claim]:
    """The judge's claims, in the order that it makes them.

    >>> claims((9, 6, 9), (9, 6, 0), judge_by_secret)[-1]
    Claim(mark='△', place=2, partner=0, taken=True)
    """
    if judge is judge_by_secret:
        return _walk(secret, guess, may_share=True)
    if judge is judge_by_guess:
        return _walk(guess, secret, may_share=True)
    if judge is right_judge:
        return sorted(_walk(guess, secret, may_share=False), key=lambda claim: claim.mark != HIT)
    raise PuzzleError(
        tr(
            "The steps of {judge} are not known. Use one of the kit's three judges "
            "(from puzzles import judge, judge_by_secret, judge_by_guess). To try a judge of your "
            "own, give it to GuessingBoard (from puzzles.widgets import GuessingBoard).",
            judge=quoted(getattr(judge, "__name__", judge)),
        )
    )


def score_of(made: list[Claim]) -> Score:
    """The score that these claims add up to."""
    marks = [claim.mark for claim in made]
    return Score(marks.count(HIT), marks.count(NEAR), marks.count(MISS))


def _walk(walked: Digits, other: Digits, *, may_share: bool) -> list[Claim]:
    free = [place for place, digit in enumerate(other) if digit != walked[place]]
    made = []
    for place, digit in enumerate(walked):
        partners = [partner for partner in free if other[partner] == digit]
        if digit == other[place]:
            made.append(Claim(HIT, place, place))
        elif partners:
            free.remove(partners[0])
            made.append(Claim(NEAR, place, partners[0]))
        elif may_share and digit in other:
            made.append(Claim(NEAR, place, other.index(digit), taken=True))
        else:
            made.append(Claim(MISS, place))
    return made
