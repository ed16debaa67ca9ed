"""The written questions of lesson 1, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion
from puzzles.language import translatable

QUESTIONS = {
    "cell-01-048": WrittenQuestion(
        translatable(
            "Why did `slipped_digits` pass the first test for every number, and what did the "
            "second test add?"
        ),
        rubric=[
            translatable("The ones are whatever is left over."),
            translatable("So any error in the tens cancels in the sum."),
            translatable("The second test also requires each digit to be 0 to 9."),
        ],
    ),
}
