"""Walking a class through a lesson with `puzzles lab --present` and a clicker."""

from playwright.sync_api import expect

from tests.browser.classroom import puzzles_lab
from tests.browser.lab import set_cell, wait_for_boards, wait_until_idle

SCREENS = [{"width": 1280, "height": 720}, {"width": 1920, "height": 1080}]
TYPE_SIZE = "each => parseFloat(getComputedStyle(each).fontSize) * each.currentCSSZoom"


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
        for cells in (2, 3, 4):
            click("PageDown", cells)
        guessing = wait_for_boards(page, 1)
        guessing.get_by_label("Your guess").press_sequentially("123\n")
        expect(guessing.locator(".pz-score")).to_have_count(1)

        click("PageDown", 5)  # from inside the board
        click("PageUp", 4)
        click("PageUp", 3)
        click("PageDown", 4)
        for screen in SCREENS:
            page.set_viewport_size(screen)
            expect(guessing).to_be_in_viewport(ratio=0.999)
        expect(guessing.locator(".pz-score")).to_have_count(1)  # the game was not begun again

        click("PageDown", 5)
        click("PageDown", 6)
        sliding = wait_for_boards(page, 2).last
        for screen in SCREENS:
            page.set_viewport_size(screen)
            expect(sliding).to_be_in_viewport(ratio=0.999)
            for part in (".jp-RenderedMarkdown p", ".jp-CodeCell .cm-line"):
                assert page.locator(part).first.evaluate(TYPE_SIZE) >= 24, part

        page.set_viewport_size({"width": 500, "height": 300})  # the next text is now too tall
        expect(sliding).to_be_in_viewport(ratio=0.999)
        click("PageDown", 7)
        expect(shown.last.get_by_role("heading")).to_be_in_viewport()
        click("PageDown", 7)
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
        assert card.evaluate(TYPE_SIZE) >= 18
        buttons.get_by_text("Step through it").click()
        trace = wait_for_boards(page, 2).last
        page.keyboard.press("ArrowRight")
        expect(trace).to_be_in_viewport(ratio=0.99)
        assert trace.evaluate(TYPE_SIZE) >= 18
