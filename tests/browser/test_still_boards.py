"""Boards after a reload, after a restart, and in a notebook that was saved with them live."""

import nbformat
from playwright.sync_api import expect

from tests.browser.lab import PANEL, run_all, run_command, wait_for_boards, wait_until_idle
from tests.browser.playing import button, status

FARTHEST = """from puzzles import Board
from puzzles.widgets import SlidingBoard
SlidingBoard(Board([[8, 6, 7], [2, 5, 4], [3, 0, 1]]))"""
STILL = "Sliding puzzle Put the tiles in order, with the blank last. 8 6 7 2 5 4 3 _ 1 "
STILL += "Run this cell to play"


def reload(page):
    page.reload()
    wait_until_idle(page)


def expect_only_the_still_form(page):
    expect(page.locator(".jp-OutputArea-output:visible")).to_have_text([STILL], use_inner_text=True)
    tile = page.locator(".pz-still:visible").get_by_text("8")
    expect(tile).to_have_css("background-color", "rgb(23, 105, 170)")
    expect(tile).to_have_css("display", "inline-block")


def test_a_board_outlives_a_reload_and_says_what_to_do_once_it_is_dead(page, lab):
    name = lab.write(FARTHEST)
    lab.open(page, name)
    run_all(page)
    board = wait_for_boards(page, 1)
    expect(page.locator(".pz-still:visible")).to_have_count(0)
    run_command(page, "docmanager:save")
    button(board, "Solve").click()
    expect(status(board)).to_contain_text("Solving.")
    reload(page)
    expect(status(board)).to_contain_text("Solved!")

    notice = board.get_by_text("This board has stopped. Run its cell again to play.")
    expect(notice).to_be_hidden()
    page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    expect(notice).to_be_visible()
    reload(page)
    page.get_by_text("model not found").wait_for(state="attached")
    expect_only_the_still_form(page)

    # A changed copy is not trusted, like one that was downloaded and then uploaded.
    copy = nbformat.read(lab.folder / name, as_version=4)
    copy.cells[0].source += "  # a copy"
    nbformat.write(copy, lab.folder / f"copy_{name}")
    lab.open(page, f"copy_{name}")
    expect_only_the_still_form(page)
    expect(page.get_by_text("model not found")).to_have_count(0)
