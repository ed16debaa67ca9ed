"""Python's errors, put into a beginner's words."""

import linecache
import traceback
import warnings
from itertools import count

import pytest

from puzzles import set_language
from puzzles.guard.plain_words import below_leftover_return, plain_words, why_it_stopped
from puzzles.practice import check

numbers = count()


def error_from(*cells):
    """Run the cells as a notebook would. The last must fail."""
    variables = {}
    with warnings.catch_warnings(action="ignore"), pytest.raises(Exception) as raised:
        for cell in cells:
            name = f"<failing cell {next(numbers)}>"
            linecache.cache[name] = (len(cell), None, cell.splitlines(keepends=True), name)
            exec(compile(cell, name, "exec"), variables)
    return raised.value


def on_a_card(*cells):
    """A card knows only the error's text and the last cell's source."""
    text = traceback.format_exception_only(error_from(*cells))[0].strip()
    return " ".join(plain_words(text, cells[-1]))


def under_the_cell(*cells):
    return why_it_stopped(error_from(*cells))


both_ways = pytest.mark.parametrize("explain", [on_a_card, under_the_cell])


def never_starts_the_count(secret, guess):
    hits += 1  # noqa: F821
    return hits


def keeps_what_remove_returns(secret, guess):
    left = list(secret)
    left = left.remove(secret[0])
    return guess[0] in left


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (never_starts_the_count, "before it has a value"),
        (keeps_what_remove_returns, "return None"),
        (lambda secret, guess: secret.remove(0), "needs a list"),
        (lambda secret, guess: {}[secret], ".get(key, 0)"),
        (lambda secret, guess: secret[3], "index does not exist"),
        (lambda secret, guess: never_starts_the_count, "not called"),
        (lambda secret, guess: max({}.values), "not called"),
    ],
)
def test_a_common_error_is_explained(function, advice):
    report = check(function, name="my_hits")
    assert len(report.notes) == 1
    assert advice in str(report)


def test_the_failing_call_can_be_pasted_into_a_cell():
    report = check(lambda secret, guess: 3, name="my_hits")
    assert "my_hits((0, 0, 0), (0, 0, 1))" in str(report)
    assert report.notes == ()


@both_ways
@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("n = 456\nn // 10 - 10(n // 100)", "without a `*`"),
        ("n = 456\n(n + 1)(n - 1)", "without a `*`"),
        ("n = 1\nlen([n]) + n.real()", "of type `int`"),
        ("tiles = [1]\ntiles(0)", "of type `list`"),
        ("def f(xs):\n    sum = 0\n    return sum(xs)\nf([1])", "Your variable `sum` hides"),
        ("def f(xs):\n    max = max(xs)\nf([1])", "Your variable `max` hides"),
        ("def f(list):\n    return list(list)\nf([1])", "Your variable `list` hides"),
        ("def f(n):\n    hundreds = n\n    return hundrds\nf(1)", "but it knows `hundreds`"),
        ("total = 1\ntotla + 1", "but it knows `total`"),
        ("done = true", "but it knows `True`"),
        ("pritn(1)", "but it knows `print`"),
        ("def f():\n    tens = 1\ndef g():\n    return tens\ng()", "`tens` is made inside `f`"),
        ("def my_tens(n):\n    return n - 10 * hundreds\nmy_tens(1)", "not know `hundreds` here"),
        ("n = 2\nnー1", "`n→ー←1`: type a half-width `-`"),
        ("ｒｅｔｕｒｎ(1)", "full-width letter is between the arrows in `→ｒ←ｅｔｕｒｎ(1)`"),
        ("row１ + 1", "`row１` has full-width characters, and is read as `row1`"),
        ("def f(): pass\n10 * f", "not called"),
        ("tuple(4, 5, 6)", "`tuple([a, b, c])`"),
        ("def f():\n    hits += 1\nf()", "before it has a value"),
        ("(0, 0, 3)[3]", "index does not exist"),
        ("[1].remove(2)", "not in the list"),
        ("[7].pop(7)", "`pop` takes an index"),
        ("(1, 0).remove(0)", "needs a list"),
        ("pair = (1, 0)\npair[0] = 2", "needs a list"),
        ("def below(tiles, cols): pass\nbelow(())", "`below` was called with too few"),
        ("def below(): pass\nbelow(1)", "`below` was called with more"),
        ("groups = {}\ngroups[1] += 1", ".get(key, 0)"),
        ("tens = ...\ntens + 1", "There is still a `...`"),
    ],
)
def test_the_cause_is_named(explain, cell, words):
    assert words in explain(cell)


@both_ways
@pytest.mark.parametrize(
    "cell",
    [
        "{1}.remove(2)",
        "[].pop()",
        "(1, 2).size",
        "sum += 1",
        "1 / 0",
        "int('KeyError')",
        "from puzzles import parse_code\nparse_code(len)",
    ],
)
def test_nothing_is_said_where_the_usual_advice_would_be_wrong(explain, cell):
    assert explain(cell) == ""


@both_ways
@pytest.mark.parametrize(
    "cell",
    ["x = 1\ny", "row1 = 1\nrow2", "last + 1", "def my_hundreds(n): pass\nhundreds", "num(1)"],
)
def test_a_different_name_is_not_taken_for_a_slip(explain, cell):
    assert "but it knows" not in explain(cell)


def test_a_built_in_hidden_by_an_earlier_cell():
    cells = "sum = 0", "def f(xs):\n    return sum(xs) + len(xs)\nf([1])"
    assert "run `del sum` once" in under_the_cell(*cells)
    assert "If any cell has made a variable called `len` / `sum`" in on_a_card(*cells)


def test_only_the_call_that_failed_is_blamed():
    assert "of type `int`" in under_the_cell("sum = 0\nn = 2\nn(3) + sum([1]) + 10(n)")


@pytest.mark.parametrize("cell", ["raise KeyError(1)", "import os\nos.environ['no such name']"])
def test_an_error_raised_on_purpose_is_left_alone(cell):
    assert under_the_cell(cell) == ""


def test_returning_what_reverse_gives():
    [sentence] = plain_words("", "def f(digits):\n    return digits.reverse()")
    assert sentence.startswith("`reverse` changes the list and returns `None`")
    assert plain_words("", "def f(digits):\n    digits.reverse()") == []


@pytest.mark.parametrize(
    ("body", "quoted"),
    [
        ("return ...\n    return n // 10", "return ..."),
        ("return ..., ..., ...\n    n += 1", "return (..., ..., ...)"),
        ("if n:\n        return ...\n        n = 1", "return ..."),
        ("return n // 10\n    return ...", None),
        ("if n:\n        return ...\n    return 1", None),
        ("return ...\n    # a comment\n    return ...", None),
        ("return n[..., 0]\n    n = 1", None),
        ("return (", None),
    ],
)
def test_code_below_a_leftover_return(body, quoted):
    sentences = below_leftover_return(f"def f(n):\n    {body}\n")
    assert [each.split("`")[1] for each in sentences] == ([quoted] if quoted else [])


def test_the_sentence_is_in_the_language_in_use():
    set_language("ja")
    assert "全角のコンマ" in plain_words("SyntaxError: invalid character", "f(1、2)")[0]
