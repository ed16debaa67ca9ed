"""The written questions of lesson 3, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion

QUESTIONS = {
    "cell-03-036": WrittenQuestion(
        "Why can a 3x3 board with an odd number of inversions never be solved?",
        rubric=[
            "A sideways move changes nothing.",
            "A vertical move jumps two tiles, so the count changes by 2, 0 or -2.",
            "The goal has 0, which is even.",
        ],
    ),
    "cell-03-071": WrittenQuestion(
        "Why does the blank's row matter on the 4x4, but not on the 3x3?",
        rubric=[
            "A vertical move jumps three tiles on the 4x4, and two on the 3x3.",
            "So on the 4x4 it flips the parity.",
            "It also changes the blank's row by one, so the sum keeps its parity.",
        ],
    ),
}
