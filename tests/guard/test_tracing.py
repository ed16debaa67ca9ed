"""Recordings, against traces that were worked out on paper."""

import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from puzzles import Board, PuzzleError, judge
from puzzles.guard import tracing
from puzzles.guard.tracing import record
from tests.practice.cells import run_cell


def traced(cell, *arguments):
    """The recording of the cell's function `f`."""
    names = {}
    run_cell(cell, names)
    return record(names["f"], arguments)


def path(recording):
    """Each step's line, with the kind and the result of those that have one."""
    return [(s.line, s.kind, s.result) if s.result else s.line for s in recording.steps]


def test_a_loop_with_what_each_line_changed_and_printed():
    recording = traced(
        """
        def f(digits):
            total = 0
            for digit in digits:
                total += digit
                print(total)
            return total
        """,
        (4, 0),
    )
    assert [(s.ran, s.line, s.changed, s.printed) for s in recording.steps] == [
        (0, 2, {"digits": None}, ""),
        (2, 3, {"total": None}, ""),
        (3, 4, {"digit": None}, ""),
        (4, 5, {"total": "0"}, ""),
        (5, 3, {}, "4\n"),
        (3, 4, {"digit": "4"}, ""),
        (4, 5, {}, ""),
        (5, 3, {}, "4\n"),
        (3, 6, {}, ""),
        (6, 6, {}, ""),
    ]
    assert recording.steps[-1].variables == {"digits": "(4, 0)", "total": "4", "digit": "0"}
    assert recording[2:] == (False, "4", None)
    assert recording.call == "f((4, 0))"


def test_a_helper_is_followed_and_the_callers_list_is_left_alone():
    left = [[1], 2]
    recording = traced(
        """
        def drop(items):
            items[0].pop()

        def f(left):
            drop(left)
            return left
        """,
        left,
    )
    assert path(recording) == [5, 2, (2, "return", "None"), 6, (6, "return", "[[], 2]")]
    assert recording.steps[1].calls == ("f([[1], 2])", "drop([[1], 2])")
    assert recording.steps[1].listing.lines == {1: "def drop(items):", 2: "    items[0].pop()"}
    assert recording.steps[3].changed == {"left": "[[1], 2]"}
    assert left == [[1], 2]


def test_the_kit_and_libraries_are_not_followed():
    recording = traced(
        """
        import statistics
        from puzzles import judge
        def f(board):
            same = board.slide(3) == board
            return statistics.median(judge("123", "132"))
        """,
        Board([[1, 2], [3, 0]]),
    )
    assert path(recording) == [4, 5, (5, "return", "1")]
    assert list(recording.steps[-1].variables) == ["board", "same"]


def test_a_function_of_the_kits_is_followed_when_it_is_the_one_asked_for():
    assert {step.listing.name for step in record(judge, ("123", "132")).steps} == {"judge"}


def test_each_recursive_call_has_its_own_variables():
    recording = traced("def f(n):\n    return n and n + f(n - 1)", 2)
    assert [(len(s.calls), s.variables["n"], s.result) for s in recording.steps] == [
        (1, "2", ""),
        (2, "1", ""),
        (3, "0", ""),
        (3, "0", "0"),
        (2, "1", "1"),
        (1, "2", "3"),
    ]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("f = lambda n: n + 1", [1, (1, "return", "3")]),
        (
            "def f(n):\n    a = [\n  k for k in range(n)\n    ]\n    return sum(k for k in a)",
            [2, 5, (5, "return", "1")],
        ),
        (
            "def f(n):\n    key = lambda k: -k\n    return [key(k) for k in range(n)]",
            [2, 3, 2, (2, "return", "0"), 2, (2, "return", "-1"), (3, "return", "[0, -1]")],
        ),
        ("def f(n):\n    for k in (1, 2): n += k\n    return n", [2, 2, 2, 3, (3, "return", "5")]),
        (
            "def g():\n    yield 7\n    yield 8\ndef f(n):\n    return next(g())",
            [5, 2, (2, "yield", "7"), (5, "return", "7")],
        ),
        (
            "def f(n):\n    try:\n        {}[n]\n    except KeyError:\n        return 0",
            [2, 3, (3, "error", "KeyError: 2"), 4, 5, (5, "return", "0")],
        ),
    ],
)
def test_the_steps_are_the_same_in_every_python(cell, expected):
    assert path(traced(cell, 2)) == expected


def test_an_error_is_the_last_step_and_nothing_is_said_to_return():
    recording = traced("def g(n):\n    return {}[n]\ndef f(n):\n    return g(n)", 2)
    assert path(recording) == [4, 2, (2, "error", "KeyError: 2")]
    assert recording.problem[:3] == ("error", "f", "KeyError: 2")


@pytest.mark.parametrize(
    ("body", "kind", "cut_short"),
    [
        ("while True:\n        n += 1", "endless", True),
        (
            "while n:\n        try:\n            while n: n = 1\n        except: pass",
            "endless",
            True,
        ),
        ("return f(n + 1)", "error", True),
        ("return input()", "input", False),
        ("raise SystemExit", "exit", False),
    ],
)
def test_a_call_that_gives_no_answer(body, kind, cut_short):
    before = sys.gettrace(), sys.stdout
    with ThreadPoolExecutor() as pool:  # as a button's callback may be
        on_a_thread = pool.submit(traced, f"def f(n):\n    {body}", 2).result()
    for recording in (on_a_thread, traced(f"def f(n):\n    {body}", 2)):
        assert (recording.problem.kind, recording.cut_short) == (kind, cut_short)
        assert 0 < len(recording.steps) <= tracing.MOST_STEPS
    assert (sys.gettrace(), sys.stdout) == before


def test_a_long_loop_is_not_called_endless():
    recording = traced("def f(n):\n    for k in range(5000):\n        n += 1\n    return n", 2)
    assert (len(recording.steps), *recording[2:]) == (1000, True, "5002", None)


def test_slow_lines_end_the_recording_too(monkeypatch):
    monkeypatch.setattr(tracing, "MOST_SECONDS", 0.2)
    recording = traced("import time\ndef f():\n    for k in range(9):\n        time.sleep(0.05)")
    assert recording.cut_short
    assert recording.answer == "None"


def test_huge_and_awkward_values_are_written_briefly_and_not_used_up():
    recording = traced("""
        class Odd:
            def __repr__(self):
                raise ValueError
        def f():
            a, b, c, d = [0] * 10**6, set(range(10**5)), 10**9999, range(10**99)
            odd, digits, loop = Odd(), map(int, "12"), []
            loop.append(loop)
            return list(digits)
    """)
    variables = recording.steps[-1].variables
    assert variables["a"].endswith("...] len=1000000")
    assert max(map(len, variables.values())) < 120
    assert recording.answer == "[1, 2]"


def test_a_variable_outside_the_function_is_shown():
    recording = traced("seen, count = [], 9\ndef f(n):\n    seen.append([n].count(n))", 2)
    assert recording.steps[-1].variables == {"n": "2", "seen": "[1]"}


def test_without_source_there_are_still_steps():
    names = {}
    exec("def f(n):\n    n += 1\n    return n", names)
    recording = record(names["f"], (2,))
    assert path(recording) == [2, 3, (3, "return", "3")]
    assert recording.steps[0].listing.lines == {}
    assert record(divmod, (7, 2))[1:] == ([], False, "(3, 1)", None)


def test_an_argument_that_cannot_be_copied_is_refused():
    with pytest.raises(PuzzleError, match="cannot be copied"):
        record(list, ((n for n in "12"),))
