"""Write a test for judges."""

from puzzles.checker import results
from puzzles.checker.registry import exercise
from puzzles.exercises.lesson_02.shared import hits, one_pass, shared_values
from puzzles.exercises.suspects import LineUp, Suspect
from puzzles.inputs.codes import checked_codes
from puzzles.judging import Score, judge, judge_by_guess, judge_by_secret


def _score(hit_count, nears):
    return Score(hit_count, nears, 3 - hit_count - nears)


def _repeats_once(secret, guess):
    codes = checked_codes(secret, guess)
    return _score(hits(*codes), max(0, shared_values(*codes) - hits(*codes)))


def _one_loop(secret, guess):
    return _score(*one_pass(*checked_codes(secret, guess), style="kept"))


SUSPECTS = LineUp(
    Suspect("right_judge", judge, "It matches each digit at most once."),
    Suspect(
        "right_mirror",
        lambda secret, guess: judge(guess, secret),
        "It is the right judge, with the two codes swapped.",
    ),
    Suspect(
        "judge_by_secret",
        judge_by_secret,
        "It lets two digits of the secret use the same partner.",
        wrong_on=("969", "960"),
    ),
    Suspect(
        "judge_by_guess",
        judge_by_guess,
        "It lets two digits of the guess use the same partner.",
        wrong_on=("960", "969"),
    ),
    Suspect(
        "asks_both",
        lambda secret, guess: min(judge_by_secret(secret, guess), judge_by_guess(secret, guess)),
        "It asks both faulty judges, and takes the score with fewer △.",
        wrong_on=("001", "110"),
    ),
    Suspect(
        "repeats_once",
        _repeats_once,
        "It counts a repeated digit once, even when both codes repeat it.",
        wrong_on=("550", "505"),
    ),
    Suspect(
        "one_loop",
        _one_loop,
        "It lets an early △ take a digit that a later ○ needs.",
        wrong_on=("123", "433"),
    ),
)


@exercise(
    hints=[
        'Begin with one example: `return a_judge("969", "960") == (2, 0, 1)`.',
        "When your test misses a bug, score the pair that is shown by hand. Join it to your other "
        "examples with `and`.",
        "These bugs all need repeated digits. Try repeats in the secret, in the guess, and in "
        "both.",
    ],
    explanation="In the first pair, each code has an extra copy of a digit. In the second, both "
    "copies have a partner. In the third, a later ○ needs the digit that an earlier △ could take.",
    afterwards="A few well-chosen pairs catch every one of these bugs. When an input shows a bug, "
    "programmers keep it as a test, so that they will notice if the bug comes back. A judge with "
    "a new kind of bug could still pass.",
    cases=SUSPECTS.cases,
    returns=results.TRUTH,
    draw=SUSPECTS.draw,
    message=SUSPECTS.message,
    disputed=SUSPECTS.disputed,
    mistakes=SUSPECTS.mistakes(),
)
def my_judge_test(a_judge):
    return (
        a_judge("001", "110") == (0, 2, 1)
        and a_judge("112", "121") == (1, 2, 0)
        and a_judge("123", "433") == (1, 0, 2)
    )
