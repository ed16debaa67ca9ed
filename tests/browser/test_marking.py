"""A lesson worked over two days and handed in, and the report that the teacher then opens."""

import shutil
from contextlib import chdir

from playwright.sync_api import expect

from puzzles.classroom.cli import main
from puzzles.classroom.copies import copy_and_report
from puzzles.exercises.catalogue import all_predictions
from tests.browser.classroom import notebook_in_front
from tests.browser.lab import run_all, run_cell, run_command, running_lab, set_cell, wait_until_idle
from tests.browser.playing import button, sources
from tests.classroom.marking.generated import write_class
from tests.classroom.marking.handing_in import marks

LESSON = "01_digits.ipynb"
ANSWER = "The ones <b>hide</b> the bug."


def cell_with(page, text):
    index = next(n for n, cell in enumerate(sources(page)) if cell[0] == "code" and text in cell[1])
    return index, page.locator(".jp-Notebook .jp-Cell").nth(index)


def answer(page, name, line):
    index, cell = cell_with(page, f"check({name})")
    set_cell(page, index, f"def {name}(n):\n    {line}\n\n\ncheck({name})")
    run_cell(page, index)
    return cell


def open_report(page, folder, *words):
    with chdir(folder):
        assert main(["mark", *words]) == 0
    page.goto((folder / "class.html").as_uri())


def test_the_report_says_what_was_really_done(page, tmp_path):
    first, second, handed_in = tmp_path / "first", tmp_path / "second", tmp_path / "handed-in"
    asked = next(each for each in all_predictions().values() if each.lesson == 1 and each.choices)
    wrong = next(choice for choice in asked.choices if choice != asked.right).replace("`", "")
    page.on("dialog", lambda leaving: leaving.accept())

    def download(folder):
        wait_until_idle(page)
        with page.expect_download() as started:
            toolbar = notebook_in_front(page).get_by_role("toolbar")
            toolbar.get_by_text("Download", exact=True).click()
        started.value.save_as(folder / LESSON)

    copy_and_report(first)
    with running_lab(first) as lab:
        lab.open(page, LESSON)
        page.locator(".jp-RawCell .jp-InputArea-editor").first.click()
        page.keyboard.type("Learner 01")
        run_cell(page, cell_with(page, "from puzzles.practice import")[0])
        index, cell = cell_with(page, f'predict("{asked.name}")')
        run_cell(page, index)
        button(cell, wrong).click()
        expect(cell.locator(".pz-board").get_by_text("Not quite.")).to_be_visible()
        answer(page, "my_hundreds", "return n / 100")
        answer(page, "my_hundreds", "return n // 100")
        cell = answer(page, "my_tens", "return n // 10")
        button(cell, "Show a hint").click()
        expect(cell.get_by_text("Hint 1 of")).to_be_visible()
        download(second)
    shutil.rmtree(first)  # as on Binder, only the download is left

    with running_lab(second) as lab:
        lab.open(page, LESSON)
        run_all(page)
        _, cell = cell_with(page, "check(my_tens)")
        button(cell, "Next hint").click()
        button(cell, "Show the solution").click()
        button(cell, "Yes, show it").click()
        expect(button(cell, "Keep trying")).to_be_hidden()
        answer(page, "my_tens", "return n // 10 % 10")
        answer(page, "my_digits", "return n //")
        page.locator(".jp-RawCell .jp-InputArea-editor").last.click()
        page.keyboard.type(ANSWER)
        run_command(page, "docmanager:save")
        download(handed_in)

    open_report(page, tmp_path, "handed-in", "--recheck")
    [row] = marks(tmp_path / "marks.csv").values()
    assert {column: mark for column, mark in row.items() if mark} == {
        "learner": "Learner 01",
        "total": "1.5",
        "my_hundreds": "1",
        "my_tens": "0.5",
        "my_digits": "0",
        "out_of": "3",
    }
    expect(page.locator(".alerts")).to_have_text("⚑ Differences from the record: 0")
    expect(page.get_by_title("my_digits: Tried, does not run")).to_be_visible()
    expect(page.locator("#mistakes tr", has_text="/ instead of //").first).to_contain_text("1")
    expect(page.locator("#answers")).to_contain_text(ANSWER)
    chosen = page.locator("#predictions tr", has=page.get_by_text(wrong, exact=True))
    expect(chosen.locator("th")).to_have_text("1")
    page.get_by_title("my_tens: Passed with the solution").click()
    work = page.locator(":popover-open")
    expect(work).to_contain_text("Tries: 2 · Hints opened: 2 · Solution opened")
    expect(work).to_contain_text("return n // 10 % 10")
    expect(work).to_contain_text("Likely mistake: hundreds left in the tens")


def test_a_class_of_40_fits_the_first_screen_and_fetches_nothing(page, tmp_path):
    write_class(tmp_path / "class", lessons=["01_digits"])
    fetched = []
    page.on("request", lambda request: fetched.append(request.url))
    page.set_viewport_size({"width": 1280, "height": 660})
    open_report(page, tmp_path, "class")
    assert fetched == [page.url]
    for section in ("#reteach", "#help"):
        expect(page.locator(section)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Project an example").first.click()
    slide = page.locator(":popover-open")
    expect(slide).not_to_contain_text("Learner")
    assert slide.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 660}
