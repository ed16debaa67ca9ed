"""The predictions of lesson 7, and its written questions."""

from puzzles.checker.questions import Prediction, WrittenQuestion

PREDICTIONS = [
    Prediction(
        "largest_roll",
        "We call `random.randint(1, 6)` a thousand times. What is the largest number that we get?",
        right=6,
        why="`randint` includes both ends. `range(1, 6)` is different: it stops at 5.",
    ),
    Prediction.choice(
        "typed_twice",
        "A program runs `typed = input()`, and the player types 12. What is `typed + typed`?",
        choices={
            "`24`": "That would need numbers. `input` gives a string, even when the player types "
            "digits.",
            "✓ `'1212'`": "`input` always gives a string, and `+` joins two strings.",
            "An error": "You can add a string to a string. Only adding a string to a number is an "
            "error.",
        },
    ),
    Prediction.choice(
        "after_the_rolls",
        "`roll` starts at 0. Each time the loop `while roll != 6:` repeats, it puts a random "
        "number from 1 to 6 in `roll`. What is `roll` after the loop?",
        choices={
            "Any number from 1 to 6": "Each roll is random, but only one number ends the loop.",
            "Any number but 6": "That is what keeps the loop going. It ends when the test fails.",
            "✓ Always 6": "The loop ends only when `roll != 6` is false, however long that takes.",
        },
    ),
]

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "what_a_game_keeps",
        "Which values must your game keep from one guess to the next, and which must start again? "
        "What does the player see if that is forgotten?",
        [
            "The secret and the attempts (or the guesses so far) are kept.",
            "The counts of ○, △ and × start from 0 for each guess.",
            "It names a symptom, such as counts that add up to more than 3, or a win with a wrong "
            "guess.",
        ],
    ),
]
