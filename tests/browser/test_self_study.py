"""A lone learner: a drill by keys and by touch, the rubric, and the way back to the course."""

import re

from playwright.sync_api import expect

from tests.browser.classroom import notebook_in_front, puzzles_lab, wait_for_notebook
from tests.browser.lab import PANEL, wait_for_boards, wait_until_idle
from tests.browser.test_taking_turns import open_lesson, run, solve


def test_a_round_takes_keys_and_taps_and_outlives_a_restart(page, tmp_path):
    with puzzles_lab(page, tmp_path, "--lesson", "09"):
        run(page, "from puzzles.practice import")
        run(page, "drill(2)")
        board = wait_for_boards(page, 1)
        start = board.get_by_role("button", name="Start")
        start.evaluate("button => button.scrollIntoView({block: 'end'})")
        start.click()
        expect(board).to_contain_text("Problem 1 of 6")
        expect(board.get_by_role("button", name="Next problem")).to_be_in_viewport()
        page.keyboard.type("003\n")
        expect(board).to_contain_text("You answered")
        page.keyboard.press("Enter")
        expect(board).to_contain_text("Problem 2 of 6")
        for key in ["1", "7", "⌫", "1", "1", "Answer"]:
            board.get_by_role("button", name=key, exact=True).click()
        expect(board).to_contain_text(re.compile("You answered “(111|○△× .○1 △1 ×1.)”"))
        board.get_by_role("button", name="Next problem").click()
        expect(board).to_contain_text("Problem 3 of 6")
        asked = board.locator(".pz-opened").inner_text()

        page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        wait_until_idle(page)
        run(page, "from puzzles.practice import")
        run(page, "drill(2)")
        expect(wait_for_boards(page, 1).locator(".pz-opened")).to_have_text(
            asked, use_inner_text=True
        )


def test_the_rubric_opens_after_writing_and_the_course_shows_the_pass(page, tmp_path):
    with puzzles_lab(page, tmp_path, "--lesson", "01"):
        run(page, "from puzzles.practice import")
        solve(page, "my_tens")
        run(page, "summary(")
        compare = page.get_by_role("button", name="Compare your written answer")
        compare.click()
        expect(page.locator(".pz-under-card").last).to_contain_text("First write your answer")
        page.locator(".jp-RawCell .cm-content").nth(1).click()
        page.keyboard.type("It drops one digit, and keeps the next.")
        compare.click()
        expect(page.locator(".pz-under-card").last).to_contain_text("274")

        open_lesson(page, "00_start_here.ipynb")
        run(page, "from puzzles", "from puzzles.practice import progress\nprogress()")
        expect(notebook_in_front(page).locator(".jp-OutputArea").first).to_contain_text("1 of 5")
        notebook_in_front(page).locator(".jp-OutputArea a").last.click()
        wait_for_notebook(page, "01_digits.ipynb")
