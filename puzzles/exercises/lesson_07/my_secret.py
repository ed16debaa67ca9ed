"""Draw a secret."""

import random
import re
from collections.abc import Sequence
from functools import partial
from typing import Any

from markupsafe import escape

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.registry import exercise
from puzzles.guard.calls import Case, Guard
from puzzles.guard.returned_values import plain
from puzzles.guard.source import Function, read_source, statements_in, used_by
from puzzles.language import tr
from puzzles.solvers.strategies import CODES
from puzzles.widgets.card_parts import Part
from puzzles.widgets.drawing import draw

# A fair draw leaves a digit out of a secret this long less than once in 10**20 tries.
LONG = 500
# And it leaves out one of the 1,000 secrets in this many games less than once in 10**10.
GAMES = 30_000

UNFAIR = Mistake(
    "not_every_secret",
    "not random enough",
    "Over many games, every secret from 000 to 999 should come up, and nothing else. Draw each "
    "digit afresh from 0 to 9, and set no seed: a seed makes every game start alike.",
)


def _many_games(guard: Guard) -> Mistake | None:
    secrets, every_secret = set(), set(CODES)

    def go_on(_: int, answer: object) -> bool:
        secret = plain(answer)
        secrets.add(secret)
        return secret in every_secret and len(secrets) < len(every_secret)

    guard.sweep([(3,)] * GAMES, [object()] * GAMES, go_on)
    return UNFAIR if secrets != every_secret or _is_seeded_in_its_cell(guard.function) else None


def _is_seeded_in_its_cell(function: Function) -> bool:
    """Then the secrets vary here, but the saved game starts from the same one every time."""
    source = read_source(function)
    return any(
        re.match(r".*(seed|Random|Dice|rng)\(\d+\)", line.text)
        for line in statements_in(source.cell if source else "")
        if (line.binds | line.alters) & set(used_by(function))
    )


def _in_brief(digits: Sequence[int]) -> tuple[int, list[int]]:
    """What stays the same from one random answer to the next."""
    return len(digits), sorted(set(digits))


def _draw_brief(answer: Any) -> Part:
    match answer:
        case (int(length), list(used)):
            text = tr("length {length}, made of {digits}")
            words = text.format(length=length, digits=draw(used).text)
            return Part(words, escape(words))
    return draw(answer)


def _what_is_certain(case: Case, digits: Sequence[int]) -> object:
    length, used = _in_brief(digits)
    if length != case[0] or length < LONG:
        return length
    return "one digit" if len(used) == 1 else tuple(used)


def _message(case: Case | None) -> str:
    if case is None:
        return tr("Each secret had the right length, and the long ones used all of 0 to 9.")
    text = tr(
        "A random answer has to be tested in bulk. A secret of {long} digits should use all of "
        "0 to 9, and nothing else. A secret of any length should have that many digits."
    )
    return text.format(long=LONG)


def _cycling(first: int, last: int, length: int) -> list[int]:
    return [first + place % (last + 1 - first) for place in range(length)]


@exercise(
    hints=[
        "Start with an empty list, and go round a loop `length` times.",
        "Each time round, draw one digit and `append` it. Which are the lowest and highest digits?",
        "Put `digits.append(random.randint(0, 9))` in the loop, and `return digits` after it.",
    ],
    explanation="Each digit is drawn by itself, so a secret may repeat a digit or start with 0.",
    cases=[(length,) for length in (*range(LONG, LONG + 20), 3, 4, 5)],
    essence=_what_is_certain,
    in_bulk=_many_games,
    message=_message,
    returns=results.NUMBERS._replace(tidy=_in_brief, draw=_draw_brief),
    mistakes=[
        Mistake(
            "digits_from_the_wrong_range",
            "digits from the wrong range",
            "A digit is anything from 0 to 9. `randint` can give both of the numbers that you "
            "name, unlike `range`, which stops before the second.",
            *[partial(_cycling, first, last) for first, last in [(1, 9), (0, 10), (1, 10), (0, 8)]],
        ),
        Mistake(
            "drawn_only_once",
            "drawn only once",
            "One digit is used over and over. Call `randint` inside the loop, "
            "so that each place gets a draw of its own.",
            lambda length: [0] * length,
        ),
        Mistake(
            "wrong_number_of_digits",
            "wrong number of digits",
            "The list should hold exactly `length` digits. "
            "`for place in range(length):` goes round that many times.",
            lambda length: [0, 1, 2],
            lambda length: _cycling(0, 9, length - 1),
            lambda length: _cycling(0, 9, length + 1),
        ),
        RETURN_IN_LOOP(lambda length: [0]),
        UNFAIR,
    ],
)
def my_secret(length):
    digits = []
    for place in range(length):
        digits.append(random.randint(0, 9))
    return digits
