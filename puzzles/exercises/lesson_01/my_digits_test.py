"""Lesson 1: write a test that can fail."""

from puzzles.exercises.suspects import LineUp, Suspect
from puzzles.language import translatable
from puzzles.practice import Mistake, exercise
from puzzles.practice.define import results
from puzzles.practice.define.mistakes import RETURN_IN_LOOP

NUMBERS = range(1000)


def _by_remainder(n):
    return (n // 100, n // 10 % 10, n % 10)


def _with_the_rest(n, hundreds, tens):
    return (hundreds, tens, n - (100 * hundreds + 10 * tens))


def _by_subtracting(n, hundreds):
    return _with_the_rest(n, hundreds, n // 10 - 10 * hundreds)


SUSPECTS = LineUp(
    Suspect("by_remainder", _by_remainder, translatable("It uses `//` and `%`.")),
    Suspect(
        "by_subtracting",
        lambda n: _by_subtracting(n, n // 100),
        translatable("It divides and subtracts."),
    ),
    Suspect(
        "one_too_many",
        lambda n: _by_remainder((n + 1) % 1000),
        translatable("It gives the digits of the next number."),
        wrong_on=(456,),
    ),
    Suspect(
        "slipped_digits",
        lambda n: _with_the_rest(n, n // 100, n // 100 // 10 - 10 * (n // 100)),
        translatable("It takes the tens from the hundreds digit."),
        wrong_on=(456,),
    ),
    Suspect(
        "no_tens",
        lambda n: _with_the_rest(n, n // 100, 0),
        translatable("It leaves the tens in with the ones."),
        wrong_on=(456,),
    ),
    Suspect(
        "rounds_up",
        lambda n: _by_subtracting(n, min(9, round(n / 100))),
        translatable("It rounds the hundreds, and the tens make up for it."),
        wrong_on=(499,),
    ),
    Suspect(
        "late_hundred",
        lambda n: _by_subtracting(n, n // 100 if n > 100 else 0),
        translatable("It looks for hundreds only in numbers above 100."),
        wrong_on=(100,),
    ),
    Suspect(
        "stops_short",
        lambda n: _by_remainder(n % 999),
        translatable("It is right for every number but the largest."),
        wrong_on=(999,),
    ),
)


def _adds_up(split, numbers=NUMBERS):
    return all(_with_the_rest(n, *split(n)[:2]) == split(n) for n in numbers)


def _in_range(split):
    return all(0 <= digit <= 9 for n in NUMBERS for digit in split(n))


@exercise(
    number=4,
    hints=[
        "Start with a copy of the lines inside `adds_up`, and see which bug gets through.",
        "`(4, -40, 456)` adds up to 456. What is the smallest that a digit can be, "
        "and what is the largest?",
        "Inside the loop, add `if tens < 0 or tens > 9:` with `return False` under it. "
        "Do the same for the ones.",
    ],
    explanation="One wrong answer is enough for False. True must wait until the loop has ended.",
    afterwards="The digits must add up to the number, and each must be from 0 to 9. Only the "
    "right digits do both, so a test can check those two things without knowing the answers.",
    cases=SUSPECTS.cases,
    returns=results.TRUTH,
    draw=SUSPECTS.draw,
    message=SUSPECTS.message,
    mistakes=[
        Mistake(
            "only_the_sum_tested",
            "only the sum is tested",
            "These three numbers add up, but look at each one. Could it be a digit?",
            _adds_up,
        ),
        Mistake(
            "sum_not_tested",
            "the sum is not tested",
            "These are all digits, but of another number. Check that they add up to `n` too.",
            _in_range,
        ),
        RETURN_IN_LOOP(lambda split: _adds_up(split, [0])),
        *SUSPECTS.mistakes(),
    ],
)
def my_digits_test(split):
    """Write a test for digits."""
    for n in range(1000):
        hundreds, tens, ones = split(n)
        if 100 * hundreds + 10 * tens + ones != n:
            return False
        if hundreds < 0 or tens < 0 or ones < 0:
            return False
        if hundreds > 9 or tens > 9 or ones > 9:
            return False
    return True
