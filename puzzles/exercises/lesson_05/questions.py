"""The written questions of lesson 5, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion

QUESTIONS = {
    "cell-05-042": WrittenQuestion(
        "How can a guess that cannot be the secret be better than one that can? Use the "
        "candidates 123, 124 and 125 to explain.",
        rubric=[
            "Guessing a candidate leaves the other two with the same score.",
            "A guess such as 043 gives three different scores.",
            "So the next guess surely wins, in two guesses where the worst case was three.",
        ],
    )
}
