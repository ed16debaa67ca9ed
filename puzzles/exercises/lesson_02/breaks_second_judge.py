"""Break the second judge."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.exercises.lesson_02.shared import mark_breaking
from puzzles.judging import judge_by_guess


@value_exercise(
    hints=[
        "The first judge looped over the secret. What does this one loop over?",
        "Choose a guess with a repeated digit.",
        "Take a pair that broke the first judge, and swap the two codes.",
    ],
    explanation="The secret has only one 9, and both 9s of the guess use it as their partner.",
    afterwards="The second judge is right whenever the guess has no repeated digit. It "
    "follows the author's rules exactly, and those rules say nothing about repeated digits.",
    answer='("960", "969")',
)
def breaks_second_judge(value: object) -> Verdict:
    return mark_breaking(judge_by_guess, value)
