"""The cases and mistakes that several of this lesson's exercises share."""

from puzzles import judge
from puzzles.exercises.lesson_02.models import both_ways, found_in, judges, matched, shared_values
from puzzles.exercises.values import read_pair
from puzzles.guard.source import Function
from puzzles.inputs.codes import code_text
from puzzles.language import tr
from puzzles.practice import Mistake
from puzzles.practice.define.definitions import Verdict
from puzzles.practice.show.drawing import as_codes

NOT_CROSSED_OFF = Mistake(
    "near_digits_not_crossed_off",
    "△ digits not crossed off",
    "One digit is the partner in more than one △. When two digits match, cross the "
    "partner off so that it cannot be used again, and stop looking for another.",
)

EVERY_PAIR = Mistake(
    "every_equal_pair_counted",
    "every equal pair counted",
    "A digit is counted once for each equal digit in the other code. It may have only "
    "one partner: stop at the first match, and cross that partner off.",
)

HIT_ALSO_NEAR = Mistake(
    "hit_also_counted_near",
    "○ also counted as △",
    "A digit that scores ○ is counted again as △. Each digit gets one mark only.",
    *both_ways(judges(matched, found_in, shared_values)),
)


def mark_breaking(faulty: Function, shown_in_lesson: set[str], value: object) -> Verdict:
    secret, guess = read_pair(value)
    said, right = faulty(secret, guess), judge(secret, guess)
    drawn = {
        **as_codes(secret=secret, guess=guess),
        faulty.__name__: said,
        tr("Right score"): right,
    }
    if said == right:
        return Verdict(False, tr("The judge gets this pair right. Try another."), drawn)
    if f"{code_text(secret)}/{code_text(guess)}" in shown_in_lesson:
        return Verdict(False, tr("That pair is from the lesson. Find one of your own."), drawn)
    return Verdict(True, tr("You broke it: the judge gets this pair wrong."), drawn)
