"""The written questions of lesson 2, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion

QUESTIONS = {
    "cell-02-043": WrittenQuestion(
        "The second judge passed every example in the rules. Why was that not enough to show that "
        "it is right?",
        rubric=[
            "The examples are a few of a million pairs.",
            "The bug needs a certain kind of input (a guess that repeats a digit of the secret), "
            "which they lack.",
            "A failing pair, or trying all pairs, settles it.",
        ],
    ),
    "cell-02-073": WrittenQuestion(
        "What does the right judge do that both faulty judges leave out? Use secret 001 and guess "
        "110 to explain.",
        rubric=[
            "Each digit is matched at most once.",
            "001 has only one 1 for the guess's two.",
            "So the score is ○0 △2 ×1.",
        ],
    ),
}
