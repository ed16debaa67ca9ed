"""Fix the clock."""

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.digits import split_digits
from puzzles.exercises.lesson_01.shared import DETOURS, TRUE_DIVISION


def starter(seconds):
    hours = seconds // 3600
    minutes = seconds // 60
    return (hours, minutes, seconds % 60)


@exercise(
    hints=[
        "Which of the three numbers could never be seen on a clock?",
        "The minutes are like the tens digit. The whole hours must be taken out of them.",
        "The tens digit needed `% 10`. A clock uses 60 instead of 10.",
    ],
    explanation="A time is three digits in base 60, so `% 60` replaces `% 10`.",
    starter=starter,
    cases=lambda: [(seconds,) for seconds in range(24 * 60 * 60)],
    complete=True,
    kits_own=[split_digits],
    detours=DETOURS,
    returns=results.THREE_NUMBERS,
    mistakes=[
        Mistake(
            "hours_left_in_minutes",
            "hours left in the minutes",
            "The minutes still include the ones that make up the whole hours. "
            "A clock's minutes go from 0 to 59 and then start again.",
            lambda s: (s // 3600, s // 60, s % 60),
        ),
        Mistake(
            "minutes_still_in_seconds",
            "minutes still in seconds",
            "The hours are taken away, but what is left is still counted in seconds.",
            lambda s: (s // 3600, s % 3600, s % 60),
            lambda s: (s // 3600, s % 60, s % 60),
        ),
        Mistake(
            "hours_taken_out_wrongly",
            "hours taken out wrongly",
            "The amount that is taken away for the hours is wrong. Are you subtracting from "
            "minutes or from seconds? An hour is 60 minutes, and it is 3,600 seconds.",
            *(lambda s, m=m: (s // 3600, s // 60 % m, s % 60) for m in (10, 24, 59, 100)),
            *(lambda s, m=m: (s // 3600, s // 60 - m * (s // 3600), s % 60) for m in (1, 10, 3600)),
        ),
        TRUE_DIVISION(
            lambda s: (s // 3600, s / 60 % 60, s % 60), lambda s: (s // 3600, s % 3600 / 60, s % 60)
        ),
    ],
)
def my_clock(seconds):
    hours = seconds // 3600
    minutes = seconds // 60 % 60
    return (hours, minutes, seconds % 60)
