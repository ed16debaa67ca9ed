"""Write a test for digits."""

from collections.abc import Iterator

from puzzles.checker import results
from puzzles.checker.definitions import SolvedCases, Sweep
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.registry import exercise
from puzzles.exercises.lesson_01.my_digits import my_digits
from puzzles.exercises.suspects import LineUp, Suspect
from puzzles.guard.calls import Case
from puzzles.language import translatable

NUMBERS = range(1000)


def _with_the_rest(n, hundreds, tens):
    return (hundreds, tens, n - (100 * hundreds + 10 * tens))


def _wrong_once(name, number, answer):
    def split(n):
        return answer if n == number else my_digits(n)

    about = translatable("It is wrong for just a single number.")
    return Suspect(name, split, about, wrong_on=(number,))


SPARES = [_wrong_once(f"wrong_on_{n}", n, my_digits((n + 1) % 1000)) for n in NUMBERS]

SUSPECTS = LineUp(
    Suspect("by_remainder", my_digits, "It uses `//` and `%`."),
    Suspect(
        "by_subtracting",
        lambda n: _with_the_rest(n, n // 100, n // 10 - 10 * (n // 100)),
        "It divides and subtracts.",
    ),
    Suspect(
        "one_too_many",
        lambda n: my_digits((n + 1) % 1000),
        "It gives the digits of the next number.",
        wrong_on=(456,),
    ),
    Suspect(
        "slipped_digits",
        lambda n: _with_the_rest(n, n // 100, n // 100 // 10 - 10 * (n // 100)),
        "It takes the tens from the hundreds digit.",
        wrong_on=(456,),
    ),
    # Each of these is just one past a limit: the ones', the tens', and then the sum's.
    _wrong_once("no_tens", 10, (0, 0, 10)),
    _wrong_once("early_ten", 459, (4, 6, -1)),
    _wrong_once("rounds_up", 499, (5, -1, 9)),
    _wrong_once("late_hundred", 100, (0, 10, 0)),
    _wrong_once("stops_short", 999, (9, 9, 8)),
    _wrong_once("starts_late", 0, (0, 0, 1)),
    spares=SPARES,
)


def _batches() -> Iterator[SolvedCases]:
    """The suspects, and then one that is wrong only on a number that the test did not try."""
    calls: list[Case] = []
    cases = [*SUSPECTS.cases, (SUSPECTS.cases[0][0].overheard(calls),)]
    yield cases, [not suspect.wrong_on for (suspect,) in cases]
    if skipped := set(NUMBERS).difference(*calls):
        yield [(SPARES[min(skipped)],)], [False]


def _adds_up(split, numbers=NUMBERS):
    return all(_with_the_rest(n, *split(n)[:2]) == split(n) for n in numbers)


@exercise(
    hints=[
        "`(4, -40, 456)` gives the right sum for 456. How can you see at once that these are not "
        "its digits?",
        "What is the smallest that a digit can be, and what is the largest?",
        "`tens < 0 or tens > 9` catches a wrong tens digit. Use `or` again to check the ones "
        "digit too.",
    ],
    explanation="If the sum is right, and the tens and the ones are digits, then the hundreds "
    "must be right too.",
    afterwards="The sum must be right, and each digit must be from 0 to 9. Only the right digits "
    "pass both checks, so a test does not need to know the answers.",
    cases=SUSPECTS.cases,
    sweep=Sweep(len(SUSPECTS.cases) + 2, _batches),
    returns=results.TRUTH,
    draw=SUSPECTS.draw,
    message=SUSPECTS.message,
    disputed=SUSPECTS.disputed,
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
            lambda split: all(0 <= digit <= 9 for n in NUMBERS for digit in split(n)),
        ),
        RETURN_IN_LOOP(lambda split: _adds_up(split, [0])),
        *SUSPECTS.mistakes(),
    ],
)
def my_digits_test(split):
    for n in range(1000):
        hundreds, tens, ones = split(n)
        if 100 * hundreds + 10 * tens + ones != n:
            return False
        if tens < 0 or tens > 9 or ones < 0 or ones > 9:
            return False
    return True
