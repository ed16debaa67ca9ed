"""The predictions of lesson 6, and its written questions."""

from puzzles.checker.questions import Prediction, WrittenQuestion

PREDICTIONS = [
    Prediction(
        "second_layer",
        "Layer 0 is the solved 2x3 board, and layer 1 holds its 2 neighbours. How many "
        "boards are in layer 2? Sketch them.",
        right=3,
        why="The two boards have 2 moves and 3 moves, but one move from each leads back to "
        "layer 0.",
    ),
    Prediction.choice(
        "hardest_three_by_three",
        "How many moves does the very hardest solvable 3x3 board need?",
        choices={
            "About 15": (
                "With fewer than 3 new moves from each board, 15 layers hold only a small part "
                "of the island."
            ),
            "✓ About 30": "The layers grow so fast that a few dozen hold every board.",
            "Several hundred": (
                "People may take that many, but the layers grow quickly, so the boards soon run"
                " out."
            ),
        },
    ),
    Prediction.choice(
        "searching_four_by_four",
        "A search visits 100,000 boards a second. How long does it take to visit every "
        "solvable 4x4 board?",
        choices={
            "About a minute": (
                "Each extra square multiplies the number of boards, and there are seven more "
                "than on the 3x3."
            ),
            "About a day": (
                "The number of 3x3 boards is multiplied by 10, then by 11, and so on up to 16."
            ),
            "✓ Years": "And the computer's memory would be full long before that.",
        },
    ),
    Prediction(
        "one_tile_home",
        "On the board 0 4 5 / 3 1 2, how many moves would tile 3 need to reach its own "
        "square, if nothing were in its way?",
        right=3,
        why="It belongs at the top right: 1 row up, and 2 columns across.",
    ),
    Prediction.choice(
        "next_in_line",
        "Three boards are waiting in an A* search. Which does it look at next?",
        choices={
            "✓ 5 moves so far, estimate 6": "Its total is 11, and the others have 14 and 13.",
            "2 moves so far, estimate 12": (
                "Breadth-first search would take this one, but its total of 14 is the largest."
            ),
            "10 moves so far, estimate 3": (
                "It looks nearest to solved, but a solution through it needs at least 13 moves."
            ),
        },
    ),
    Prediction.choice(
        "better_estimate",
        "A* solves the same board again, with a better estimate that is still never too"
        " high. What changes?",
        choices={
            "It finds a shorter solution": (
                "With any estimate that is never too high, the solution is already a shortest one."
            ),
            "✓ It looks at fewer boards": "The solution is as short as before, but the search "
            "spends much less time on boards that lead nowhere.",
            "Nothing": (
                "The estimate decides which boards come first, and many are then never looked at."
            ),
        },
    ),
    Prediction.choice(
        "ruling_out",
        "A* gets the 4x4 with 14 and 15 swapped, and a very good estimate. How many boards must "
        "it look at before it can say “impossible”?",
        choices={
            "✓ Every board that it can reach": "An estimate only changes the order. The search "
            "ends when the waiting list is empty.",
            "A few thousand": (
                "That could be enough to find a solution, but never to show that there is none."
            ),
            "Just one": "Parity needs just one, but the search knows nothing about parity.",
        },
    ),
]

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "why_breadth_first_is_shortest",
        "Why does breadth-first search find a shortest solution? Would you use it on the 4x4? Give "
        "your reason.",
        [
            "It looks at every board of one layer before any board of the next.",
            "So a shorter solution would have turned up in an earlier layer.",
            "The 4x4 has too many boards: visiting them all would take years.",
        ],
    ),
    WrittenQuestion(
        "why_manhattan_is_never_too_high",
        "Why is the Manhattan distance never more than the true distance, and how does it help a "
        "search?",
        [
            "A slide moves one tile by one square.",
            "So each slide lowers the sum by at most one.",
            "The search uses it to look at promising boards first, and so looks at fewer.",
        ],
    ),
]
