"""The first lesson, from a fresh copy, doing only what its text says."""

import re
import secrets
from itertools import product

import pytest
from playwright.sync_api import expect

from puzzles import judge, solve
from tests.browser.lab import wait_for_boards
from tests.browser.playing import active_cell, button, painted_board, sources, status
from tests.refresh_notebooks import NOTEBOOKS, learners_copy, write

LESSON = "00_start_here.ipynb"
EDITIONS = {"en": NOTEBOOKS, "ja": NOTEBOOKS / "ja"}
PHONE = {"viewport": {"width": 400, "height": 700}, "has_touch": True, "is_mobile": True}


class Keyboard:
    def __init__(self, page):
        self.page = page

    def run_cell(self):
        self.page.keyboard.press("Shift+Enter")

    def guess(self, board, code):
        self.page.keyboard.type(code + "\n")

    def slide(self, board, position, tile):
        arrows = {1: "Left", -1: "Right", position.cols: "Up", -position.cols: "Down"}
        self.page.keyboard.press("Arrow" + arrows[position.tiles.index(tile) - position.blank])


class Hasty(Keyboard):
    def guess(self, board, code):
        super().guess(board, "\n" + code)


class Mouse(Keyboard):
    def press(self, target):
        target.click()

    def guess(self, board, code):
        for label in code:
            self.press(button(board, label))
        self.press(board.locator(".pz-pad .pz-submit"))

    def slide(self, board, position, tile):
        self.press(button(board, tile))


class Finger(Mouse):
    def press(self, target):
        target.tap()

    def run_cell(self):
        self.press(self.page.locator("[data-command='notebook:run-cell-and-select-next']").first)

    def guess(self, board, code):
        super().guess(board, code)
        expect(board.locator("input:focus")).to_have_count(0)  # that would raise a keyboard


@pytest.mark.parametrize(
    ("hand", "language"), [(Keyboard, "en"), (Hasty, "ja"), (Mouse, "ja"), (Finger, "en")]
)
def test_work_down_the_page_and_win_both_games(browser, lab, hand, language):
    name = f"{secrets.token_hex(4)}_{LESSON}"
    write(learners_copy(EDITIONS[language] / LESSON), lab.folder / name)
    with browser.new_context(**PHONE if hand is Finger else {}) as context:
        page = context.new_page()
        lab.open(page, name)
        learner, written = hand(page), sources(page)
        page.locator(".jp-CodeCell .cm-content").first.click()

        run_down_to(learner, "GuessingBoard(")
        win_by_reading_the_scores(learner, wait_for_boards(page, 1).first)
        run_down_to(learner, "SlidingBoard(")
        solve_the_tiles(learner, wait_for_boards(page, 2).last)

        assert sources(page) == written
        expect(page.locator(".pz-note.pz-good")).to_have_count(2)  # neither game was wiped
        expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    lab.stop_kernels()


def run_down_to(learner, call):
    cells = sources(learner.page)
    last = next(i for i, (kind, text) in enumerate(cells) if kind == "code" and call in text)
    if isinstance(learner, Finger) and learner.page.locator(".pz-board").count():
        learner.press(learner.page.locator(".jp-Cell").nth(last).locator(".cm-content"))
    for index in range(active_cell(learner.page), last + 1):
        learner.run_cell()
        expect(learner.page.locator(".jp-Cell").nth(index + 1)).to_contain_class("jp-mod-active")


def win_by_reading_the_scores(learner, board):
    possible = ["".join(digits) for digits in product("0123456789", repeat=3)]
    attempts, score = 0, None
    while score != (3, 0, 0):
        guess = possible[len(possible) // 3]
        learner.guess(board, guess)
        attempts += 1
        expect(board.locator(".pz-score")).to_have_count(attempts)
        expect(status(board)).to_be_in_viewport(ratio=0.9)
        shown = re.findall(r"[○△×](\d)", board.locator(".pz-score").last.inner_text())
        score = tuple(map(int, shown))
        possible = [secret for secret in possible if judge(secret, guess) == score]
    expect(board.locator(".pz-good")).to_contain_text(guess)


def solve_the_tiles(learner, board):
    position = painted_board(board)
    for moves, tile in enumerate(solve(position).moves, start=1):
        learner.slide(board, position, tile)
        position = position.slide(tile)
        expect(board.locator(".pz-counts span").first).to_contain_text(str(moves))
    expect(board.locator(".pz-good")).to_be_in_viewport()
    assert painted_board(board).is_solved
