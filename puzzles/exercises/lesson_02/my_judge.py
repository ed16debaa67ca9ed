"""The whole judge."""

import ast
from collections.abc import Callable
from functools import partial
from itertools import permutations

from puzzles.checker import results
from puzzles.checker.definitions import fresh
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.signs import syntax, two_loops_in_turn, word
from puzzles.exercises.lesson_02 import shared
from puzzles.exercises.lesson_02.shared import Code, both_ways, found_in, hits, leftovers, matched
from puzzles.guard.calls import Guard
from puzzles.guard.problems import Problem
from puzzles.guard.returned_values import plain
from puzzles.guard.source import Function
from puzzles.judging import judge

Count = Callable[[Code, Code], int]  # from a secret and a guess

ONE_PASS_STYLES = ("kept", "lost", "kept by value", "lost by value", "raises by value")


def after_hits(count: Count) -> Count:
    """The count, made on the digits that are left when both codes have lost their ○ digits."""
    return lambda secret, guess: count(leftovers(secret, guess), leftovers(guess, secret))


def in_whole_secret(count: Count) -> Count:
    """The count, made when only the guess has lost its ○ digits."""
    return lambda secret, guess: count(secret, leftovers(guess, secret))


_nears = after_hits(matched)

# Each takes the secret, the guess, and the number of ○ and △ together.
_MISSES: list[Callable[[Code, Code, int], int]] = [
    lambda secret, guess, marked: 3 - marked,
    lambda secret, guess, marked: max(0, 3 - marked),
    lambda secret, guess, marked: 3 - found_in(secret, guess),
    lambda secret, guess, marked: 3 - found_in(guess, secret),
    lambda secret, guess, marked: 3 - matched(secret, guess),
    lambda secret, guess, marked: len(set(guess) - set(secret)),
    lambda secret, guess, marked: len(set(secret) - set(guess)),
    lambda secret, guess, marked: 3 - hits(secret, guess) - after_hits(found_in)(secret, guess),
    lambda secret, guess, marked: 3 - hits(secret, guess) - after_hits(found_in)(guess, secret),
]


def with_misses(*ways: Function) -> list[Function]:
    """Whole judges that count ○ and △ in these ways: one for each way that people count ×."""

    def whole(way: Function, misses: Function, secret: Code, guess: Code) -> tuple[int, int, int]:
        hit_count, nears = way(secret, guess)
        return hit_count, nears, misses(secret, guess, hit_count + nears)

    return [partial(whole, way, misses) for way in ways for misses in _MISSES]


def judges(*ways_to_count_nears: Count) -> list[Function]:
    """Whole judges that count ○ rightly, and △ in one of these ways."""

    ways = [lambda s, g, nears=nears: (hits(s, g), nears(s, g)) for nears in ways_to_count_nears]
    return with_misses(*ways)


def less_hits(count: Count) -> Count:
    return lambda secret, guess: count(secret, guess) - hits(secret, guess)


def _first_place_only(s: Code, g: Code) -> tuple[int, int]:
    return int(s[0] == g[0]), int(s[0] != g[0] and g[0] in s)


def _first_leftover_only(s: Code, g: Code) -> tuple[int, int, int] | None:
    nears = found_in(leftovers(s, g), leftovers(g, s)[:1])
    return None if hits(s, g) == 3 else (hits(s, g), nears, 3 - hits(s, g) - nears)


def _reordered(order: tuple[int, ...]) -> Function:
    return lambda s, g: [(hits(s, g), _nears(s, g), 3 - matched(s, g))[index] for index in order]


def _on_lists(guard: Guard) -> Problem | None:
    """Lesson 7 gives it a list as the secret, and whatever `my_digits` returns as the guess."""
    for secret, guess in shared.patterns():
        for case in (list(secret), guess), (list(secret), list(guess)):
            given = fresh(case)
            if plain(guard.call(given).answer) != judge(secret, guess) or given != case:
                return Problem("needs_tuples", guard.name, f"{guard.name}{case}")
    return None


