"""A verdict is honest, and a mistake's name agrees with the code."""

import ast
import re

import pytest

from puzzles import Board, Score
from puzzles.practice import check, summary
from tests.practice.cells import run_cell


def checked(source):
    return run_cell(f"{source}\ncheck({re.findall(r'(my_[a-z_]+)(?:[(].*:| =)', source)[-1]})")


@pytest.mark.parametrize(
    "source",
    [
        "from puzzles import split_digits\ndef my_digits(n):\n    return split_digits(n)",
        "from puzzles import split_digits\nmy_digits = split_digits",
        "import puzzles\ndef my_tens(n):\n    return puzzles.split_digits(n)[1]",
        "def my_judge(s, g):\n    from puzzles import judge as j\n    return j(s, g)",
        "from puzzles import *\ndef n(t): return count_inversions(t)\n"
        "my_inversions = lambda t: n(t)",
        "from puzzles import *\ndef my_is_solvable(t, c):\n"
        "    return is_solvable(Board.from_tiles(t, c))",
    ],
)
def test_the_kits_own_answer_does_not_count(source):
    report = checked(source)
    assert report.status == "failed" and "the kit's own answer" in str(report)
    assert "Passed" not in str(summary())


def test_a_learners_own_function_may_have_a_kits_name():
    source = "def split_digits(n):\n    return n // 100, n // 10 % 10, n % 10\n"
    assert checked(source + "my_digits = lambda n: split_digits(n)").status == "passed"


@pytest.mark.parametrize(
    "body", ["return ...", "pass", "x = ...\n    return x", "if ...: return 1"]
)
@pytest.mark.parametrize("use", ["n // 10 - 10 * first(n)", "first(n)"])
def test_an_unfinished_helper_is_named(body, use):
    report = checked(f"def first(n):\n    {body}\ndef my_tens(n):\n    return {use}")
    assert report.status == "unattempted"
    assert "my_tens calls first, which is not finished yet" in str(report)


def test_a_lambda_is_checked_under_its_variables_name():
    my_tens = lambda n: n // 10 % 10  # noqa: E731
    assert check(my_tens).status == "passed"
    report = checked("my_tens = lambda n: n // 0")
    assert "my_tens stopped" in str(report) and "lambda>" not in str(report)


@pytest.mark.parametrize("name", ["my_candidates", "my_next_layer", "my_scramble", "my_nears"])
def test_the_call_can_be_pasted_into_a_cell(name):
    report = check(lambda *arguments: -1, name=name)
    (call,) = re.findall(r"The call was (.*)\.", str(report))
    ast.parse(call)
    assert eval(call, {name: lambda *given: given, "Board": Board, "Score": Score}) == report.case


@pytest.mark.parametrize(
    ("source", "misleading"),
    [
        ("def my_digits(n):\n    return n // 100, n % 10 // 10, n % 10", "instead of //"),
        ("def my_hundreds(n):\n    return n - n // 100 * 100", "instead of //"),
        ("def my_hits(s, g):\n    return int(s[0] == g[0])", "inside the loop"),
        (
            "def my_inversions(t):\n    total, j = 0, 1\n    for tile in t:\n"
            "        while j < len(t):\n            total += 0 < t[j] < tile\n            j += 1\n"
            "    return total",
            "return inside the loop",
        ),
        (
            "def my_digits(n):\n    digits = [n % 10, n // 10 % 10, n // 100]\n"
            "    return digits.reverse()",
            "end with return",
        ),
        ("def my_inversions(tiles):\n    tiles.remove(0)\n    return 0", "secret"),
    ],
)
def test_advice_never_speaks_of_what_the_code_lacks(source, misleading):
    report = checked(source)
    assert report.status == "failed" and misleading not in str(report)


def test_code_below_a_leftover_return_is_pointed_out():
    report = checked("def my_tens(n):\n    return ...\n    return n // 10 % 10")
    assert "never run" in str(report)


def test_a_helper_that_a_restart_forgot_is_not_the_learners_mistake():
    report = checked("def my_tens(n):\n    return n // 10 - 10 * my_hundreds(n)")
    assert "Run the cell that defines my_hundreds" in str(report)
    assert "my_tens: Not attempted\n" in str(summary())


@pytest.mark.parametrize(("divisor", "blamed"), [(100, False), (1000, True)])
def test_a_pasted_helper_is_blamed_only_if_it_is_wrong(divisor, blamed):
    helper = f"def my_hundreds(n):\n    return n // {divisor}\n"
    report = checked(helper + "def my_tens(n):\n    return n // 10 - my_hundreds(n)")
    assert ("It calls my_hundreds" in str(report)) == blamed


def test_a_method_is_not_taken_for_a_function_of_that_name():
    cell = """
        def count():
            pass
        def my_hits(secret, guess):
            return guess.count(secret[0])
        check(my_hits)
    """
    report = run_cell(cell)
    assert report.case is not None and "not finished" not in str(report)
