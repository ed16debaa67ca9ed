"""The written questions of lesson 8, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion

QUESTIONS = {
    "cell-08-answer": WrittenQuestion(
        "Your deal never counts inversions. Why can its puzzles always be solved? Describe a bug "
        "in the press that could make it deal one that real tiles cannot solve.",
        rubric=[
            "The deal starts from the solved board, and makes only legal slides.",
            "Every slide can be undone, so the player can go back the same way.",
            "It names an illegal move, such as a tile that jumps, wraps round the edge or is "
            "copied.",
        ],
    )
}
