"""The written questions of lesson 6, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion

QUESTIONS = {
    "cell-06-answer-1": WrittenQuestion(
        "Why does breadth-first search find a shortest solution, and why can we not use it on the "
        "4x4?",
        rubric=[
            "It looks at every board of one layer before any board of the next.",
            "So a shorter solution would have turned up in an earlier layer.",
            "The 4x4 has too many boards: visiting them all would take years.",
        ],
    ),
    "cell-06-047": WrittenQuestion(
        "Why is the Manhattan distance never more than the true distance, and how does it help a "
        "search?",
        rubric=[
            "A slide moves one tile by one square.",
            "So each slide lowers the sum by at most one.",
            "The search uses it to look at promising boards first, and so looks at fewer.",
        ],
    ),
}
