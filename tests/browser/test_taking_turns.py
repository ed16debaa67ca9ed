"""Two learners take turns in one browser and one folder, and each keeps their own marks."""

import shutil
from contextlib import chdir

from playwright.sync_api import expect

from puzzles.classroom.cli import main
from puzzles.classroom.copies import copy_lessons
from tests.browser.classroom import notebook_in_front, puzzles_lab, wait_for_notebook
from tests.browser.lab import PANEL, run_cell, run_command, set_cell, wait_until_idle
from tests.browser.playing import sources
from tests.browser.test_coming_back import upload
from tests.classroom.marking.handing_in import marks

LESSON = "01_digits.ipynb"
BODIES = {"my_hundreds": "return n // 100", "my_tens": "return n // 10 % 10"}


def run(page, text, code=None):
    """Run the code cell that holds the text, with new code if that is given."""
    index = next(n for n, cell in enumerate(sources(page)) if cell[0] == "code" and text in cell[1])
    if code:
        set_cell(page, index, code)
    run_cell(page, index)
    return page.evaluate(f"n => JSON.stringify({PANEL}.model.cells.get(n).toJSON())", index)


def start(page, learner):
    set_cell(page, [cell[0] for cell in sources(page)].index("raw"), learner)
    run(page, "from puzzles.practice import")


def solve(page, name):
    run(page, f"check({name})", f"def {name}(n):\n    {BODIES[name]}\n\n\ncheck({name})")


def passed(page):
    """What a new summary says. It is then saved."""
    run(page, "from puzzles.practice import")
    summary = run(page, "summary(")
    run_command(page, "docmanager:save")
    return [name for name in BODIES if f"- {name}: Passed" in summary]


def open_lesson(page, path=LESSON):
    run_command(page, "docmanager:open", path=path)
    wait_for_notebook(page, path)


def rename(page, old, new):
    script = "paths => window.jupyterapp.serviceManager.contents.rename(...paths)"
    page.evaluate(script, [old, new])


def restart(page):
    page.evaluate(f"{PANEL}.sessionContext.restartKernel()")
    wait_until_idle(page)


def test_each_renames_their_copy_and_the_next_starts_afresh(page, tmp_path):
    folder = tmp_path / "shared"
    with puzzles_lab(page, tmp_path, "shared", "--lesson", "01"):
        rename(page, LESSON, "ash.ipynb")  # before even its set-up cell has run
        wait_for_notebook(page, "ash.ipynb")
        copy_lessons(folder)
        start(page, "Ash")
        solve(page, "my_tens")

        open_lesson(page)
        start(page, "Birch")
        assert passed(page) == []
        solve(page, "my_hundreds")
        assert passed(page) == ["my_hundreds"]
        page.evaluate(f"{PANEL}.close()")  # its kernel runs on
        expect(page.get_by_role("tab", name=LESSON)).to_have_count(0)
        rename(page, LESSON, "birch.ipynb")

        copy_lessons(folder)
        open_lesson(page)
        assert passed(page) == []

        open_lesson(page, "ash.ipynb")
        assert passed(page) == ["my_tens"]
        run_command(page, "notebook:clear-all-cell-outputs")
        run_command(page, "docmanager:save")
        restart(page)
        assert passed(page) == ["my_tens"]

    (handed_in := tmp_path / "handed-in").mkdir()
    for number, name in enumerate(["ash.ipynb", "birch.ipynb"]):
        shutil.copy(folder / name, handed_in / f"Copy_of_01_digits ({number}).ipynb")
    with chdir(tmp_path):
        assert main(["mark", "handed-in"]) == 0
    rows = marks(tmp_path / "marks.csv")
    assert {name: (row["my_hundreds"], row["my_tens"]) for name, row in rows.items()} == {
        "Ash": ("", "1"),
        "Birch": ("1", ""),
    }


def test_an_upload_takes_neither_the_record_nor_the_functions_of_the_last(page, tmp_path):
    with puzzles_lab(page, tmp_path, "home", "--lesson", "01"):
        start(page, "Birch")
        solve(page, "my_hundreds")
        assert passed(page) == ["my_hundreds"]
    with puzzles_lab(page, tmp_path, "school", "--lesson", "01"):
        start(page, "Ash")
        solve(page, "my_tens")
        assert passed(page) == ["my_tens"]
        page.evaluate(
            f"void {PANEL}.sessionContext.statusChanged"
            ".connect((_, status) => window.restarted ||= status.includes('starting'))"
        )
        upload(page, tmp_path / "home" / LESSON)
        page.wait_for_function("window.restarted")
        expect(notebook_in_front(page).locator(".jp-RawCell").first).to_contain_text("Birch")
        wait_until_idle(page)
        assert passed(page) == ["my_hundreds"]
        assert "NameError" in run(page, "summary(", "my_tens(10)")
