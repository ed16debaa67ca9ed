"""What all four boards share: the stored form, and being closed with their cell."""

import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import IPython
import ipywidgets
import pytest
from IPython.core.events import EventManager, available_events

from puzzles import Board, PuzzleError, set_language
from puzzles.widgets import DigitMachine, GuessingBoard, JudgeTrace, SlidingBoard
from tests.widgets.player import click, fill, guess, status, text_of

BOARDS = {
    "<DigitMachine: 456, step 0 of 4>": lambda: DigitMachine(456),
    "<GuessingBoard: 3 digits, attempts=0>": GuessingBoard,
    "<JudgeTrace: 969 against 960, judge, step 0 of 4>": lambda: JudgeTrace("969", "960"),
    "<SlidingBoard: moves=0>\n1 2\n_ 3": lambda: SlidingBoard(Board([[1, 2], [0, 3]])),
}


def open_widgets():
    return len(ipywidgets.Widget.get_manager_state()["state"])


def stored(board):
    bundle, _ = board._repr_mimebundle_()
    return bundle["text/plain"], bundle["text/html"]


@pytest.fixture
def run_cell(monkeypatch):
    """Stands in for a kernel. The browser tests do the same with a real one."""
    request = {}
    shell = SimpleNamespace(kernel=SimpleNamespace(get_parent=lambda: request))
    shell.events = EventManager(shell, available_events)
    monkeypatch.setattr(IPython, "get_ipython", lambda: shell)

    def run(cell, code, deleted=()):
        request["metadata"] = {"cellId": cell, "deletedCells": deleted}
        shell.events.trigger("pre_run_cell", SimpleNamespace(cell_id=cell))
        return code()

    return run


@pytest.mark.parametrize(
    ("plain", "still"),
    [
        *zip(
            BOARDS,
            [
                "Digit machine ? ? ? 456 // 100 → ?",
                "Guess the secret ? ? ? Attempts: 0",
                "Judge trace right judge Secret 9 6 9 Guess 9 6 0",
                "Sliding puzzle Put the tiles in order, with the blank last. 1 2 _ 3",
            ],
            strict=True,
        )
    ],
)
def test_the_stored_form_shows_the_position_and_how_to_play(plain, still):
    bundle, metadata = BOARDS[plain]()._repr_mimebundle_()
    assert set(bundle) == {"application/vnd.jupyter.widget-view+json", "text/plain", "text/html"}
    assert metadata["puzzles"]["board"] in plain
    assert bundle["text/plain"] == plain
    assert text_of(bundle["text/html"]) == f"{still} Run this cell to play"

    set_language("ja")
    japanese_plain, japanese = stored(BOARDS[plain]())
    assert japanese_plain == plain
    assert not re.search("[A-Za-z]", text_of(japanese).replace("from puzzles", ""))


def test_a_live_board_loads_neither_matplotlib_nor_numpy():
    program = """
import sys
from puzzles.widgets import *
from tests.widgets.player import arrow, guess
game = GuessingBoard(judge=lambda secret, guess: (0, 0, 3))
guess(game, "123")
for board in game, SlidingBoard(parity=True), DigitMachine(456), JudgeTrace("969", "960"):
    arrow(board, "right")
    board._repr_mimebundle_()
print(game.game.attempts, {"matplotlib", "numpy", "PIL"} & set(sys.modules))
"""
    root = Path(__file__).parents[3]
    assert subprocess.check_output([sys.executable, "-c", program], cwd=root).strip() == b"1 set()"


def test_the_stored_form_does_not_depend_on_the_secret():
    boards = {secret: GuessingBoard(secret) for secret in ["303", "969"]}
    assert stored(boards["303"]) == stored(boards["969"])
    for secret, board in boards.items():
        guess(board, secret)
    assert stored(boards["303"]) == stored(boards["969"])


def test_an_unexpected_error_shows_on_the_board_and_it_plays_on():
    board = GuessingBoard("303")
    board.game.give_up = lambda: {}["<b>"]
    click(board, "Give up")
    assert status(board).endswith("KeyError: '<b>'")
    guess(board, "303")
    assert status(board).startswith("Cleared!")


@pytest.mark.parametrize("make", BOARDS.values())
def test_closing_leaves_no_widget_open(make):
    before = open_widgets()
    board = make()
    assert open_widgets() > before
    board.close()
    board.close()
    assert open_widgets() == before


def test_neither_a_smaller_deal_nor_refused_options_leave_widgets_open():
    SlidingBoard(rows=2).close()
    with pytest.raises(PuzzleError):
        SlidingBoard(rule=3)
    assert open_widgets() == 0
    board = SlidingBoard(rows=10)
    large = open_widgets()
    fill(board, "Rows", 2)
    click(board, "New deal")
    assert open_widgets() == large


def test_a_cell_run_50_times_keeps_only_its_newest_boards(run_cell):
    other = run_cell("other", lambda: DigitMachine(1))
    run_cell("this", lambda: [DigitMachine(2), DigitMachine(3)])
    after_one_run = open_widgets()
    for _ in range(50):
        newest = run_cell("this", lambda: [DigitMachine(2), DigitMachine(3)])
    assert open_widgets() == after_one_run
    for board in [other, *newest]:
        click(board, "Step")
        assert "step 1" in repr(board)
    run_cell("other", lambda: None, deleted=["this"])
    assert open_widgets() == 0


def test_boards_stay_open_where_cells_have_no_id(run_cell):
    first = run_cell(None, lambda: DigitMachine(1))
    run_cell(None, lambda: DigitMachine(2))
    assert first.comm is not None
