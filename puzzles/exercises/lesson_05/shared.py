"""The cases and mistakes that several of this lesson's exercises share."""

from functools import cache

from puzzles.chance import Dice
from puzzles.checker.mistakes import Mistake
from puzzles.checker.signs import word
from puzzles.guard.calls import Case
from puzzles.inputs.codes import Digits
from puzzles.solvers.strategies import CODES
from puzzles.widgets.card_parts import Part
from puzzles.widgets.drawing import code_list, digit_boxes


@cache
def candidates_and_guesses() -> list[Case]:
    dice = Dice(5)
    # Short lists draw on four digits only, so that matches and repeats are common.
    few = [each for each in CODES if max(each) < 4]
    cases: list[Case] = []
    plan = [*((n, few, 40) for n in range(1, 7)), (30, CODES, 10), (1000, CODES, 2)]
    for size, pool, count in plan:
        for _ in range(count):
            chosen = sorted(dice.shuffled(range(len(pool)))[:size])
            cases.append(([pool[index] for index in chosen], pool[dice.below(len(pool))]))
    # A player's guess is often one of the candidates, and the last guess always is.
    winning = [(candidates, candidates[-1]) for candidates, _ in cases[::10]]
    return sorted(cases + winning, key=lambda case: len(case[0]))


ONLY_HITS = Mistake(
    "part_score_ignored",
    "part of the score ignored",
    "Two scores are the same only if their ○, △ and × counts all agree.",
)

FAULTY_JUDGE = Mistake(
    "judge_with_bug",
    "a judge with the bug",
    "The scores come from a judge that is wrong on repeated digits. Use `judge`.",
    unless=word("judge"),
)


def draw_candidates(candidates: list[Digits], guess: Digits, **_: object) -> dict[str, Part]:
    return {"candidates": code_list(candidates), "guess": digit_boxes(guess)}
