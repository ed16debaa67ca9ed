"""The known mistakes in scoring a guess (lesson 2). In the models, s is the secret, g the guess."""

from itertools import permutations

from puzzles.guard.calls import Function
from puzzles.language import translatable
from puzzles.practice.exercise import Mistake, returns_in_loop
from puzzles.practice.lessons.judge_models import (
    ONE_PASS,
    Code,
    after_hits,
    both_ways,
    equal_pairs,
    found_in,
    hits,
    in_whole_secret,
    judges,
    leftovers,
    less_hits,
    matched,
    mirror,
    shared_values,
    with_misses,
)

_nears = after_hits(matched)


def _not_crossed_off(*models: Function) -> Mistake:
    return Mistake(
        translatable("△ digits not crossed off"),
        translatable(
            "One digit is the partner in more than one △. When two digits match, cross the "
            "partner off so that it cannot be used again, and stop looking for another."
        ),
        models,
    )


def _every_pair(*models: Function) -> Mistake:
    return Mistake(
        translatable("every equal pair counted"),
        translatable(
            "A digit is counted once for each equal digit in the other code. It may have only "
            "one partner: stop at the first match, and cross that partner off."
        ),
        models,
    )


def _sets(*models: Function) -> Mistake:
    return Mistake(
        translatable("repeats forgotten"),
        translatable(
            "A repeated digit is counted only once, as happens in a set. Two 0s can match two "
            "0s, so keep the digits in a list and cross off one copy at a time."
        ),
        models,
    )


def _place_skipped(*models: Function) -> Mistake:
    return Mistake(
        translatable("a place is skipped"),
        translatable("One place is never looked at. The places are 0, 1 and 2: `range(3)`."),
        models,
    )


def _first_place_only(s: Code, g: Code) -> tuple[int, int]:
    return int(s[0] == g[0]), int(s[0] != g[0] and g[0] in s)


def _first_leftover_only(s: Code, g: Code) -> tuple[int, int, int] | None:
    if hits(s, g) == 3:
        return None
    nears = found_in(leftovers(s, g), leftovers(g, s)[:1])
    return hits(s, g), nears, 3 - hits(s, g) - nears


def _first_place_after_hits(s: Code, g: Code) -> int:
    return int(s[0] != g[0] and g[0] in leftovers(s, g))


def _reordered(order: tuple[int, ...]) -> Function:
    return lambda s, g: [(hits(s, g), _nears(s, g), 3 - matched(s, g))[place] for place in order]


def _removing_while_looping(secret_left: list[int], guess_left: list[int]) -> int:
    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            nears += 1
            guess_left.remove(digit)
    return nears


def _removing_from_both(secret_left: list[int], guess_left: list[int]) -> int:
    nears = 0
    for digit in guess_left:
        if digit in secret_left:
            nears += 1
            secret_left.remove(digit)
            guess_left.remove(digit)
    return nears


def _removing_always(secret_left: list[int], guess_left: list[int]) -> int:
    for digit in guess_left:
        secret_left.remove(digit)
    return len(guess_left)


HIT_ALSO_NEAR = Mistake(
    translatable("○ also counted as △"),
    translatable("A digit that scores ○ is counted again as △. Each digit gets one mark only."),
    both_ways(judges(matched, found_in, shared_values)),
)

JUDGE = [
    Mistake(
        translatable("secret's digits used twice"),
        translatable(
            "Each digit of the guess only asks “am I somewhere in the secret?”, so a digit of "
            "the secret that already has a partner is matched again. Set the ○ digits aside "
            "first, then cross off each digit of the secret as it is matched."
        ),
        judges(in_whole_secret(found_in)),
    ),
    Mistake(
        translatable("guess's digits used twice"),
        translatable(
            "Each digit of the secret only asks “am I somewhere in the guess?”, so a digit of "
            "the guess that already has a partner is matched again. Set the ○ digits aside "
            "first, then cross off each digit of the guess as it is matched."
        ),
        judges(mirror(in_whole_secret(found_in))),
    ),
    _every_pair(
        *both_ways(judges(in_whole_secret(equal_pairs))),
        *judges(equal_pairs, less_hits(equal_pairs), after_hits(equal_pairs)),
        *both_ways(judges(lambda s, g: sum(g[i] in (*s[:i], *s[i + 1 :]) for i in range(3)))),
    ),
    Mistake(
        translatable("△ given before all ○ are known"),
        translatable(
            "○ and △ are given in the same pass, so an early △ takes a digit that a later ○ "
            "needs. Use two loops: all the ○ first, then △ among the digits left over."
        ),
        both_ways([judge for way in ONE_PASS for judge in with_misses(way)]),
    ),
    _not_crossed_off(*both_ways(judges(after_hits(found_in)))),
    Mistake(
        translatable("○ digits not crossed off"),
        translatable(
            "A digit that has scored ○ is still used as the partner in a △. "
            "Take the ○ digits out of both codes before you look for △."
        ),
        both_ways(judges(in_whole_secret(matched))),
    ),
    _sets(
        *judges(less_hits(shared_values), lambda s, g: max(0, shared_values(s, g) - hits(s, g))),
        *judges(
            lambda s, g: len(set(s) & set(g) - {a for a, b in zip(s, g, strict=True) if a == b})
        ),
    ),
    HIT_ALSO_NEAR,
    returns_in_loop(
        *both_ways(
            [
                *with_misses(_first_place_only),
                lambda s, g: (*_first_place_only(s, g), int(g[0] not in s)),
                *with_misses(lambda s, g: (int(s[0] == g[0]), 0)),
                _first_leftover_only,
                *judges(_first_place_after_hits),
            ]
        )
    ),
    Mistake(
        translatable("counts in another order"),
        translatable("The three counts are right. Return them as `(hits, nears, misses)`."),
        [_reordered(order) for order in permutations(range(3)) if order != (0, 1, 2)],
    ),
    Mistake(
        translatable("× miscounted"),
        translatable(
            "○ and △ are right. Every digit that gets neither is a ×, even a spare copy of a "
            "digit that is in the other code, so the three counts add up to 3."
        ),
        [
            *judges(_nears),
            lambda s, g: (hits(s, g), _nears(s, g), 0),
            lambda s, g: (hits(s, g), _nears(s, g), 3 - hits(s, g)),
            lambda s, g: (hits(s, g), _nears(s, g), 3 - _nears(s, g)),
        ],
    ),
]

