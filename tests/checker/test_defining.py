"""The engine is right for exercises that it has never seen."""

import math
import re
import runpy
from collections import Counter
from dataclasses import dataclass
from itertools import count
from textwrap import dedent
from unittest.mock import ANY

import pytest

from puzzles import PuzzleError
from puzzles.inputs.files import originals_folder
from puzzles.practice import Mistake, check, exercise, show_hint, show_solution, summary
from tests.practice.cells import run_cell

GUIDES = [originals_folder() / edition / "guide/own_lessons.md" for edition in ("", "ja")]


@dataclass
class Point:
    x: float
    y: float


def verdict(right, given):
    @exercise(cases=[(0,)])
    def my_value(n):
        return right

    return check(lambda n: given, name="my_value")


@pytest.mark.parametrize("guide", GUIDES, ids=lambda path: path.parents[1].name)
def test_the_guides_example_works(guide):
    (example,) = re.findall(r"```python\n([^\0]*?@exercise[^\0]*?)```", guide.read_text("utf-8"))
    assert len(example.splitlines()) <= 10
    names = {}
    run_cell(example, names)
    assert run_cell("check(my_thousands)", names).status == "passed"
    report = run_cell("def my_thousands(n):\n    return n // 100\ncheck(my_thousands)", names)
    assert (report.case, report.got, report.expected) == ((100,), 1, 0)
    assert "Hint 1 of 1" in str(show_hint("my_thousands"))
    assert "    def my_thousands(n):\n        return n // 1000" in str(
        show_solution("my_thousands")
    )
    assert "- my_thousands: Passed | Changed since it passed" in str(summary())


@pytest.mark.parametrize(
    ("right", "given"),
    [
        ({1: 1}, Counter([1])),
        ({"a": [1, {2}], "b": None}, {"b": None, "a": (1, frozenset([2]))}),
        (0.3, 0.1 + 0.2),
        ([{"x": {0.3, 5.0}}], [{"x": {0.1 + 0.2, 5}}]),
        (0.0, 0.1 + 0.2 - 0.3),
        (math.nan, math.nan),
        (None, None),
        ("text", "text"),
        ([[[[[[1]]]]]], [[[[[[1]]]]]]),
        (Point(0.3, 1), Point(0.1 + 0.2, 1)),
        (list(range(20_000)), range(20_000)),
    ],
)
def test_answers_that_mean_the_same_pass(right, given):
    assert verdict(right, given).status == "passed"


@pytest.mark.parametrize(
    ("right", "given"),
    [
        ({1: 1}, {"wrong": 99}),
        ({1: 1}, {1: 2}),
        ({1: 1}, {1: 1, 2: 2}),
        ({1: 1}, {1}),
        ({1, 2}, {1, 3}),
        ({1, 2}, [1, 2]),
        ("Text", "text"),
        ("12", 12),
        ("ab", ["a", "b"]),
        (0.3, 0.3001),
        (1e-6, 2e-6),
        (0.5, 10**400),
        (10**20, 10**20 + 1),
        ([[[[[[1]]]]]], [[[[[[2]]]]]]),
        (Point(1, 2), Point(2, 1)),
        (list(range(20_000)), [*range(19_999), 0]),
        (1, ANY),
        ([1], [ANY]),
        ([0], count()),
        ([0], [0] * 10**6),
    ],
)
def test_other_answers_fail_with_a_short_card(right, given):
    report = verdict(right, given)
    assert report.status == "failed"
    assert len(report._repr_html_()) < 5000


def test_arguments_are_drawn_plainly_whatever_their_names():
    @exercise(cases=[(7, 2, list(range(1000)), "<b>")])
    def my_sum(guess, position, tiles, n):
        return guess + position

    report = check(lambda *arguments: 0, name="my_sum")
    assert "guess: 7\n    position: 2\n    tiles: [0, 1, 2," in str(report)
    assert len(str(report)) < 500 and "<b>" not in report._repr_html_()


def test_a_model_may_raise_any_error():
    empty = Mistake("empty", "empty list forgotten", "Test for it.", lambda xs: sum(xs) / len(xs))

    @exercise(cases=[([],), ([1],), ([1, 2],)], mistakes=[empty])
    def my_mean(numbers):
        return sum(numbers) / max(1, len(numbers))

    assert check(lambda n: math.fsum(n) / len(n), name="my_mean").mistake == "empty list forgotten"
    assert check(lambda n: -1, name="my_mean").mistake is None


