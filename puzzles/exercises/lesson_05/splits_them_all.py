"""One guess that tells them apart."""

from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.inputs.codes import Code, code_text, read_code
from puzzles.judging import judge
from puzzles.language import tr
from puzzles.widgets.drawing import digit_boxes

SECRETS_TO_SPLIT = ((1, 2, 3), (1, 2, 4), (1, 2, 5))


@value_exercise(
    hints=[
        "The secrets differ only in the last digit. Your guess need not be one of them.",
        "Make that digit score ○ for one secret, △ for another and × for the third.",
        "Put 3 in the last place and 4 in another place, and leave 5 out.",
    ],
    explanation="The 3 gives 123 a ○, the 4 gives 124 a △, and 125 gets neither. "
    "A guess that cannot win may still tell you the most.",
    answer='"043"',
)
def splits_them_all(value: Code) -> Verdict:
    guess = read_code(value, length=3, base=10)
    scores = [judge(secret, guess) for secret in SECRETS_TO_SPLIT]
    drawn: dict[str, object] = {"guess": digit_boxes(guess)}
    for secret, score in zip(SECRETS_TO_SPLIT, scores, strict=True):
        drawn[tr("If the secret is {secret}", secret=code_text(secret))] = score
    if len(set(scores)) < len(scores):
        return Verdict(False, tr("Some scores are the same, so they cannot tell you which."), drawn)
    return Verdict(True, tr("Every score is different, so the score names the secret."), drawn)
