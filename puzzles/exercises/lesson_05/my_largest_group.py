"""The worst that can happen."""

import ast
from collections import Counter
from collections.abc import Sequence

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import code_like, syntax, word
from puzzles.exercises.lesson_05 import shared
from puzzles.guard.source import Function
from puzzles.inputs.codes import Digits
from puzzles.judging import judge, judge_by_guess, judge_by_secret


def _groups(candidates: Sequence[Digits], guess: Digits, *, by: Function = judge) -> list[int]:
    return list(Counter(by(each, guess) for each in candidates).values())


@exercise(
    hints=[
        "Count scores just as the warm-up counted votes. Start with `sizes = {}`.",
        "For each candidate, add 1 under the key `judge(code, guess)`.",
        "After the loop, return the largest of `sizes.values()`.",
    ],
    explanation="The dictionary counts the candidates that give each score. "
    "The largest count is how many could be left after this guess.",
    cases=shared.candidates_and_guesses,
    keeps_arguments=True,
    returns=results.NUMBER,
    draw=shared.draw_candidates,
    mistakes=[
        Mistake(
            "groups_counted",
            "groups counted",
            "This is the number of groups. Find how many codes the largest holds.",
            lambda c, guess: len(_groups(c, guess)),
        ),
        Mistake(
            "not_largest_group",
            "not the largest group",
            "This is the size of one group, but not of the largest. Use `max`.",
            lambda c, guess: min(_groups(c, guess)),
            lambda c, guess: _groups(c, guess)[0],
            lambda c, guess: _groups(c[::-1], guess)[0],
            unless=code_like(r"max\(.*values\(\)\)"),
        ),
        Mistake(
            "highest_score_returned",
            "highest score returned",
            "`max` of a dictionary looks at its keys, the scores. "
            "The sizes of the groups are its `.values()`.",
            lambda c, guess: max(judge(each, guess) for each in c),
            sign=word("max"),
            unless=word("values"),
        ),
        Mistake(
            "first_each_group_missed",
            "first of each group missed",
            "The first code with a new score is in that group too: it counts as 1.",
            lambda c, guess: max(_groups(c, guess)) - 1,
            unless=syntax(ast.Sub),
        ),
        shared.ONLY_HITS(
            lambda c, guess: max(Counter(judge(each, guess).hits for each in c).values())
        ),
        shared.FAULTY_JUDGE(
            lambda c, guess: max(_groups(c, guess, by=judge_by_secret)),
            lambda c, guess: max(_groups(c, guess, by=judge_by_guess)),
        ),
    ],
)
def my_largest_group(candidates, guess):
    sizes = {}
    for code in candidates:
        score = judge(code, guess)
        sizes[score] = sizes.get(score, 0) + 1
    return max(sizes.values())
