"""The predictions of lesson 4, and its written questions."""

from puzzles.checker.questions import Prediction, WrittenQuestion

PREDICTIONS = [
    Prediction.choice(
        "thousand_shuffles",
        "You shuffle the tiles of a 4x4 board 1,000 times. About how many of those "
        "boards can be solved?",
        choices={
            "Nearly all": "A shuffle knows nothing about parity, so it can land on either island.",
            "✓ About half": "The two islands are the same size, and a shuffle is as likely to land "
            "on one as on the other.",
            "Hardly any": "A shuffled board looks hopeless, but parity is the only obstacle.",
        },
    ),
    Prediction.choice(
        "two_slides",
        "You make 2 random slides from the solved 4x4 board. How often is the result "
        "the solved board again?",
        choices={
            "Never": "Nothing stops the second slide from undoing the first.",
            "About 1 time in 16": (
                "Wasted draws do not count. Only a few tiles can make the second slide."
            ),
            "✓ About 1 time in 3": "After the first slide, 3 tiles can move, and one of them goes "
            "straight back.",
        },
    ),
    Prediction.choice(
        "never_stepping_back",
        "You make 100 random slides on the 3x3, and never step straight back. About how"
        " many moves does the shortest solution need?",
        choices={
            "✓ About 20": "A 3x3 board can only be so far from home, however long you mix it.",
            "About 50": "Even the hardest 3x3 board is much nearer home than that.",
            "About 100": "The slides wander round in circles, so there is a far shorter way home.",
        },
    ),
    Prediction.choice(
        "hundred_slides",
        "There are 360 solvable 2x3 boards. How many of them can come out of a scramble"
        " with exactly 100 slides?",
        choices={
            "✓ Half of them": "Run the next cells, and see whether you can say which half.",
            "All of them": (
                "100 slides is plenty to get anywhere, but you have to be there on the very "
                "last slide."
            ),
            "About 100": (
                "There is a choice at every slide, so there are far more than 100 routes."
            ),
        },
    ),
]

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "which_way_to_deal",
        "Which way would you use for a small child's first game, and which for a competition? "
        "Give a reason for each from what you measured.",
        [
            "`scramble` with a low difficulty for the child.",
            "`deal` for the competition, with one seed for all.",
            "Each reason cites a measurement, such as the distance curve or 359 boards against "
            "180.",
        ],
    ),
]
