"""Break the first judge."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.exercises.lesson_02.shared import mark_breaking
from puzzles.judging import judge_by_secret


@value_exercise(
    hints=[
        "The judge went wrong when two digits of the secret used the same partner.",
        "Choose a secret with a repeated digit.",
        "Choose a guess that has that digit only once.",
    ],
    explanation="The guess has only one 5, and both 5s of the secret use it as their partner.",
    afterwards="This judge goes wrong only when the secret repeats a digit, because both copies "
    "then use the same partner. 720 of the 1,000 secrets have no repeated digit, so most games "
    "never show the bug.",
    answer='("557", "512")',
)
def breaks_first_judge(value: object) -> Verdict:
    return mark_breaking(judge_by_secret, value, shown_in_lesson=["969/960", "303/113"])
