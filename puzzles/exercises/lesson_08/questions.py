"""The predictions of lesson 8, and its written questions."""

from puzzles.checker.questions import Prediction, WrittenQuestion

PREDICTIONS = [
    Prediction(
        "tile_at_a_place",
        "The list `tiles` holds a solved 15-puzzle, in reading order. What is `tiles[12]`?",
        right=13,
        why="A list's indexes start at 0, so index 12 is the 13th square.",
    ),
    Prediction.choice(
        "what_is_row",
        "We run `row = [1, 2, 3]`, then `other = row`, then `other[0] = 9`. What is `row` now?",
        choices={
            "✓ `[9, 2, 3]`": "`=` makes no copy. `row` and `other` are two names for one list.",
            "`[1, 2, 3]`": "That needs a copy. `other = row` only gives the list a second name.",
            "`[9, 1, 2, 3]`": "`other[0] = 9` replaces the first item. It does not add one.",
        },
    ),
    Prediction(
        "two_limits",
        "`total` and `rounds` start at 0. The loop `while total < 10 and rounds < 3:` adds 2 to "
        "`total` and 1 to `rounds`. What is `total` after the loop?",
        right=6,
        why="With `and`, both tests must be true to go on. `rounds < 3` fails first, at 3 rounds.",
    ),
]
PREDICTIONS.append(PREDICTIONS[1]._replace(name="two_names"))  # as older copies ask it

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "why_a_deal_is_solvable",
        "Your deal never counts inversions. Why can its puzzles always be solved? Describe a bug "
        "in the press that could make it deal one that real tiles cannot solve.",
        [
            "The deal starts from the solved board, and makes only legal slides.",
            "Every slide can be undone, so the player can go back the same way.",
            "It names an illegal move, such as a tile that jumps, wraps around the edge or is "
            "copied.",
        ],
    ),
]
