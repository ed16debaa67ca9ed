"""The written questions of lesson 1, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion

QUESTIONS = {
    "cell-01-048": WrittenQuestion(
        "Why did `slipped_digits` pass the first test for every number, and what must a test "
        "check as well?",
        rubric=[
            "The ones are whatever is left over.",
            "So any error in the tens cancels in the sum.",
            "A test must also require each digit to be 0 to 9.",
        ],
    )
}
