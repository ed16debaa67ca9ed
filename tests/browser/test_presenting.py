"""Walking a class through a lesson with `puzzles lab --present` and a clicker."""

import pytest
from playwright.sync_api import expect

from tests.browser.classroom import puzzles_lab, save
from tests.browser.lab import PANEL, set_cell, wait_for_boards, wait_until_idle
from tests.browser.playing import active_cell

SCREENS = [{"width": 1280, "height": 720}, {"width": 1920, "height": 1080}]
TYPE_SIZE = "each => parseFloat(getComputedStyle(each).fontSize) * each.currentCSSZoom"
SMALLEST_TYPE = """part => Math.min(...[...part.querySelectorAll("*")]
    .filter((each) => each.checkVisibility())
    .filter((each) => each.matches("input[type=text], select, textarea") || [...each.childNodes]
        .some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .map((each) => parseFloat(getComputedStyle(each).fontSize)
        * (each.getScreenCTM?.().a ?? each.currentCSSZoom)))"""
PREAMBLE = "from puzzles import *\nfrom puzzles.widgets import *\n"
# Each kind of board that the lessons use, and the keys that bring out its longest text.
BOARDS = {
    "GuessingBoard('969', judge=judge_by_secret, helper=True)": [*"960", "Enter"],
    "DigitMachine(456)": ["ArrowRight"] * 4,
    "JudgeTrace('969', '960', judge=judge_by_secret)": ["ArrowRight"] * 3,
    "DigitMachine(8153, method='remainder')": ["ArrowRight"] * 7,
    "JudgeTrace('112', '121')": ["ArrowRight"] * 5,
    "PairMap(judge_by_secret)": ["ArrowRight"],
    "IslandMap()": ["ArrowDown"],
    "SlidingBoard(seed=1)": [],
    "SlidingBoard(Board.solved(), moves=[12])": [],
    "SlidingBoard(Board.solved(rows=3, cols=3), parity='inversions', hints=False)": ["ArrowDown"],
    "SlidingBoard(Board.solved().swap(14, 15), parity='total', plain=True)": ["ArrowDown"],
    "SlidingBoard(rule=lambda tiles, cols: False, seed=3)": [],
    "OwnGuessingBoard(lambda n: [1, 2, 3], lambda text: True, lambda secret, guesses: [])": [],
    "OwnSlidingBoard(lambda tiles, position, cols: tiles)": [],
}


def test_a_clicker_shows_one_cell_at_a_time_and_each_board_fits(page, tmp_path):
    shown = page.locator(".jp-Cell:visible")

    def click(key, cells):
        page.keyboard.press(key)
        expect(shown).to_have_count(cells)
        expect(shown.last).to_be_in_viewport()
        wait_until_idle(page)

    page.set_viewport_size(SCREENS[0])
    with puzzles_lab(page, tmp_path, "--present"):
        expect(shown).to_have_count(1)
        expect(page.locator(".jp-SideBar:visible, .jp-FileBrowser:visible")).to_have_count(0)
        click("PageDown", 2)
        guessing = wait_for_boards(page, 1)
        guessing.get_by_label("Your guess").press_sequentially("123\n")
        expect(guessing.locator(".pz-score")).to_have_count(1)

        click("PageDown", 3)  # from inside the board
        click("PageUp", 2)
        click("PageUp", 1)
        click("PageDown", 2)
        for screen in SCREENS:
            page.set_viewport_size(screen)
            expect(guessing).to_be_in_viewport(ratio=0.999)
        expect(guessing.locator(".pz-score")).to_have_count(1)  # the game was not begun again

        for cells in (3, 4, 5):
            click("PageDown", cells)
        sliding = wait_for_boards(page, 2).last
        for screen in SCREENS:
            page.set_viewport_size(screen)
            expect(sliding).to_be_in_viewport(ratio=0.999)
            for part in (".jp-RenderedMarkdown p", ".jp-CodeCell .cm-line"):
                assert page.locator(part).first.evaluate(TYPE_SIZE) >= 24, part

        for width, height in [(1024, 768), (1280, 600)]:  # an old projector; not full screen
            page.set_viewport_size({"width": width, "height": height})
            expect(sliding).to_be_in_viewport(ratio=0.999)

        page.set_viewport_size({"width": 500, "height": 300})  # the next text is now too tall
        expect(sliding.get_by_text("Restart")).to_be_in_viewport()
        click("PageDown", 6)
        expect(shown.last.get_by_role("heading")).to_be_in_viewport()
        click("PageDown", 6)
        expect(shown.last.get_by_role("heading")).not_to_be_in_viewport()
    assert not (tmp_path / "my-lessons").exists()


