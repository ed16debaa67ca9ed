"""The written questions of lesson 4, by the id of the cell that takes the answer."""

from puzzles.exercises.written import WrittenQuestion

QUESTIONS = {
    "cell-04-041": WrittenQuestion(
        "Which way would you use for a small child's first game, and which for a competition? "
        "Give a reason for each from what you measured.",
        rubric=[
            "`scramble` with a low difficulty for the child.",
            "`deal` for the competition, with one seed for all.",
            "Each reason cites a measurement, such as the distance curve or 359 boards against "
            "180.",
        ],
    )
}
