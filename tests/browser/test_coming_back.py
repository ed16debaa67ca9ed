"""Writing an answer, and finding it again another day, doing only what the lessons say."""

import nbformat
from playwright.sync_api import expect

from tests.browser.classroom import (
    follow_link,
    notebook_in_front,
    puzzles_lab,
    save,
    wait_for_notebook,
)
from tests.browser.lab import wait_for_boards, wait_until_idle

FIRST, DIGITS = "00_start_here.ipynb", "01_digits.ipynb"
ANSWER = "Because a bad digit is added back."  # as commands: b, a, d, m, x... would wreck the page


def cells_of(path):
    return [(cell.cell_type, cell.source) for cell in nbformat.read(path, as_version=4).cells]


def run_down_to_the_first_board(page):
    """Click the grey cell and press Shift+Enter. Keep pressing."""
    notebook = notebook_in_front(page)
    notebook.locator(".jp-CodeCell .cm-content").first.click()
    for _ in range(3):
        page.keyboard.press("Shift+Enter")
    wait_for_boards(notebook, 1)
    wait_until_idle(page)


def expect_a_still_board(page):
    board = notebook_in_front(page).locator(".jp-CodeCell", has_text="GuessingBoard(")
    expect(board.get_by_text("Run this cell to play").filter(visible=True)).to_have_count(1)
    expect(page.get_by_text("Error displaying widget")).to_have_count(0)


def upload(page, file):
    """Press Upload Files, choose the file, and press Overwrite."""
    with page.expect_file_chooser() as chooser:
        page.get_by_title("Upload Files").click()
    chooser.value.set_files(file)
    page.locator(".jp-Dialog").get_by_role("button", name="Overwrite").click()


def test_an_empty_box_takes_typing_by_mouse_keyboard_and_touch_at_400_px(browser, tmp_path):
    page = browser.new_page(viewport={"width": 400, "height": 800}, has_touch=True)
    lesson = tmp_path / "my-lessons" / DIGITS

    def by_keyboard(box):
        page.locator("strong", has_text="Your name").click()
        page.keyboard.press("Shift+Enter")
        expect(box).to_contain_class("jp-mod-active")

    with puzzles_lab(page, tmp_path):
        expect(page.locator(".jp-FileBrowser")).to_be_hidden()
        assert notebook_in_front(page).bounding_box()["width"] > 300
        before = cells_of(lesson)
        follow_link(page, "1. Digits", DIGITS)
        box = notebook_in_front(page).locator(".jp-RawCell").first
        editor = box.locator(".jp-InputArea-editor")
        for reach in (editor.click, lambda: by_keyboard(box), editor.tap):
            reach()
            page.keyboard.type(ANSWER)
            save(page)
            place = before.index(("raw", ""))
            expected = [*before[:place], ("raw", ANSWER), *before[place + 1 :]]
            assert cells_of(lesson) == expected != before
            page.keyboard.press("ControlOrMeta+a")
            page.keyboard.press("Backspace")
            page.keyboard.press("Escape")
    page.close()


def test_a_lesson_reopens_with_a_still_board_that_plays_again(page, tmp_path):
    with puzzles_lab(page, tmp_path):
        run_down_to_the_first_board(page)
        save(page)
    assert "widget-view" not in (tmp_path / "my-lessons" / FIRST).read_text(encoding="utf-8")

    with puzzles_lab(page, tmp_path):
        expect_a_still_board(page)
        run_down_to_the_first_board(page)
        page.get_by_label("Your guess").press_sequentially("123\n")
        expect(page.locator(".pz-score")).to_have_count(1)


def test_work_is_rescued_by_download_and_upload(page, tmp_path):
    def download(name):
        with page.expect_download() as started:
            notebook_in_front(page).get_by_role("toolbar").get_by_text(
                "Download", exact=True
            ).click()
        assert started.value.suggested_filename == name
        started.value.save_as(tmp_path / "Downloads" / name)

    with puzzles_lab(page, tmp_path):
        run_down_to_the_first_board(page)
        follow_link(page, "1. Digits", DIGITS)
        page.locator(".jp-RawCell .jp-InputArea-editor").first.click()
        page.keyboard.type(ANSWER)
    dialog = page.locator(".jp-Dialog", has_text="Server Connection Error")
    dialog.get_by_text("Do not show this message again").click()
    dialog.get_by_role("button", name="Close").click()
    download(DIGITS)
    page.get_by_role("tab", name=FIRST).click()
    download(FIRST)
    page.on("dialog", lambda leaving: leaving.accept())

    with puzzles_lab(page, tmp_path):
        upload(page, tmp_path / "Downloads" / FIRST)  # this lesson is open, and the other is not
        expect_a_still_board(page)
        notebook_in_front(page).get_by_role("heading").first.click()
        save(page)
        upload(page, tmp_path / "Downloads" / DIGITS)
        wait_for_notebook(page, DIGITS)
        notebook_in_front(page).get_by_text(ANSWER).click()
        save(page)
    assert "pz-still" in (tmp_path / "my-lessons" / FIRST).read_text(encoding="utf-8")
    assert ("raw", ANSWER) in cells_of(tmp_path / "my-lessons" / DIGITS)