def test_a_card_and_its_trace_are_each_legible_and_whole(page, tmp_path):
    page.set_viewport_size(SCREENS[0])
    with puzzles_lab(page, tmp_path, "--present"):
        wrong = "def my_hits(secret, guess):\n    hits = 1\n    for place in range(3):\n"
        wrong += "        if secret[place] == guess[place]:\n            hits *= 2\n    return hits"
        set_cell(page, 1, f"from puzzles.practice import check\n{wrong}\ncheck(my_hits)")
        page.keyboard.press("PageDown")
        buttons, card = (
            wait_for_boards(page, 1),
            page.locator(".jp-OutputArea .mathjax_ignore").last,
        )
        wait_until_idle(page)
        expect(page.locator(".cm-line", has_text="def my_hits")).to_be_in_viewport()
        page.keyboard.press("PageDown")
        expect(card).to_be_in_viewport(ratio=0.99)
        assert card.evaluate(SMALLEST_TYPE) >= 24
        buttons.get_by_text("Step through it").click()
        trace = wait_for_boards(page, 2).last
        page.keyboard.press("ArrowRight")
        expect(trace).to_be_in_viewport(ratio=0.99)
        assert trace.evaluate(SMALLEST_TYPE) >= 24


def present(page, *cells):
    """Put these cells, each a type, a source and any tags, after the lesson's title."""
    made = [
        {"cell_type": kind, "source": source, "metadata": {"tags": tags}}
        for kind, source, *tags in cells
    ]
    page.evaluate(f"cells => {{ {PANEL}.model.sharedModel.insertCells(1, cells); }}", made)


def page_down(page):
    page.keyboard.press("PageDown")
    wait_until_idle(page)


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_board_is_whole_and_in_24_px_type(page, tmp_path, language):
    page.set_viewport_size(SCREENS[0])
    with puzzles_lab(page, tmp_path, "--present"):
        preamble = PREAMBLE + f"set_language({language!r})\n"
        present(page, *[("code", preamble + code) for code in BOARDS])
        for count, (code, keys) in enumerate(BOARDS.items(), start=1):
            while active_cell(page) < count:
                page_down(page)
            board = wait_for_boards(page, count).last
            # Not click(): when Playwright tries one again, it scrolls the target to the edge.
            board.evaluate("board => board.focus({ preventScroll: true })")
            for key in keys:
                page.keyboard.press(key)
            wait_until_idle(page)
            expect(board, code).to_be_in_viewport(ratio=0.99)
            assert board.evaluate(SMALLEST_TYPE) >= 24, code
            for opener in board.locator(".pz-opener").all():
                opener.press("Space")
                expect(board.locator(".pz-drawer")).to_be_visible()
                expect(board, code).to_be_in_viewport(ratio=0.99)
                assert board.evaluate(SMALLEST_TYPE) >= 24, code


def test_a_board_that_has_just_come_does_not_pull_the_screen_back(page, tmp_path):
    page.set_viewport_size(SCREENS[0])
    with puzzles_lab(page, tmp_path, "--present"):
        text = "A line.\n\n" * 5 + "The last line."
        present(page, ("code", PREAMBLE + "SlidingBoard(seed=1)"), ("markdown", text))
        while active_cell(page) < 1:
            page.keyboard.press("PageDown")
        page.wait_for_function("document.querySelector('.pz-board .pz-listening')")
        while active_cell(page) < 2:
            page.keyboard.press("PageDown")
        page.wait_for_timeout(1000)  # a board looks at the screen a moment after it comes
        expect(page.locator("p", has_text="The last line.")).to_be_in_viewport(timeout=5000)


def test_a_clicker_shows_an_explanation_and_opens_a_fold_as_steps(page, tmp_path):
    page.set_viewport_size(SCREENS[0])
    with puzzles_lab(page, tmp_path, "--present"):
        asking = "from puzzles.practice import predict\npredict('{}')"
        present(
            page,
            ("code", asking.format("first_score"), "predict"),
            ("code", asking.format("published_total"), "predict"),
            ("markdown", "<details><summary>After you answer</summary>\n\nFolded.\n\n</details>"),
        )
        for number in (1, 2):
            while active_cell(page) < number:
                page_down(page)
            answer = wait_for_boards(page, number).last.get_by_text("The answer is")
            expect(answer).to_have_count(0)
            page_down(page)
            expect(answer).to_be_in_viewport(ratio=0.99)
            assert active_cell(page) == number
        expect(page.get_by_text("Your first answer:")).to_have_count(0)

        folded = page.locator("details p", has_text="Folded.")
        page_down(page)
        expect(page.locator("summary").first).to_be_in_viewport()
        expect(folded).to_be_hidden()
        page_down(page)
        expect(folded).to_be_in_viewport(ratio=0.99)
        page_down(page)
        assert active_cell(page) == 4


def test_page_down_brings_a_board_back_after_a_reload_or_a_restart(page, tmp_path):
    def play():
        board = wait_for_boards(page, 1)
        board.get_by_label("Your guess").press_sequentially("303\n")
        expect(board).to_contain_text("Cleared!")

    with puzzles_lab(page, tmp_path, "--present"):
        present(page, ("code", PREAMBLE, "setup"), ("code", "GuessingBoard('303')"))
        page_down(page)
        page_down(page)
        play()
        save(page)
        page.reload()
        wait_until_idle(page)
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        expect(page.locator(".jp-Cell:visible")).to_have_count(3)
        page_down(page)
        play()

        page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
        wait_until_idle(page)
        page_down(page)
        page_down(page)
        play()
