"""Break the first judge."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.exercises.lesson_02.shared import mark_breaking
from puzzles.judging import judge_by_secret


@value_exercise(
    hints=[
        "The judge went wrong when two digits of the secret claimed one partner.",
        "Choose a secret with a repeated digit.",
        "Let the guess hold that digit only once.",
    ],
    explanation="Both 5s of the secret claim the one 5 of the guess.",
    afterwards="This judge goes wrong only when the secret repeats a digit: both copies claim one "
    "partner. 720 of the 1,000 secrets have no repeat, so most games never show the bug.",
    answer='("557", "512")',
)
def breaks_first_judge(value: object) -> Verdict:
    return mark_breaking(judge_by_secret, {"969/960", "303/113"}, value)
