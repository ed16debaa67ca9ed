"""The written questions of lesson 7, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion

QUESTIONS = {
    "cell-07-answer": WrittenQuestion(
        "Which values must your game keep from one guess to the next, and which must start again? "
        "What does the player see if that is forgotten?",
        rubric=[
            "The secret and the attempts (or the guesses so far) are kept.",
            "The counts of ○, △ and × start from 0 for each guess.",
            "It names a symptom, such as counts that add up to more than 3, or a win with a wrong "
            "guess.",
        ],
    )
}