HITS = [
    Mistake(
        translatable("place ignored"),
        translatable(
            "Equal digits are counted wherever they are. "
            "A ○ needs the same digit in the same place: `secret[place]` and `guess[place]`."
        ),
        both_ways([found_in, equal_pairs, matched, shared_values]),
    ),
    Mistake(
        translatable("differences counted"),
        translatable("This counts the places that differ. Count those that are equal, with `==`."),
        [lambda s, g: 3 - hits(s, g)],
    ),
    Mistake(
        translatable("digit used as a place"),
        translatable(
            "`for digit in guess` gives the digits, not their places. "
            "To compare two codes place by place, use `for place in range(3)`."
        ),
        both_ways(
            [
                lambda s, g: sum(s[digit] == g[digit] for digit in g),
                lambda s, g: sum(s[g.index(digit)] == digit for digit in g),
            ]
        ),
    ),
    _place_skipped(lambda s, g: hits(s[1:], g[1:]), lambda s, g: hits(s[:2], g[:2])),
    returns_in_loop(
        lambda s, g: int(s[0] == g[0]),
        lambda s, g: 1 if hits(s, g) else None,
    ),
    Mistake(
        translatable("count never passes 1"),
        translatable(
            "The count stops at 1. Add to it with `hits += 1`, and return only after the loop."
        ),
        [lambda s, g: min(1, hits(s, g))],
    ),
]

LEFTOVERS = [
    Mistake(
        translatable("hits kept"),
        translatable("These are the ○ digits. Keep a digit when the two codes differ, with `!=`."),
        [lambda c, o: [a for a, b in zip(c, o, strict=True) if a == b]],
    ),
    Mistake(
        translatable("△ digits dropped too"),
        translatable(
            "A digit is dropped if the other code has it anywhere. "
            "Drop it only if the other code has it in the same place."
        ),
        [lambda c, o: [digit for digit in c if digit not in o]],
    ),
    Mistake(
        translatable("digits from the other code"),
        translatable("The places are right, but the digits must come from `code`, not `other`."),
        [mirror(leftovers)],
    ),
    Mistake(
        translatable("whole code compared"),
        translatable("Compare one digit with one digit: `code[place]` with `other[place]`."),
        [lambda c, o: c if c != o else [], lambda c, o: c],
    ),
    returns_in_loop(lambda c, o: leftovers(c[:1], o[:1]), lambda c, o: leftovers(c, o)[:1] or None),
]

NEARS = [
    _not_crossed_off(*both_ways([found_in])),
    _every_pair(equal_pairs),
    Mistake(
        translatable("list changed while looping over it"),
        translatable(
            "Removing from the list that the loop is walking over makes the loop skip a digit. "
            "Walk over `guess_left`, and remove from `secret_left` only."
        ),
        both_ways([_removing_while_looping, _removing_from_both]),
    ),
    Mistake(
        translatable("removing a digit that is not there"),
        translatable("`remove` fails if the digit is missing, so it belongs inside the `if`."),
        [_removing_always],
    ),
    returns_in_loop(
        lambda s, g: found_in(s, g[:1]) if g else None,
        lambda s, g: 1 if found_in(s, g) else None,
    ),
    Mistake(
        translatable("stops after one △"),
        translatable("The loop ends at the first match, but the later digits need their turn too."),
        [lambda s, g: min(1, found_in(s, g))],
    ),
]
