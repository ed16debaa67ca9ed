"""The predictions of lesson 5, and its written questions."""

from puzzles.checker.questions import Prediction, WrittenQuestion

PREDICTIONS = [
    Prediction.choice(
        "still_possible",
        "You guess 012, and score ○1 △0 ×2. Which of these could be the secret?",
        choices={
            "✓ 472": "The 2 is in place, and the 0 and the 1 are missing.",
            "402": "The 2 is in place, but the 0 would have earned a △ as well.",
            "345": "Against 345, the guess 012 would have scored no ○ at all.",
        },
    ),
    Prediction.choice(
        "safest_opening",
        "Which opening guess leaves the fewest candidates in the worst case?",
        choices={
            "000": "It asks about only one digit, so most secrets give the same score.",
            "001": (
                "Two digits are better than one, but every secret without a 0 or a 1 still "
                "falls into one group."
            ),
            "✓ 012": "It asks about three digits at once.",
        },
    ),
    Prediction(
        "first_at_worst",
        "A strategy always guesses the smallest code that could still be the secret. "
        "How many guesses does it need for its unluckiest secret?",
        right=12,
        why="It starts with 000, and then tries mostly one new digit at a time.",
    ),
    Prediction.choice(
        "lowest_total",
        "Three strategies each play against all 1,000 secrets. Which needs the fewest "
        "guesses in all?",
        choices={
            "minimax: the largest group is smallest": (
                "It looks only at the largest group, and ignores all the others."
            ),
            "✓ entropy: the groups are most even": "It takes every group into account. The safest "
            "guess on each turn is not always the quickest on average.",
            "first: the smallest candidate": (
                "Each of its guesses might win, but most of them teach it very little."
            ),
        },
    ),
    Prediction.choice(
        "faulty_scores",
        "The secret is 969, and a faulty judge gives one wrong score. What happens to a"
        " player who reasons perfectly?",
        choices={
            "They win, but more slowly": (
                "One wrong score crosses out the true secret, and nothing brings it back."
            ),
            "They keep guessing for ever": (
                "Each guess crosses out more candidates, so the game must end."
            ),
            "✓ They run out of candidates": "The true secret is crossed out, and soon no code fits "
            "all the scores.",
        },
    ),
]

WRITTEN_QUESTIONS = [
    WrittenQuestion(
        "guess_that_cannot_win",
        "How can a guess that cannot be the secret be better than one that can? Use the candidates "
        "123, 124 and 125 to explain.",
        [
            "If you guess a candidate, the other two candidates give the same score.",
            "A guess such as 043 gives three different scores.",
            "So the second guess always wins. With a candidate, you might need three guesses.",
        ],
    ),
]
