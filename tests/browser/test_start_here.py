"""The first lesson, as a learner meets it: Run All, win one game and solve the other."""

import re
import shutil
from itertools import product
from pathlib import Path

from playwright.sync_api import expect

from puzzles import judge, solve
from tests.browser.lab import run_all, wait_for_boards
from tests.browser.playing import button, expect_count, painted_board, status

LESSON = Path(__file__).parents[2] / "notebooks" / "00_start_here.ipynb"


def test_run_all_then_win_both_games(page, lab):
    shutil.copy(LESSON, lab.folder)
    lab.open(page, LESSON.name)
    run_all(page)
    boards = wait_for_boards(page, 2)
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    win_by_reading_the_scores(boards.filter(has_text="Guess the secret"))
    solve_by_clicking(boards.filter(has_text="Sliding puzzle"))


def win_by_reading_the_scores(board):
    possible = ["".join(digits) for digits in product("0123456789", repeat=3)]
    attempts, score = 0, None
    while score != (3, 0, 0):
        guess = possible[len(possible) // 3]
        board.get_by_label("Your guess").press_sequentially(guess + "\n")
        attempts += 1
        expect(board.locator(".pz-score")).to_have_count(attempts)
        score = tuple(map(int, re.findall(r"\d", board.locator(".pz-score").last.inner_text())))
        possible = [secret for secret in possible if judge(secret, guess) == score]
    expect(status(board)).to_contain_text(f"Cleared! The secret was {guess}.")


def solve_by_clicking(board):
    for moves, tile in enumerate(solve(painted_board(board)).moves, start=1):
        button(board, tile).click()
        expect_count(board, f"Moves: {moves}")
    expect(status(board)).to_contain_text("Solved!")
    assert painted_board(board).is_solved
