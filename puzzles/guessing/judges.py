"""Three ways to score a guess: two with a bug, and the right one."""

from collections.abc import Callable, Sequence

from puzzles.guessing.digits import Digits
from puzzles.guessing.reading.codes import Code, checks_the_codes
from puzzles.guessing.score import Score

Judge = Callable[[Digits, Digits], Sequence[int]]


@checks_the_codes
def judge_by_secret(secret: Code, guess: Code) -> Score:
    """The first judge. It walks over the secret.

    It can be wrong when the secret repeats a digit.

    >>> judge_by_secret("969", "960")
    ○2 △1 ×0
    """
    hits = nears = misses = 0
    for place in range(len(secret)):
        if secret[place] == guess[place]:
            hits += 1
        elif secret[place] in guess:
            nears += 1
        else:
            misses += 1
    return Score(hits, nears, misses)


@checks_the_codes
def judge_by_guess(secret: Code, guess: Code) -> Score:
    """The second judge. It walks over the guess.

    It can be wrong when the guess repeats a digit.

    >>> judge_by_guess("960", "969")
    ○2 △1 ×0
    """
    hits = nears = misses = 0
    for place in range(len(guess)):
        if guess[place] == secret[place]:
            hits += 1
        elif guess[place] in secret:
            nears += 1
        else:
            misses += 1
    return Score(hits, nears, misses)


@checks_the_codes
def judge(secret: Code, guess: Code) -> Score:
    """The right judge. Each digit is matched at most once.

    >>> judge("969", "960")
    ○2 △0 ×1
    >>> judge((0, 0, 1), (1, 1, 0))
    ○0 △2 ×1
    """
    hits = 0
    secret_left, guess_left = [], []
    for place in range(len(secret)):
        if secret[place] == guess[place]:
            hits += 1
        else:
            secret_left.append(secret[place])
            guess_left.append(guess[place])

    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            nears += 1
            secret_left.remove(digit)
    return Score(hits, nears, len(secret) - hits - nears)
