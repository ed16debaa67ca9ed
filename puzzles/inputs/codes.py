"""What counts as a code, a score or a number to take apart, and reading a typed code."""

import re
from collections.abc import Iterable, Mapping, Sequence, Set
from contextlib import suppress
from math import log
from numbers import Integral
from typing import TypeGuard

from puzzles.inputs import errors
from puzzles.inputs.errors import (
    PuzzleError,
    as_list,
    is_collection,
    is_whole,
    quoted,
    whole_number,
)
from puzzles.inputs.typed_text import plain_text
from puzzles.language import tr

Digits = tuple[int, ...]

Code = Sequence[int | str]  # text such as "051", or digits such as (0, 5, 1), or a word

MAX_LENGTH = 10
MAX_JUDGED_LENGTH = 10_000
MAX_BASE = 10  # a typed digit is one character

MAX_DIGITS = 100_000


def checked_size(length: int, base: int) -> tuple[int, int]:
    """The arguments of `all_codes`, as plain ints, if there are few enough codes to list."""
    length = whole_number(length, "length", least=1, most=MAX_JUDGED_LENGTH)
    base = whole_number(base, "base", least=2, most=errors.MAX_ITEMS)
    if base**length > errors.MAX_ITEMS:
        raise PuzzleError(
            "There are over {most:,} such codes. Use a smaller length or base.",
            most=errors.MAX_ITEMS,
        )
    return length, base


def code_text(code: Code) -> str:
    """A code as people write it.

    >>> code_text((0, 5, 1))
    '051'
    """
    return "".join(map(str, code))


def size_text(code: Code) -> str:
    return f"{len(code)} {'letters' if is_word(code) else 'digits'}"


def parse_code(text: str, length: int | None = 3, base: int = 10) -> Digits:
    """The digits of a typed code. Spaces and commas are skipped. `length=None` takes any length.

    >>> parse_code(" ０５１ ")
    (0, 5, 1)
    """
    typed = re.sub(r"[\s,]", "", plain_text(text))
    if stray := re.search("[^0-9]", typed):
        raise PuzzleError(_why_not_a_digit(stray.group(), text.strip()))
    return _fitting(tuple(map(int, typed)), length, base)


def read_code(code: Code, *, length: int | None, base: int) -> Digits:
    """The digits of a code given either as typed text or as digits."""
    if isinstance(code, str):
        return parse_code(code, length=length, base=base)
    if not is_collection(code):
        raise _not_a_code(code)
    digits = [whole_number(digit, tr("A digit")) for digit in errors.as_list(code, tr("The code"))]
    return _fitting(tuple(digits), length, base)


def is_word(code: object) -> TypeGuard[str]:
    """Is this meant as a word? "he1lo" is, and "o51" is not, though each has a typo."""
    if not isinstance(code, str) or code.isdigit():
        return False
    return sum(map(str.isalpha, code)) > sum(map(str.isdigit, code))


def read_word(text: object, *, length: int | None = None) -> str:
    """A typed word, in small letters. Any letters will do, since there is no dictionary.

    >>> read_word(" Ｌｅｖｅｌ ")
    'level'
    """
    word = re.sub(r"[\s,]", "", plain_text(text)).lower()
    if not re.fullmatch("[a-z]+", word):
        raise PuzzleError("{text} is not a word. Use only the letters a to z.", text=quoted(text))
    if length not in (None, len(word)):
        message = tr("{text} has length {count}, and the secret word has length {length}.")
        raise PuzzleError(message, text=quoted(word), count=len(word), length=length)
    return word


def read_secret(code: Code, *, length: int | None, base: int) -> Code:
    """A word, or else digits."""
    if not is_word(code):
        return read_code(code, length=length, base=base)
    word = read_word(code, length=length)
    whole_number(len(word), tr("The code's length"), most=MAX_LENGTH)
    return word


def read_guess(code: Code | int, secret: Code, *, base: int) -> Code:
    """A code of the same kind and length as the secret. A number gets its leading zeros."""
    if isinstance(code, int | Integral):
        number = whole_number(code, tr("The guess"), most=10**MAX_LENGTH)
        code = str(number).zfill(len(secret))
    if is_word(secret):
        return read_word(code, length=len(secret))
    return read_code(code, length=len(secret), base=base)


def read_score(answer: object) -> list[int]:
    """Three whole numbers in order. As with Python's ==, 3.0 is 3 and True is 1.

    >>> read_score((1, 0.0, 2))
    [1, 0, 2]
    """
    if is_collection(answer) and not isinstance(answer, Mapping | Set):
        with suppress(TypeError, ValueError, ArithmeticError):
            hits, nears, misses = answer
            score = [int(hits), int(nears), int(misses)]
            if score == [hits, nears, misses]:
                return score
    message = tr("{value} is not a score. A score is three whole numbers: (hits, nears, misses).")
    raise PuzzleError(message, value=quoted(answer))


