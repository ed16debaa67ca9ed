"""The function trace in JupyterLab, opened by a button as a failed card opens it."""

from playwright.sync_api import expect

from tests.browser.lab import run_cell, set_cell, wait_for_boards
from tests.browser.playing import button, expect_count, sources, status

CELL = """\
def my_tens(n):
    tens = n // 10
    return tens

import ipywidgets
from puzzles.practice import check

def open_trace(_):
    trace = FunctionTrace(my_tens, *report.case)
    card.children += (trace,)
    trace.focus()

report, opener = check(my_tens), ipywidgets.Button(description="Open")
opener.on_click(open_trace)
card = ipywidgets.VBox([opener])
card"""


def test_a_button_opens_it_and_the_keys_work_at_once(notebook):
    set_cell(notebook, 1, CELL)
    run_cell(notebook, 1)
    before = sources(notebook)
    button(notebook, "Open").press("Enter")
    board = wait_for_boards(notebook, 1)
    expect(button(board, "Step")).to_be_focused()

    notebook.keyboard.press("ArrowRight")
    expect(board.locator(".pz-here")).to_contain_text("return tens")
    expect(board.locator(".pz-changed")).to_have_text("tens 10 new")
    notebook.keyboard.press("Enter")
    expect(status(board)).to_have_text("Finished: my_tens(100) returned 10.")
    for key in ("d", "d", "ArrowLeft"):
        notebook.keyboard.press(key)
    expect_count(board, "Step 2 of 3")
    assert sources(notebook) == before