def test_nobody_can_spoil_a_case():
    nested = {"rows": [([1, 2],)], "point": Point([3], 0)}

    @exercise(cases=[(nested,), (nested,)])
    def my_last(data):
        return data["rows"][0][0].pop() + data["point"].x.pop()

    for _ in range(2):
        assert check(my_last).status == "passed"
    report = check(lambda data: data["rows"][0][0].clear() or 0, name="my_last")
    assert (report.case, report.expected) == ((nested,), 5)
    assert nested == {"rows": [([1, 2],)], "point": Point([3], 0)}


def test_a_learners_functions_do_not_change_the_solution():
    names = {}
    teacher = """
        import math
        LEAST = 1
        def times(a, b):
            return math.prod([a, b])
        @exercise(cases=[(n,) for n in range(6)])
        def my_factorial(n):
            return same(LEAST) if n == 0 else times(n, my_factorial(n - 1))
        def same(n):
            return sum([n])
    """
    run_cell(teacher, names)
    learner = "sum = times = 0\ndef my_factorial(n):\n    return max(n, 1)\ncheck(my_factorial)"
    assert run_cell(learner, names).case == (3,)
    shown = show_solution("my_factorial").parts[1].text
    assert run_cell(f"{shown}\n    check(my_factorial)", {}).status == "passed"


@pytest.mark.parametrize(
    ("set_up", "answer"),
    [
        ('import operator\nOPS = {"+": operator.add}', 'OPS["+"](n, 1)'),
        ("from bisect import bisect", "bisect([1, 2], n)"),
        ('import re\nDIGIT = re.compile("[12]")', "bool(DIGIT.match(str(n)))"),
        ("from fractions import Fraction as F\nHALF = F(1, 2)", "int(HALF * n)"),
        ("import os.path\nfrom os.path import join", 'join("a", os.path.basename(str(n)))'),
    ],
)
@pytest.mark.parametrize("in_a_file", [False, True])
def test_a_solution_is_shown_with_what_it_needs_as_the_teacher_wrote_it(
    set_up, answer, in_a_file, tmp_path
):
    solution = f"def my_own(n):\n    return {answer}"
    cell, names = f"@exercise(cases=[(n,) for n in range(4)])\n{solution}", {}
    if in_a_file:
        file = tmp_path / "ours.py"
        file.write_text(f"from puzzles.practice import exercise\n{set_up}\n{cell}", "utf-8")
        runpy.run_path(str(file))
    else:
        for each in (set_up, cell, "OPS = DIGIT = HALF = bisect = join = 'mine'"):
            run_cell(each, names)
    shown = dedent(show_solution("my_own").parts[1].text)
    assert sorted(filter(None, shown.splitlines())) == sorted(f"{set_up}\n{solution}".splitlines())
    assert run_cell(f"{shown}\ncheck(my_own)", {}).status == "passed"
    assert "Not yet" in str(check(lambda n: n == 9 or -1, name="my_own"))


@pytest.mark.parametrize("cases", [[1, 2], [(1, 2)], [(1,), ()], [], 5, lambda: ["ab"]])
def test_cases_that_do_not_fit_are_the_teachers_error(cases):
    with pytest.raises(PuzzleError, match=r"cases of my_double do not fit .* parameter \(n\)"):

        @exercise(cases=cases)
        def my_double(n):
            return 2 * n

        check(my_double)


@pytest.mark.parametrize(
    ("solution", "words"),
    [(lambda n: 1 // n, r"my_own\(0\).*ZeroDivisionError"), (lambda n: iter([n]), "be compared")],
)
def test_a_solution_that_fails_is_the_teachers_error(solution, words):
    solution.__name__ = "my_own"
    exercise(cases=[(1,), (0,)])(solution)
    with pytest.raises(PuzzleError, match=f"exercise itself has a bug.*{words}"):
        check(lambda n: 1, name="my_own")


def test_a_solution_with_no_source_checks_and_a_second_definition_replaces_it():
    for step in (1, 2):
        solution = eval(f"lambda n: n + {step}")
        solution.__name__ = "my_tens"
        assert exercise(cases=((n,) for n in range(3)))(solution) is solution
        assert check(lambda n: n + 2, name="my_tens").status == ["failed", "passed"][step - 1]
    assert "no source" in str(show_solution("my_tens"))
    assert "no hints" in str(show_hint("my_tens"))


def test_a_slip_in_the_decorator_gets_an_example():
    for slip in (
        lambda: exercise(len),
        exercise,
        lambda: exercise(cases=[(1,)], hint="Look."),
        lambda: exercise(cases=[(1,)], title="Ours"),
    ):
        with pytest.raises(PuzzleError, match=r"like @exercise\(cases="):
            slip()
