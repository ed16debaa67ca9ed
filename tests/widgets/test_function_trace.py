"""The function trace, played with no browser."""

import pytest

from puzzles import PuzzleError, set_language
from puzzles.practice import check
from puzzles.widgets import FunctionTrace
from tests.practice.cells import run_cell
from tests.widgets.player import arrow, click, status, words


def board_for(cell, *arguments):
    names = {}
    run_cell(cell, names)
    return FunctionTrace(names["f"], *arguments)


def view(board):
    return words(board, "function-trace")


def test_forwards_and_back():
    board = board_for("def f(n):\n    n += 1\n    tag = '<b>'\n    print(tag)\n    return n", 4)
    start = view(board)
    assert "► 2 n += 1" in start
    assert start.endswith("Variables n 4")
    click(board, "Back", "Step")
    assert status(board) == "Line 2 has run. Line 3 is next."
    assert view(board).endswith("n 5 was 4")
    arrow(board, "right")
    assert view(board).endswith('n 5 tag "<b>" new')
    click(board, "To the end", "Step")
    assert view(board).endswith("Returns 5 ↩ Printed <b>")
    assert status(board) == "Finished: f(4) returned 5."
    assert repr(board) == "<FunctionTrace: f(4), step 5 of 5>"
    arrow(board, "left")
    assert "Returns" not in view(board)
    click(board, "To the start")
    assert view(board) == start


@pytest.mark.parametrize(
    ("body", "ending"),
    [
        ("return {}[n]", "f stopped with an error. KeyError: 4"),
        ("return input()", "f calls input()."),
        ("while n:\n        n += 1", "only its first 1,000 steps are kept. f was still running"),
    ],
)
def test_the_last_step_says_how_the_call_ended(body, ending):
    board = board_for(f"def f(n):\n    {body}", 4)
    click(board, "To the end")
    assert ending in status(board)


def test_the_current_line_of_a_long_function_is_always_on_show():
    board = board_for("def f():\n" + "".join(f"    n = {n}\n" for n in range(2, 41)))
    for line in range(2, 41):
        assert f"► {line} n = {line}" in view(board)
        assert view(board).count(" n = ") <= 18
        click(board, "Step")


def test_it_opens_on_a_failed_checks_input():
    def my_tens(n):
        return n // 10

    board = FunctionTrace(my_tens, *check(my_tens).case)
    click(board, "To the end")
    assert status(board) == "Finished: my_tens(100) returned 10."


def test_functions_with_no_source():
    assert status(FunctionTrace(divmod, 7, 2)).endswith("Finished: divmod(7, 2) returned (3, 1).")
    assert "has not kept" in view(FunctionTrace(eval("lambda n: n"), 1))
    with pytest.raises(PuzzleError, match="function's name"):
        FunctionTrace("my_tens", 1)


def test_in_japanese():
    set_language("ja")
    assert status(board_for("def f(n):\n    return n", 4)) == "f(4)が始まります。次は2行目です。"
