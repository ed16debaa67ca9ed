"""Score a guess by hand."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.exercises.lesson_02.shared import HIT_ALSO_NEAR
from puzzles.judging import as_score, judge
from puzzles.language import tr
from puzzles.widgets.drawing import as_codes


@value_exercise(
    hints=[
        "Write 274 under 472. A ○ is a column with the same digit twice.",
        "Each other digit of the guess is △ if the secret has it, or else ×.",
    ],
    explanation="The 7 is in its place, and the 2 and the 4 are swapped.",
    answer="(1, 2, 0)",
    mistakes=[HIT_ALSO_NEAR],
)
def score_by_hand(value: object) -> Verdict:
    score, right = as_score(value), judge("472", "274")
    drawn = {**as_codes(secret="472", guess="274"), tr("Your answer"): score}
    if score == right:
        return Verdict(True, tr("The 7 is in its place, and the 2 and the 4 are swapped."))
    mistake = HIT_ALSO_NEAR if score[:2] == (right.hits, right.hits + right.nears) else None
    if mistake or sum(score) != 3:
        text = tr("The three counts should add up to 3, one mark for each digit.")
    elif score.hits != right.hits:
        text = tr("Look at the ○ count again. In which places do the two codes agree?")
    else:
        text = tr("The ○ count is right. Is each other digit of the guess somewhere in the secret?")
    return Verdict(False, text, drawn, mistake)
