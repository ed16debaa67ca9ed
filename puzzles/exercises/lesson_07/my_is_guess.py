"""Is it a guess?"""

import ast
from string import ascii_letters, punctuation

from puzzles.checker import results
from puzzles.checker.mistakes import Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import syntax, word
from puzzles.guard.calls import Case

GUESSES = ["123", "051", "000", "999", "700"]
NOT_GUESSES = [
    "12",
    "1234",
    "7",
    "0051",
    "abc",
    "12a",
    "o51",
    "1o5",
    "1 2",
    "1.5",
    "-12",
    "",
    "12²",
]


def _texts() -> list[Case]:
    """The texts to try. None has full-width digits, as a game may accept those or refuse them."""
    strays = [*ascii_letters, *punctuation, " ", "あ", "²"]
    texts = [form.format(c) for c in strays for form in ("{}12", "1{}2", "12{}", "{}123", "123{}")]
    texts += [f"{n:0{width}}" for width in range(1, 8) for n in range(1000)]
    return [(text,) for text in dict.fromkeys([*GUESSES, *NOT_GUESSES, *texts])]


@exercise(
    hints=[
        "Two things must be true. The string has the right length, and it holds only digits.",
        "`len(text) == 3` is one test. Join it to the other with `and`.",
    ],
    explanation="The string is tested before `int` gets it, so a typing mistake cannot stop the "
    "game.",
    cases=_texts,
    returns=results.TRUTH,
    mistakes=[
        Mistake(
            "length_not_tested",
            "length not tested",
            "Too few digits, or too many, get through. A guess has exactly three.",
            str.isdecimal,
            str.isdigit,
            lambda text: text.isdecimal() and len(text) <= 3,
            lambda text: text.isdecimal() and len(text) >= 3,
        ),
        Mistake(
            "digits_not_tested",
            "digits not tested",
            "Any three characters get through. Test `text.isdecimal()` too, with its brackets.",
            lambda text: len(text) == 3,
        ),
        Mistake(
            "either_test_is_enough",
            "either test is enough",
            "With `or`, it is enough to pass one of the two tests. A guess has to pass both, so "
            "use `and`.",
            lambda text: len(text) == 3 or text.isdecimal(),
            sign=syntax(ast.Or),
        ),
        Mistake(
            "raised_digits_allowed",
            "raised digits allowed",
            "`isdigit` and `isnumeric` accept ², which `int` cannot read. Use `isdecimal`.",
            lambda text: len(text) == 3 and text.isdigit(),
            sign=word("isdigit", "isnumeric"),
        ),
        Mistake(
            "leading_zero_refused",
            "leading zero refused",
            "051 is a good guess. Count the characters of the string, not the size of the number.",
            lambda text: text.isdecimal() and 100 <= int(text) <= 999,
        ),
    ],
)
def my_is_guess(text):
    return len(text) == 3 and text.isdecimal()