@shared.pair_exercise(
    hints=[
        "The earlier exercises give you every piece: the ○, the leftovers and the △.",
        "You need the leftovers of both codes: `my_leftovers(secret, guess)` and "
        "`my_leftovers(guess, secret)`. Give those two lists to `my_nears`.",
        "The × count is `3 - hits - nears`. Return `(hits, nears, misses)`.",
    ],
    explanation="All the ○ are found first, and then each leftover digit is matched at most once. "
    "You can do the same in fewer lines by calling `my_hits`, `my_leftovers` and `my_nears`.",
    sweep=shared.SCORES,
    kits_own=[judge],
    compare_with=judge,
    in_bulk=_on_lists,
    returns=results.SCORE,
    mistakes=[
        Mistake(
            "secret_digits_used_twice",
            "secret's digits used twice",
            "Each digit of the guess only asks “am I somewhere in the secret?”, so a digit of "
            "the secret that already has a partner is matched again. Set the ○ digits aside "
            "first, then cross off each digit of the secret as it is matched.",
            *judges(in_whole_secret(found_in)),
            sign=syntax(ast.In, ast.NotIn),
            unless=word("remove", "pop"),
        ),
        Mistake(
            "guess_digits_used_twice",
            "guess's digits used twice",
            "Each digit of the secret only asks “am I somewhere in the guess?”, so a digit of "
            "the guess that already has a partner is matched again. Set the ○ digits aside "
            "first, then cross off each digit of the guess as it is matched.",
            *judges(shared.mirror(in_whole_secret(found_in))),
            sign=syntax(ast.In, ast.NotIn),
            unless=word("remove", "pop"),
        ),
        shared.EVERY_PAIR(
            *both_ways(*judges(in_whole_secret(shared.equal_pairs))),
            *judges(
                shared.equal_pairs, less_hits(shared.equal_pairs), after_hits(shared.equal_pairs)
            ),
            *both_ways(*judges(lambda s, g: sum(g[i] in (*s[:i], *s[i + 1 :]) for i in range(3)))),
        ),
        Mistake(
            "near_given_before_all_hit_are_known",
            "△ given before all ○ are known",
            "○ and △ are given in the same loop, so an early △ takes a digit that a later ○ "
            "needs. Use two loops. Find all the ○ first, and then look for △ among the digits "
            "that are left.",
            *both_ways(*with_misses(*(partial(shared.one_pass, style=s) for s in ONE_PASS_STYLES))),
            unless=two_loops_in_turn,
        ),
        shared.NOT_CROSSED_OFF(*both_ways(*judges(after_hits(found_in)))),
        Mistake(
            "hit_digits_not_crossed_off",
            "○ digits not crossed off",
            "A digit that has scored ○ is still used as the partner in a △. "
            "Take the ○ digits out of both codes before you look for △.",
            *both_ways(*judges(in_whole_secret(matched))),
        ),
        Mistake(
            "repeats_forgotten",
            "repeats forgotten",
            "A repeated digit is counted only once, as happens in a set. Two 0s can match two "
            "0s, so keep the digits in a list and cross off one copy at a time.",
            *judges(
                less_hits(shared.shared_values),
                lambda s, g: max(0, shared.shared_values(s, g) - hits(s, g)),
            ),
            *judges(lambda s, g: len(set(s) & set(g) - {s[i] for i in range(3) if s[i] == g[i]})),
        ),
        shared.HIT_ALSO_NEAR(*both_ways(*judges(matched, found_in, shared.shared_values))),
        RETURN_IN_LOOP(
            *both_ways(
                *with_misses(_first_place_only),
                lambda s, g: (*_first_place_only(s, g), int(g[0] not in s)),
                *with_misses(lambda s, g: (int(s[0] == g[0]), 0)),
                _first_leftover_only,
                *judges(lambda s, g: int(s[0] != g[0] and g[0] in leftovers(s, g))),
            )
        ),
        Mistake(
            "counts_in_another_order",
            "counts in another order",
            "The three counts are right. Return them as `(hits, nears, misses)`.",
            *[_reordered(order) for order in permutations(range(3)) if order != (0, 1, 2)],
        ),
        Mistake(
            "misses_miscounted",
            "× miscounted",
            "○ and △ are right. Every other digit is a ×, even an extra copy of a digit that is "
            "in the other code. So the three counts always add up to 3.",
            *judges(_nears),
            lambda s, g: (hits(s, g), _nears(s, g), 0),
            lambda s, g: (hits(s, g), _nears(s, g), 3 - hits(s, g)),
            lambda s, g: (hits(s, g), _nears(s, g), 3 - _nears(s, g)),
        ),
    ],
)
def my_judge(secret, guess):
    hits = 0
    secret_left = []
    guess_left = []
    for index in range(3):
        if secret[index] == guess[index]:
            hits += 1
        else:
            secret_left.append(secret[index])
            guess_left.append(guess[index])
    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            nears += 1
            secret_left.remove(digit)
    return (hits, nears, 3 - hits - nears)
