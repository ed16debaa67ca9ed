"""Ways to count ○, △ and ×, right and wrong, from which the judge mistakes are modelled."""

from collections.abc import Callable, Sequence
from functools import partial

from puzzles.guard.source import Function

Code = Sequence[int]
Count = Callable[[Code, Code], int]  # from a secret and a guess


def hits(secret: Code, guess: Code) -> int:
    return sum(one == other for one, other in zip(secret, guess, strict=True))


def leftovers(code: Code, other: Code) -> list[int]:
    return [digit for digit, facing in zip(code, other, strict=True) if digit != facing]


def found_in(secret: Code, guess: Code) -> int:
    """Digits of the guess that are anywhere in the secret. Nothing is crossed off."""
    return sum(digit in secret for digit in guess)


def equal_pairs(secret: Code, guess: Code) -> int:
    return sum(secret.count(digit) for digit in guess)


def matched(secret: Code, guess: Code) -> int:
    """Digits that find a partner, when each can have only one."""
    return sum(min(secret.count(digit), guess.count(digit)) for digit in set(guess))


def shared_values(secret: Code, guess: Code) -> int:
    return len(set(secret) & set(guess))


def after_hits(count: Count) -> Count:
    """The count, made on the digits that are left when both codes have lost their ○ digits."""
    return lambda secret, guess: count(leftovers(secret, guess), leftovers(guess, secret))


def in_whole_secret(count: Count) -> Count:
    """The count, made when only the guess has lost its ○ digits."""
    return lambda secret, guess: count(secret, leftovers(guess, secret))


def less_hits(count: Count) -> Count:
    return lambda secret, guess: count(secret, guess) - hits(secret, guess)


def mirror(model: Function) -> Function:
    """The same model, with the parts of secret and guess exchanged."""
    return lambda secret, guess: model(guess, secret)


def one_pass(secret: Code, guess: Code, *, style: str) -> tuple[int, int]:
    """(hits, nears) from a single loop that crosses digits off as it goes.

    The style says what happens when a digit is in place but a △ has taken its partner.
    """
    unused: list[int | None] = list(secret)
    hit_count = nears = 0
    for place, digit in enumerate(guess):
        taken = digit not in unused if style.endswith("by value") else unused[place] is None
        if digit == secret[place] and not (taken and style.startswith("lost")):
            hit_count += 1
            if not style.endswith("by value"):
                unused[place] = None
            elif not taken or style.startswith("raises"):
                unused[unused.index(digit)] = None
        elif digit in unused:
            nears += 1
            unused[unused.index(digit)] = None
    return hit_count, nears


ONE_PASS: list[Function] = [
    partial(one_pass, style=style)
    for style in ("kept", "lost", "kept by value", "lost by value", "raises by value")
]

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


def with_misses(hits_and_nears: Function) -> list[Function]:
    """Whole judges that count ○ and △ this way: one for each way that people count ×."""

    def judge(misses: Function, secret: Code, guess: Code) -> tuple[int, int, int]:
        hit_count, nears = hits_and_nears(secret, guess)
        return hit_count, nears, misses(secret, guess, hit_count + nears)

    return [partial(judge, misses) for misses in _MISSES]


def judges(*ways_to_count_nears: Count) -> list[Function]:
    """Whole judges that count ○ rightly, and △ in one of these ways."""

    def both(nears: Count, secret: Code, guess: Code) -> tuple[int, int]:
        return hits(secret, guess), nears(secret, guess)

    return [judge for nears in ways_to_count_nears for judge in with_misses(partial(both, nears))]


def both_ways(models: Sequence[Function]) -> list[Function]:
    return [*models, *map(mirror, models)]
