"""Putting a solution's lines in order, by mouse, by keyboard and by tap, and on a projector."""

from playwright.sync_api import expect

from tests.browser.classroom import puzzles_lab
from tests.browser.lab import run_all, run_cell, set_cell, wait_for_boards, wait_until_idle
from tests.browser.playing import button, sources, status, tab_to

IMPORT = "from puzzles.practice import check\n"
WRONG = """\
def my_hits(secret, guess):
    found = 0
    for i in range(3):
        if secret[i] != guess[i]:
            found = found + 1
        return found

check(my_hits)"""
UNTOUCHED = "def my_judge(secret, guess):\n    return ...\n\ncheck(my_judge)"


def tap(target):
    target.page.wait_for_timeout(600)  # for the board to settle, and so as not to double tap
    target.tap()


def opened(page, press):
    press(button(page, "Put it in order"))
    page.wait_for_timeout(600)  # or two presses would be a double click, which counts once
    press(button(page, "Yes, open it"))
    return wait_for_boards(page, 2).last


def expect_chosen(board, text):
    expect(board.locator(".pz-chosen")).to_have_text(text)


def test_it_is_solved_by_keyboard_and_pasted_into_the_cell(lab, page):
    page.set_viewport_size({"width": 1200, "height": 760})
    lab.open(page, lab.write(IMPORT, WRONG, *["1"] * 5))
    run_cell(page, 0)
    run_cell(page, 1)
    wait_for_boards(page, 1)
    before = sources(page)
    board = opened(page, lambda target: target.press("Enter"))
    expect(board).to_be_in_viewport(ratio=0.99)
    expect(board.locator(".pz-chosen")).to_be_focused()

    def pick(text):
        tab_to(page, button(board, text))
        page.keyboard.press("Enter")
        expect_chosen(board, text)
        expect(board.locator(".pz-chosen")).to_be_focused()

    loose, placed = board.locator(".pz-loose button:visible"), board.locator(".pz-placed")
    at_first = placed.inner_text()
    loose.first.press("ArrowDown")  # among the loose lines, an arrow only moves the focus
    expect(loose.nth(1)).to_be_focused()
    assert placed.inner_text() == at_first

    pick("if secret[i] == guess[i]:")
    pick("return found")
    for key in ("ArrowDown", "d", "d", "ArrowLeft"):
        page.keyboard.press(key)
    expect(board.locator(".pz-chosen.pz-depth-2")).to_be_focused()
    button(board, "Try this order").press("Enter")
    expect(board.get_by_text("Right answer")).to_be_in_viewport()
    page.keyboard.press("ArrowLeft")
    button(board, "Try this order").press("Enter")
    expect(button(board, "Copy the function")).to_be_focused()
    page.keyboard.press("Enter")
    expect(board.locator(".pz-copied")).to_be_visible()
    assert sources(page) == before

    set_cell(page, 1, "")
    page.locator(".jp-Cell .cm-content").nth(1).click()
    page.keyboard.press("ControlOrMeta+v")
    page.keyboard.insert_text("\ncheck(my_hits)")
    page.keyboard.press("Shift+Enter")
    expect(page.locator(".jp-Notebook").get_by_text("Passed")).to_be_visible()


def test_on_a_phone_it_works_by_tap_and_code_keeps_its_indentation(lab, browser):
    lab.stop_kernels()
    for record in lab.folder.glob(".*.record.jsonl"):  # or the puzzle counts as opened before
        record.unlink()
    with browser.new_context(viewport={"width": 400, "height": 800}, has_touch=True) as phone:
        page = phone.new_page()
        lab.open(page, lab.write(IMPORT, WRONG.replace("!=", "==")))
        run_all(page)
        rows = page.locator(".jp-OutputArea pre > span")
        expect(rows).to_have_count(6)
        assert len({round(row.bounding_box()["height"]) for row in rows.all()}) == 1
        tap(button(page, "Step through it"))
        expect(wait_for_boards(page, 2).last).to_be_in_viewport(ratio=0.99)
        board = opened(page, tap)
        expect(button(board, "Take out")).to_be_visible()
        expect(board).to_be_in_viewport(ratio=0.99)
        tap(button(board, "Take out"))
        expect(board.locator(".pz-placed button:visible")).to_have_count(4)
        tap(button(board, "found = found + 1"))
        expect_chosen(board, "found = found + 1")
        tap(button(board, "return found"))
        expect_chosen(board, "return found")
        tap(button(board, "Try this order"))
        expect(status(board)).to_contain_text("Not yet")
        for _ in range(2):
            tap(button(board, "←"))
        tap(button(board, "Try this order"))
        expect(button(board, "Copy the function")).to_be_in_viewport()
        tap(button(page, "Step through it"))  # each board keeps its place
        expect(button(page, "Step")).to_be_focused()
        tap(button(page, "Put it in order"))
        expect(button(page, "Copy the function")).to_be_focused()


def test_the_longest_puzzle_fits_a_projector(page, tmp_path):
    page.set_viewport_size({"width": 1280, "height": 720})
    with puzzles_lab(page, tmp_path, "--present"):
        set_cell(page, 1, IMPORT + UNTOUCHED)
        page.keyboard.press("PageDown")
        wait_for_boards(page, 1)
        wait_until_idle(page)
        board = opened(page, lambda target: target.click())
        expect(board).to_be_in_viewport(ratio=0.99)
        for line in ("hits = 0", "for index in range(3):", "hits += 1", "nears = 0"):
            button(board, line).click()
            expect_chosen(board, line)
        for reply in ("Here is what happened", "down to line 3"):
            button(board, "Try this order").click()
            expect(status(board)).to_contain_text(reply)
        expect(board).to_be_in_viewport(ratio=0.99)
        size = "each => parseFloat(getComputedStyle(each).fontSize) * each.currentCSSZoom"
        assert board.locator(".pz-chosen").evaluate(size) >= 24
