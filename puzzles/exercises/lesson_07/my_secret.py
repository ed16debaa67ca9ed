"""Draw a secret."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from markupsafe import escape

from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import in_a_loop, word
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
OTHER_LENGTHS, GAMES_OF_EACH = (1, 2, 4, 7), 2000
# A fair draw's chi-squared goes over each of these less than once in 10**11 tries.
MOST_UNEVEN_DIGITS, MOST_UNEVEN_SECRETS = 72, 1335
UNFAIR = Mistake(
    "not_every_secret",
    "not random enough",
    "Over many games, every secret from 000 to 999 should appear, and nothing else. Draw each "
    "digit separately from 0 to 9. Do not set a seed, because a seed makes every game the same.",
)
UNEVEN = Mistake(
    "uneven_draws",
    "some secrets more likely than others",
    "Over many games, some digits or secrets come up much more often than others. Give each digit "
    "from 0 to 9 the same chance in every place, as `random.randint(0, 9)` does.",
)


def _many_games(guard: Guard) -> Mistake | None:
    secrets = _secrets(guard, 3, GAMES)
    if set(secrets) != set(CODES) or _is_seeded_in_its_cell(guard.function):
        return UNFAIR
    places = list(zip(*secrets, strict=False))
    for length in OTHER_LENGTHS:
        places += zip(*_secrets(guard, length, GAMES_OF_EACH), strict=False)
    if any(_chi_squared(digits, range(10)) > MOST_UNEVEN_DIGITS for digits in places):
        return UNEVEN
    return UNEVEN if _chi_squared(secrets, CODES) > MOST_UNEVEN_SECRETS else None


def _secrets(guard: Guard, length: int, games: int) -> list[Any]:
    """It stops at the first answer that is not a secret of that length."""
    secrets, is_a_secret = [], results.all_of(results.NUMBER, count=length)

    def keep(_: int, answer: object) -> bool:
        secret = plain(answer)
        secrets.append(secret if is_a_secret(secret) else ())
        return bool(secrets[-1])

    guard.sweep([(length,)] * games, [object()] * games, keep)
    return secrets


def _chi_squared(drawn: Sequence[object], possible: Sequence[object]) -> float:
    """How far the counts are from being equal. It is 0 when they all are."""
    counts, expected = Counter(drawn), len(drawn) / len(possible)
    return sum((counts[each] - expected) ** 2 / expected for each in possible)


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
        "A random answer has to be tested many times. A secret of {long} digits should use all of "
        "0 to 9, and nothing else. A secret of any length should have that many digits."
    )
    return text.format(long=LONG)


def _cycling(first: int, last: int, length: int) -> list[int]:
    return [first + index % (last + 1 - first) for index in range(length)]


@exercise(
    hints=[
        "Start with an empty list, and write a loop that repeats `length` times.",
        "Each time the loop repeats, draw one digit and `append` it. What are the lowest and "
        "highest digits?",
        "Put `digits.append(random.randint(0, 9))` in the loop, and `return digits` after it.",
    ],
    explanation="Each digit is drawn by itself, so a secret may repeat a digit or start with 0.",
    cases=[(length,) for length in (*range(LONG, LONG + 20), 3, 4, 5, 1, 2, 6, 10)],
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
            unless=in_a_loop(word("randint")),
        ),
        Mistake(
            "wrong_number_of_digits",
            "wrong number of digits",
            "The list should hold exactly `length` digits. `for index in range(length):` repeats "
            "that many times.",
            lambda length: [0, 1, 2],
            lambda length: _cycling(0, 9, length - 1),
            lambda length: _cycling(0, 9, length + 1),
        ),
        RETURN_IN_LOOP(lambda length: [0]),
        UNFAIR,
        UNEVEN,
    ],
)
def my_secret(length):
    digits = []
    for index in range(length):
        digits.append(random.randint(0, 9))
    return digits
