"""Collect the leftover digits."""

import ast

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import code_like, syntax
from puzzles.exercises.lesson_02 import shared
from puzzles.exercises.lesson_02.shared import leftovers, mirror


@shared.pair_exercise(
    hints=[
        "A digit is left over when it is not a ○.",
        "Compare `code[index]` with the digit at the same index of `other`.",
        "`!=` means “is not equal to”.",
    ],
    explanation="The ○ digits have their partners, so only the rest can score △.",
    sweep=shared.LEFTOVERS,
    returns=results.NUMBERS,
    must_return_a_list=True,
    mistakes=[
        Mistake(
            "hits_kept",
            "hits kept",
            "These are the ○ digits. Keep a digit when the two codes differ, with `!=`.",
            lambda c, o: [a for a, b in zip(c, o, strict=True) if a == b],
            unless=syntax(ast.NotEq),
        ),
        Mistake(
            "near_digits_dropped_too",
            "△ digits dropped too",
            "A digit is dropped if the other code has it anywhere. "
            "Drop it only if the other code has it in the same place.",
            lambda c, o: [digit for digit in c if digit not in o],
        ),
        Mistake(
            "digits_from_other_code",
            "digits from the other code",
            "The indexes are right, but the digits must come from `code`, not from `other`.",
            mirror(leftovers),
        ),
        Mistake(
            "whole_code_compared",
            "whole code compared",
            "Compare one digit with one digit: `code[index]` with `other[index]`.",
            lambda c, o: c if c != o else [],
            lambda c, o: c,
            sign=code_like(r"\w+ [!=]= .*|.* [!=]= \w+"),
        ),
        RETURN_IN_LOOP(
            lambda c, o: leftovers(c[:1], o[:1]), lambda c, o: leftovers(c, o)[:1] or None
        ),
    ],
)
def my_leftovers(code, other):
    left = []
    for index in range(3):
        if code[index] != other[index]:
            left.append(code[index])
    return left
