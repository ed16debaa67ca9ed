"""A function that checks itself, or fills the memory, gets a card with the true reason."""

import sys
from types import SimpleNamespace

import psutil
import pytest

from puzzles.guard import watchdog
from puzzles.guard.calls import call_guarded
from puzzles.guard.problems import LearnerError
from puzzles.notebook import keeping
from tests.practice.cells import run_cell

INSIDE = """
def my_tens(n):
    tens = n // 10 % 10
    check(my_tens)
    return tens
"""
IN_A_HELPER = """
def last(n):
    digit = n % 10
    check(my_tens)
    return digit
def my_tens(n):
    return last(n // 10)
"""


@pytest.fixture(autouse=True)
def a_new_cell():
    keeping.met_in_this_cell.clear()


@pytest.mark.parametrize("cell", [INSIDE, IN_A_HELPER])
def test_a_check_inside_the_function_gets_one_card(cell, capsys):
    report = run_cell(cell + "check(my_tens)")
    assert (report.status, report.outcome.mistake, report.case) == ("failed", "check_inside", None)
    assert "left margin" in str(report) and "check(my_tens)" in report.line
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("cell", [INSIDE, IN_A_HELPER])
def test_calling_the_function_shows_that_card_once(cell, capsys):
    assert run_cell(cell + "[my_tens(456), my_tens(123)]") == [5, 2]
    assert capsys.readouterr().out.count("left margin") == 1


def test_a_board_is_told_the_same():
    with pytest.raises(LearnerError, match="left margin"):
        call_guarded(run_cell(INSIDE + "my_tens"), 456)


def test_a_function_of_the_learners_may_run_their_checks():
    cell = "def my_tens(n):\n return n // 10 % 10\ndef again():\n return check(my_tens)\nagain()"
    assert run_cell(cell).status == "passed"


@pytest.mark.parametrize(
    ("start", "step"),
    [
        ("'abc'", "x += x"),
        ("[0]", "x = x + x"),
        ("9", "x <<= x.bit_length()"),
        ("[]", "x.append([n] * 500)"),
    ],
)
def test_a_growing_value_is_stopped_for_its_memory(start, step, monkeypatch):
    monkeypatch.setattr(watchdog, "MEGABYTES_A_CALL", 20)
    loop = f"def my_tens(n):\n x = {start}\n while n == 7: {step}\n return 0\ncheck(my_tens)"
    report = run_cell(loop)
    assert (report.outcome.mistake, report.case) == ("memory", (7,))
    assert "filling the memory" in str(report)
    assert run_cell("def my_tens(n):\n return 1 // n\ncheck(my_tens)").outcome.mistake == "error"


@pytest.mark.parametrize("platform", [sys.platform, "darwin", "win32"])
def test_each_system_says_how_much_memory_is_held(platform, monkeypatch):
    monkeypatch.setattr(watchdog, "sys", SimpleNamespace(platform=platform))
    held = psutil.Process().memory_info().rss / 1e6
    assert watchdog._megabytes_held() == pytest.approx(held, rel=0.1)


def test_a_browser_needs_no_psutil(monkeypatch):
    monkeypatch.setattr(watchdog, "sys", SimpleNamespace(platform="emscripten"))
    monkeypatch.setitem(sys.modules, "psutil", None)
    assert watchdog._megabytes_held() == 0
