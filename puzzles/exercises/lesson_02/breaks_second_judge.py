"""Break the second judge."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.exercises.lesson_02.shared import mark_breaking
from puzzles.judging import judge_by_guess


@value_exercise(
    hints=[
        "The first judge walked over the secret. What does this one walk over?",
        "Choose a guess with a repeated digit.",
        "Take a pair that broke the first judge, and exchange the two codes.",
    ],
    explanation="Both 9s of the guess claim the one 9 of the secret.",
    afterwards="The fix is right for every secret, as long as the guess has no repeated digit. "
    "This judge follows the author's table word for word, so the gap in the rules became a bug.",
    answer='("960", "969")',
)
def breaks_second_judge(value: object) -> Verdict:
    return mark_breaking(judge_by_guess, {"123/111"}, value)
