"""Count the ○."""

import ast

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import any_of, code_like, loop_over_a_variable, syntax, word
from puzzles.exercises.lesson_02 import shared
from puzzles.exercises.lesson_02.shared import hits
from puzzles.judging import judge, judge_by_guess, judge_by_secret


@shared.pair_exercise(
    hints=[
        "Start a count at 0, and look at the three places one by one.",
        "`for index in range(3):` gives the indexes 0, 1 and 2.",
        "Add 1 when `secret[index] == guess[index]`. Return after the loop.",
    ],
    explanation="A ○ depends on only one place, so repeated digits cause no problem here.",
    sweep=shared.HITS,
    kits_own=[judge, judge_by_guess, judge_by_secret],
    returns=results.NUMBER,
    mistakes=[
        Mistake(
            "place_ignored",
            "place ignored",
            "Equal digits are counted wherever they are. A ○ needs the same digit in the same "
            "place: `secret[index]` and `guess[index]`.",
            *shared.both_ways(
                shared.found_in, shared.equal_pairs, shared.matched, shared.shared_values
            ),
        ),
        Mistake(
            "differences_counted",
            "differences counted",
            "This counts the places that differ. Count those that are equal, with `==`.",
            lambda s, g: 3 - hits(s, g),
            sign=syntax(ast.NotEq, ast.Not),
            unless=syntax(ast.Sub),
        ),
        Mistake(
            "digit_used_place",
            "digit used as an index",
            "`for digit in guess` gives the digits, not their indexes. To compare the two codes "
            "at each index, use `for index in range(3)`.",
            *shared.both_ways(
                lambda s, g: sum(s[digit] == g[digit] for digit in g),
                lambda s, g: sum(s[g.index(digit)] == digit for digit in g),
            ),
            sign=loop_over_a_variable,
        ),
        Mistake(
            "place_skipped",
            "a place is skipped",
            "A ○ in one of the places is never counted. The indexes are 0, 1 and 2, which "
            "`range(3)` gives.",
            lambda s, g: hits(s[1:], g[1:]),
            lambda s, g: hits(s[:2], g[:2]),
            unless=code_like(r"range\((0, )?(3|len\(\w+\))\)|zip\(\w+, \w+\)"),
        ),
        RETURN_IN_LOOP(lambda s, g: int(s[0] == g[0]), lambda s, g: 1 if hits(s, g) else None),
        Mistake(
            "count_never_passes_1",
            "count never passes 1",
            "The count stops at 1, even when more places match. Look at every place, and add 1 "
            "for each ○.",
            lambda s, g: min(1, hits(s, g)),
            unless=any_of(word("min", "bool"), syntax(ast.Gt, ast.GtE)),
        ),
    ],
)
def my_hits(secret, guess):
    hits = 0
    for index in range(3):
        if secret[index] == guess[index]:
            hits += 1
    return hits
