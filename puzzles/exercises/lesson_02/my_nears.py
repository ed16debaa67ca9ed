"""Fix the △ count."""

import ast
from functools import partial

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import in_a_loop, syntax, word
from puzzles.exercises.lesson_02 import shared


def _removing_while_looping(secret_left: list[int], guess_left: list[int], *, both: bool) -> int:
    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            nears += 1
            guess_left.remove(digit)
            if both:
                secret_left.remove(digit)
    return nears


def _removing_always(secret_left: list[int], guess_left: list[int]) -> int:
    for digit in guess_left:
        secret_left.remove(digit)
    return len(guess_left)


def starter(secret_left, guess_left):
    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            nears += 1
    return nears


@shared.pair_exercise(
    hints=[
        "Follow the failing input by hand. Which digit is used twice?",
        "Once a digit of the secret has a partner, it must leave the list.",
        "`secret_left.remove(digit)` takes out one copy of a digit.",
    ],
    explanation="A matched digit is removed, so nothing can match it again.",
    starter=starter,
    cases=lambda: [(shared.leftovers(s, g), shared.leftovers(g, s)) for s, g in shared.patterns()],
    sweep=shared.NEARS,
    returns=results.NUMBER,
    mistakes=[
        shared.NOT_CROSSED_OFF(*shared.both_ways(shared.found_in)),
        shared.EVERY_PAIR(shared.equal_pairs),
        Mistake(
            "list_changed_while_looping_over",
            "list changed while looping over it",
            "If you remove a digit from the list that the loop is going through, the loop skips "
            "the next digit. Loop over `guess_left`, and cross off the secret's digits instead.",
            *shared.both_ways(*(partial(_removing_while_looping, both=b) for b in (False, True))),
            sign=lambda node: isinstance(node, ast.Delete) or word("remove", "pop")(node),
        ),
        Mistake(
            "removing_digit_not_there",
            "removing a digit that is not there",
            "`remove` fails if the digit is missing, so it belongs inside the `if`.",
            _removing_always,
            sign=word("remove"),
        ),
        RETURN_IN_LOOP(
            lambda s, g: shared.found_in(s, g[:1]) if g else None,
            lambda s, g: 1 if shared.found_in(s, g) else None,
        ),
        Mistake(
            "stops_after_one_near",
            "stops after one △",
            "The loop ends at the first match, so the later digits are never looked at.",
            lambda s, g: min(1, shared.found_in(s, g)),
            sign=in_a_loop(syntax(ast.Break, ast.Return)),
        ),
    ],
)
def my_nears(secret_left, guess_left):
    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            nears += 1
            secret_left.remove(digit)
    return nears
