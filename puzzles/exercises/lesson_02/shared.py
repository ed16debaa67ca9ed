"""The cases, ways of counting and mistakes that several of this lesson's exercises share."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import product

from puzzles.checker.definitions import SolvedCases, Sweep, Verdict
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.guard.calls import Case
from puzzles.guard.returned_values import written
from puzzles.guard.source import Function
from puzzles.inputs.codes import code_text, read_code
from puzzles.inputs.errors import PuzzleError
from puzzles.judging import judge
from puzzles.language import tr
from puzzles.solvers.strategies import CODES, Pairs, pairs_by_secret
from puzzles.widgets.drawing import as_codes

Code = Sequence[int]

_OTHER_DIGITS = (7, 4, 9, 0, 2, 5)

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
)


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


def mirror(model: Function) -> Function:
    """The same model, with the parts of secret and guess exchanged."""
    return lambda secret, guess: model(guess, secret)


def one_pass(secret: Code, guess: Code, *, style: str) -> tuple[int, int]:
    """(hits, nears) from a single loop that crosses digits off as it goes.

    The style says what happens when a digit is in place but a △ has taken its partner.
    """
    unused: list[int | None] = list(secret)
    hit_count = nears = 0
    for index, digit in enumerate(guess):
        taken = digit not in unused if style.endswith("by value") else unused[index] is None
        if digit == secret[index] and not (taken and style.startswith("lost")):
            hit_count += 1
            if not style.endswith("by value"):
                unused[index] = None
            elif not taken or style.startswith("raises"):
                unused[unused.index(digit)] = None
        elif digit in unused:
            nears += 1
            unused[unused.index(digit)] = None
    return hit_count, nears


def both_ways(*models: Function) -> list[Function]:
    return [*models, *map(mirror, models)]


@cache
def patterns() -> list[Case]:
    """One pair for each of the 203 ways in which six digits can be equal, and then again.

    The second time round uses other digits, to expose a judge that cares which digit is which.
    """
    rows: list[tuple[int, ...]] = [(0,)]
    for _ in range(5):
        rows = [(*row, digit) for row in rows for digit in range(max(row) + 2)]
    rows += [tuple(_OTHER_DIGITS[digit] for digit in row) for row in rows]
    return [(row[:3], row[3:]) for row in rows]


def _hit_batches() -> Iterator[SolvedCases]:
    for pairs, scores in pairs_by_secret():
        yield pairs, [score[0] for score in scores]


def _leftover_batches() -> Iterator[SolvedCases]:
    for code in CODES:
        # For each place, what is kept of it against each of the ten digits that may face it.
        kept = [[() if digit == facing else (digit,) for facing in range(10)] for digit in code]
        yield Pairs(code, CODES), [a + b + c for a, b, c in product(*kept)]


def _near_batches() -> Iterator[SolvedCases]:
    """Leftovers never agree in a place, or that digit would have been a ○."""
    for length in range(3):
        lists: Sequence[list[int]] = [list(each) for each in product(range(10), repeat=length)]
        cases = [(one, other) for one in lists for other in lists if hits(one, other) == 0]
        yield cases, [matched(*case) for case in cases]
    lists = [list(code) for code in CODES]
    for secret, (_, scores) in zip(lists, pairs_by_secret(), strict=True):
        no_hit = [index for index, score in enumerate(scores) if not score[0]]
        yield [(secret, lists[index]) for index in no_hit], [scores[index][1] for index in no_hit]


SCORES = Sweep(len(CODES) ** 2, pairs_by_secret)
HITS = Sweep(len(CODES) ** 2, _hit_batches)
LEFTOVERS = Sweep(len(CODES) ** 2, _leftover_batches)
NEARS = Sweep(sum((10 * 9) ** length for length in range(4)), _near_batches, changeable=True)

# For a function of two codes. Its `sweep` tries every pair, and the patterns tell mistakes apart.
pair_exercise = partial(exercise, cases=patterns, complete=True, draw=as_codes)


def mark_breaking(faulty: Function, value: object, shown_in_lesson: Sequence[str] = ()) -> Verdict:
    codes = value.split("/") if isinstance(value, str) else value
    if not isinstance(codes, tuple | list) or len(codes) != 2:
        raise PuzzleError(
            '{value} is not a pair of codes. Give a secret and a guess, like ("123", "456").',
            value=written(value),
        )
    secret, guess = (read_code(code, length=3, base=10) for code in codes)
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
