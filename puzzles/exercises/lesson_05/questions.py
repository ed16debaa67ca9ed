"""The written questions of lesson 5, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion
from puzzles.language import translatable

QUESTIONS = {
    "cell-05-042": WrittenQuestion(
        translatable(
            "How can a guess that cannot be the secret be better than one that can? Use the "
            "candidates 123, 124 and 125 to explain."
        ),
        rubric=[
            translatable("Guessing a candidate leaves the other two with the same score."),
            translatable("A guess such as 043 gives three different scores."),
            translatable(
                "So the next guess surely wins, in two guesses where the worst case was three."
            ),
        ],
    ),
}
