"""After a restart, what a lesson says about yesterday's work is true."""

import pytest

from puzzles import Board
from puzzles.practice import predict, summary
from puzzles.practice.predicting import Answers
from puzzles.widgets import SlidingBoard
from tests.classroom.marking.handing_in import cell
from tests.lessons import added, as_bytes, cell_with, lesson
from tests.practice.cells import run_cell
from tests.practice.kernel import Kernel
from tests.widgets.player import click

PUZZLE = Board.solved().swap(14, 15)
TENS = "def my_tens(n):\n    return tail(n // 10)\n\n\ncheck(my_tens)"
TAIL = "def tail(n):\n    return n % 10"


def test_a_predictions_card_has_its_explanation_once_it_is_answered():
    asked = predict("first_score")
    assert "Run this cell to answer" in asked._card()._repr_html_()
    click(buttons := Answers(asked.prediction, lambda: None), "○○○ (○3 △0 ×0)")
    saved = asked._card()._repr_html_() + buttons._repr_mimebundle_()[0]["text/html"]
    assert "You predicted" in saved and "Not quite." in saved and "The answer is" in saved
    assert "Run this cell" not in saved


@pytest.mark.parametrize("given", ["mine", "mine.board"])
def test_a_board_that_starts_again_keeps_its_pass(given):
    code = f'check_answer("breaks_even_rule", {given})'
    click(mine := SlidingBoard(PUZZLE), "12")
    assert run_cell(code, {"mine": mine}).status == "passed"
    card = str(run_cell(code, {"mine": SlidingBoard(PUZZLE)}))
    assert card.startswith("Passed") and "9 10 11 0 / 13 15 14 12" in card
    assert "- breaks_even_rule: Passed\n" in str(summary(lesson=3))
    click(mine := SlidingBoard(PUZZLE), "14")
    assert run_cell(code, {"mine": mine}).status == "failed"


def test_a_board_that_starts_again_is_no_new_try():
    code = 'check_answer("breaks_even_rule", mine)'
    click(mine := SlidingBoard(PUZZLE), "14")
    for board in (mine, SlidingBoard(PUZZLE)):
        assert run_cell(code, {"mine": board}).status == "failed"
    assert "- breaks_even_rule: Not yet\n" in str(summary(lesson=3))


@pytest.mark.parametrize(
    ("helper", "body"),
    [("tail", "tail(n // 10)"), ("my_hundreds", "n // 10 - 10 * my_hundreds(n)")],
)
def test_a_passed_function_whose_helper_has_not_run_is_still_passed(helper, body):
    code = f"def my_tens(n):\n    return {body}\ncheck(my_tens)"
    run_cell(f"{TAIL}\ndef my_hundreds(n):\n    return n // 100\n{code}")
    card = str(run_cell(code))
    assert card.startswith("Passed") and f"Run the cell that defines {helper}" in card
    assert "- my_tens: Passed\n" in str(summary())
    assert not str(run_cell(code.replace("return", "return 1 +"))).startswith("Passed")


@pytest.fixture
def start(tmp_path):
    """Saves the notebook, and gives a kernel that has run its set-up cell."""

    def save_and_start(notebook):
        (tmp_path / "own.ipynb").write_bytes(as_bytes(notebook))
        kernel = Kernel(tmp_path / "own.ipynb")
        kernel.run_in(cell_with(notebook, "from puzzles.practice import"))
        return kernel

    return save_and_start


def test_a_name_from_an_earlier_cell_points_to_that_cell_and_is_no_try(start):
    notebook = added(lesson("03_parity"), cell("code", TAIL), before="check(my_inversions)")
    board, function = (cell_with(notebook, n) for n in ("breaks_even_rule", "(my_inversions)"))
    board["source"] = 'check_answer("breaks_even_rule", mine)'
    function["source"] = "def my_inversions(tiles):\n    return tail(0)\ncheck(my_inversions)"
    with start(notebook) as kernel:
        assert "the line `mine = SlidingBoard(puzzle," in kernel.run_in(board)
        assert "the line “def tail(n):”" in kernel.run_in(function)
        assert "Not yet" not in (told := kernel.text("summary(lesson=3)")) and "Tried" not in told

        # `example` is made by a later cell, and `mien` by none.
        kernel.run_in(board | {"source": board["source"].replace("mine", "mien")})
        kernel.run_in(function | {"source": function["source"].replace("tail(0)", "example")})
        told = kernel.text("summary(lesson=3)")
        assert "breaks_even_rule: Tried" in told and "my_inversions: Not yet" in told


def test_a_function_that_is_pasted_over_its_whole_cell_is_checked_anyway(start):
    notebook = lesson("01_digits")
    tens = cell_with(notebook, "check(my_tens)")
    tens["source"] = "def my_tens(n):\n    return n // 10"
    with start(notebook) as kernel:
        assert kernel.run_in(tens).startswith("Not yet: my_tens")
        assert "0 of 5 passed" in kernel.text("summary(lesson=1)")
        assert "exercise my_tens, but it has no function" in kernel.run_in(tens | {"source": TAIL})
        assert kernel.run_in(tens | {"source": TENS}).count("Passed: my_tens") == 1
        # The other half of a split cell has the same metadata.
        hundreds = cell_with(notebook, "check(my_hundreds)")
        assert kernel.run_in(hundreds | {"id": "half", "source": "my_hundreds = abs"}) == ""
