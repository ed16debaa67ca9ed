"""Three ways to score a guess. The first two have a bug."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from puzzles.inputs import codes
from puzzles.inputs.codes import Code, checked_codes

Judge = Callable[[Any, Any], Sequence[int]]  # a game gives it two tuples of digits, or two words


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
    """What somebody else's judge gave, such as [1, 0, 2], as a Score."""
    return Score(*codes.read_score(answer))


def judge_by_secret(secret: Code, guess: Code) -> Score:
    """The first judge. It loops over the secret.

    >>> judge_by_secret("969", "960")
    ○2 △1 ×0

    It can be wrong when the secret repeats a digit.
    """
    secret, guess = checked_codes(secret, guess)
    hits = nears = misses = 0
    for index in range(len(secret)):
        if secret[index] == guess[index]:
            hits += 1
        elif secret[index] in guess:
            nears += 1
        else:
            misses += 1
    return Score(hits, nears, misses)


def judge_by_guess(secret: Code, guess: Code) -> Score:
    """The second judge. It loops over the guess.

    >>> judge_by_guess("960", "969")
    ○2 △1 ×0

    It can be wrong when the guess repeats a digit.
    """
    secret, guess = checked_codes(secret, guess)
    hits = nears = misses = 0
    for index in range(len(guess)):
        if guess[index] == secret[index]:
            hits += 1
        elif guess[index] in secret:
            nears += 1
        else:
            misses += 1
    return Score(hits, nears, misses)


def judge(secret: Code, guess: Code) -> Score:
    """The right judge. Each digit is matched at most once.

    >>> judge("969", "960")
    ○2 △0 ×1
    >>> judge((0, 0, 1), (1, 1, 0))
    ○0 △2 ×1
    >>> judge("level", "hello")
    ○1 △2 ×2
    """
    secret, guess = checked_codes(secret, guess)
    hits = 0
    secret_left, guess_left = [], []
    for index in range(len(guess)):
        if guess[index] == secret[index]:
            hits += 1
        else:
            secret_left.append(secret[index])
            guess_left.append(guess[index])

    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            nears += 1
            secret_left.remove(digit)
    return Score(hits, nears, len(guess) - hits - nears)
