"""The predictions of lesson 4, and its written questions."""

from puzzles.checker.questions import Prediction, WrittenQuestion

PREDICTIONS = [
    Prediction.choice(
        "thousand_shuffles",
        "You shuffle the tiles of a 4x4 board 1,000 times. About how many of those "
        "boards can be solved?",
        choices={
            "Nearly all": "A shuffle does not look at the parity, so it can give a board on "
            "either island.",
            "✓ About half": "The two islands are the same size, and a shuffle is as likely to land "
            "on one as on the other.",
            "Hardly any": "A shuffled board looks very hard, but only its parity decides whether "
            "it can be solved.",
        },
    ),
    Prediction.choice(
        "two_slides",
        "You make 2 random slides from the solved 4x4 board. How often is the result "
        "the solved board again?",
        choices={
            "Never": "Nothing stops the second slide from undoing the first.",
            "About 1 time in 16": (
                "A press that moves nothing is not a slide. Only a few tiles can make the second "
                "slide."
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
            "✓ About 20": "No 3x3 board is very far from solved, however long you mix it.",
            "About 50": "Even the hardest 3x3 board needs far fewer moves than that.",
            "About 100": "Random slides often go round in circles, so there is a much shorter way "
            "back.",
        },
    ),
    Prediction.choice(
        "hundred_slides",
        "There are 360 solvable 2x3 boards. How many of them can come out of a scramble"
        " with exactly 100 slides?",
        choices={
            "✓ Half of them": "Run the next cells, and see whether you can say which half.",
            "All of them": (
                "100 slides are enough to reach any board. But the board must appear after "
                "exactly 100 slides, and not earlier."
            ),
            "About 100": (
                "There is a choice at every slide, so there are far more than 100 routes."
            ),
        },
    ),
]

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "why_both_ways_are_solvable",
        "Both ways always give a board that can be solved. What is the reason for each way?",
        [
            "The first way checks the parity of the shuffled board.",
            "If the parity is wrong, swapping two tiles (or shuffling again) fixes it.",
            "The second way makes only slides, and the player can undo each of them.",
        ],
    ),
    WrittenQuestion(
        "which_way_to_deal",
        "Which way would you use for a small child's first game, and which for a competition? "
        "Give a reason for each from what you measured.",
        [
            "It chooses `scramble` with a low difficulty for the child.",
            "It chooses `deal` for the competition, with the same seed for everyone.",
            "Each reason uses a measurement, such as the distance curve, or 359 boards against "
            "180.",
        ],
    ),
]
