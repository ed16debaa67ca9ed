"""The written questions of lesson 6, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion
from puzzles.language import translatable

QUESTIONS = {
    "cell-06-047": WrittenQuestion(
        translatable(
            "Why is the Manhattan distance never more than the true distance, and how does it "
            "help a search?"
        ),
        rubric=[
            translatable("A slide moves one tile by one square."),
            translatable("So each slide lowers the sum by at most one."),
            translatable(
                "The search uses it to look at promising boards first, and so looks at fewer."
            ),
        ],
    ),
}
