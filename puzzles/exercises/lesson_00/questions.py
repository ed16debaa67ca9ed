"""The predictions of lesson 0."""

from puzzles.checker.questions import Prediction

PREDICTIONS = [
    Prediction.choice(
        "first_score",
        "The secret is 123 and you guess 132. What is the score?",
        choices={
            "○1 △0 ×2": "The 3 and the 2 are both in the secret, so they earn more than ×.",
            "✓ ○1 △2 ×0": "The 1 is in its place, and the 3 and the 2 belong in other places.",
            "○3 △0 ×0": "All three digits are right, but a ○ needs the right place as well.",
        },
    ),
    Prediction(
        "second_score",
        "The secret is 123 and you guess 312. How many ○ do you get?",
        right=0,
        why="Every digit is in the secret, but none is in its own place.",
    ),
]
PREDICTIONS.append(PREDICTIONS[1]._replace(name="all_moved"))  # as older copies ask it