def checked_codes(secret: Code, guess: Code) -> tuple[Code, Code]:
    """Two codes of one length and kind: digits, digits in text, or words (in small letters)."""
    if is_word(secret):
        secret = read_word(secret)
        guess = read_word(guess, length=len(secret))
    elif _is_text(secret) != _is_text(guess):
        raise PuzzleError(
            "The secret is {secret} and the guess is {guess}. One is a string and the other is "
            'not. Give both as strings, like "051", or both as digits, like (0, 5, 1).',
            secret=quoted(secret),
            guess=quoted(guess),
        )
    elif len(secret) != len(guess):
        raise PuzzleError(
            "The secret has length {secret} and the guess has length {guess}. "
            "Give two codes of equal length.",
            secret=len(secret),
            guess=len(guess),
        )
    if len(secret) > MAX_JUDGED_LENGTH:
        whole_number(len(secret), tr("The code's length"), most=MAX_JUDGED_LENGTH)
    return secret, guess


def about_full_width(text: str) -> list[str]:
    """A sentence if the text has a code in quotes that was typed with full-width digits."""
    codes = re.findall(r"""["']([0-9０-９]{1,10})["']""", text)
    message = tr(
        '"{typed}" has full-width digits, which Python takes for other characters than 0 to 9. '
        "Switch the keyboard to half-width, and type {plain} again."
    )
    return [message.format(typed=c, plain=plain_text(c)) for c in codes if not c.isascii()][:1]


def _is_text(code: Code) -> bool:
    """True for a code in text, False for one in digits, and an error for anything else."""
    if isinstance(code, str):
        if code.isascii() and code.isdigit():
            return True
        if is_word(code):
            raise PuzzleError("{code} is a word, but the secret is digits.", code=quoted(code))
        if sentences := about_full_width(quoted(code)):
            raise PuzzleError(sentences[0])
        raise PuzzleError(
            "{code} is not a row of the digits 0 to 9. "
            "To read typed text, use parse_code (from puzzles import parse_code).",
            code=quoted(code),
        )
    if isinstance(code, tuple | list) or getattr(code, "ndim", None) == 1:
        for digit in code:
            if not (type(digit) is int or is_whole(digit)) or digit < 0:
                raise _not_a_code(code)
        if len(code) > 0:
            return False
    raise _not_a_code(code)


def _not_a_code(value: object) -> PuzzleError:
    if is_whole(value):
        message = tr(
            "{value} is a number, but a code is needed here. Write the code in quotes, like "
            '"051", or use split_digits({value}) (from puzzles import split_digits).'
        )
    else:
        message = tr('{value} is not a code. Give a string, like "051", or digits, like (0, 5, 1).')
    return PuzzleError(message, value=quoted(value))


def _why_not_a_digit(character: str, text: str) -> str:
    if character in "+-":
        message = tr("{text} has a sign, {character}. A code is digits only: leave the sign out.")
    elif character in ".。":
        message = tr("{text} has a decimal point. A code is digits only: leave the point out.")
    elif character in "oO":
        message = tr("{text} has the letter {character}. For zero, type the digit 0.")
    else:
        message = tr("{text} has {character}, which is not one of the digits 0 to 9. Leave it out.")
    return message.format(text=quoted(text), character=quoted(character))


def _fitting(digits: Digits, length: int | None, base: int) -> Digits:
    base = whole_number(base, "base", least=2, most=MAX_BASE)
    if not digits:
        raise PuzzleError("Nothing was typed. Type the digits of a code first.")
    if max(digits) >= base:
        raise PuzzleError(
            "The digit {digit} is not in this game. Use the digits 0 to {highest}.",
            digit=quoted(max(digits)),
            highest=base - 1,
        )
    length = len(digits) if length is None else length
    length = whole_number(length, tr("The code's length"), least=1, most=MAX_LENGTH)
    if len(digits) == length:
        return digits
    if len(digits) < length:
        message = tr("{text} is too short: the code has {length} digits. Did you mean {padded}?")
    else:
        message = tr("{text} is too long: it has {count} digits and the code has {length}.")
    text = code_text(digits)
    raise PuzzleError(
        message, text=quoted(text), count=len(text), length=length, padded=text.zfill(length)
    )


def checked_number(number: int, length: int | None, base: int) -> tuple[int, int | None, int]:
    """The arguments of `split_digits`, as plain ints, if the number fits in that many digits."""
    number, base = whole_number(number, tr("The number")), whole_number(base, "base", least=2)
    needed = count_digits(number, base)
    whole_number(needed, tr("The number of digits"), most=MAX_DIGITS)
    if length is None:
        return number, None, base
    length = whole_number(length, "length", least=1, most=MAX_DIGITS)
    if needed > length:
        message = tr(
            "{number} has {needed} digits, too many for length={length}. "
            "Use length={needed}, or length=None for as many as it has."
        )
        raise PuzzleError(message, number=quoted(number), needed=needed, length=length)
    return number, length, base


def checked_digits(digits: Iterable[int], base: int) -> tuple[list[int], int]:
    """The arguments of `join_digits`, as plain ints, if each digit belongs to the base."""
    base = whole_number(base, "base", least=2)
    given = as_list(digits, "digits", most=MAX_DIGITS)
    return [whole_number(digit, tr("A digit"), most=base - 1) for digit in given], base


def count_digits(number: int, base: int) -> int:
    """How many it has with no leading zeros. 0 has one."""
    count = max(1, int(log(number + 1, base)))  # nearly right, and never too many
    whole_number(count, tr("The number of digits"), most=MAX_DIGITS)
    while number >= base**count:
        count += 1
    return count
