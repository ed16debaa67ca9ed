"""A teacher edits and tries a lesson in JupyterLab, as the guide says, and a learner takes it."""

import re
import shutil
from contextlib import chdir

import pytest
from playwright.sync_api import expect

from puzzles.classroom.cli import main
from tests.browser.classroom import notebook_in_front, puzzles_lab, save
from tests.browser.lab import PANEL, run_cell, run_command, set_cell
from tests.browser.playing import active_cell, sources
from tests.classroom.marking.handing_in import marks
from tests.classroom.test_worked_example import example_in


def place_of(page, text):
    return next(n for n, (_, source) in enumerate(sources(page)) if text in source)


def type_in(page, place, text):
    notebook_in_front(page).locator(".jp-Cell").nth(place).locator(".jp-InputArea-editor").click()
    page.keyboard.type(text)


def work_through(page, name, guess):
    """Sign, and answer the three additions. Return the summary's cell."""
    cells, starter = notebook_in_front(page).locator(".jp-Cell"), place_of(page, "(my_thousands)")
    type_in(page, [kind for kind, _ in sources(page)].index("raw"), name)
    run_cell(page, place_of(page, "import check"))
    run_cell(page, starter - 1)
    cells.nth(starter - 1).get_by_label("Your prediction").fill(guess)
    page.keyboard.press("Enter")
    expect(cells.nth(starter - 1)).to_contain_text(f"You predicted “{guess}”")
    set_cell(page, starter, sources(page)[starter][1].replace("...", "n // 1000"))
    run_cell(page, starter)
    expect(cells.nth(starter)).to_contain_text("Passed")
    type_in(page, starter + 2, f"{name} wrote this.")
    save(page)
    run_cell(page, place := place_of(page, "summary(lesson"))
    expect(cells.nth(place)).to_contain_text("my_thousands")
    save(page)


def test_a_teachers_edits_reach_the_class_and_their_answers_do_not(page, tmp_path, capfd):
    commands, (helper, *added), helper_path = example_in("guide/own_lessons.md")
    start, open_ours, _, prepare, hand_out, mark = commands
    page.on("dialog", lambda leaving: leaving.accept())
    with chdir(tmp_path):
        assert main(start) == 0
    (tmp_path / helper_path).write_text(helper, encoding="utf-8")
    with puzzles_lab(page, tmp_path, *open_ours[1:]):
        gone = place_of(page, "check(my_tens)") - 1
        for _ in range(2):
            page.evaluate(f"place => {{ ({PANEL}).content.activeCellIndex = place; }}", gone)
            run_command(page, "notebook:delete-cell")
        page.evaluate(f"place => {{ ({PANEL}).content.activeCellIndex = place; }}", gone - 1)
        for kind, text in zip(["code", "code", "markdown", "raw"], [*added, ""], strict=True):
            run_command(page, "notebook:insert-cell-below")
            run_command(page, f"notebook:change-cell-to-{kind}")
            set_cell(page, active_cell(page), text)
        work_through(page, "Teacher", "1")
        capfd.readouterr()
        with chdir(tmp_path):
            assert main(prepare) == 1
            assert "my_thousands is solved" in capfd.readouterr().err
            set_cell(page, gone + 1, added[1])
            run_command(page, "docmanager:save")
            assert main(prepare) == 0

    shutil.rmtree(tmp_path / "JUPYTER_RUNTIME_DIR")
    lesson = tmp_path / "my-lessons" / "01_digits.ipynb"
    with puzzles_lab(page, tmp_path, *hand_out[1:]):
        assert not re.search('Teacher|"output_type"', lesson.read_text(encoding="utf-8"))
        work_through(page, "Ash", "234")

    (tmp_path / "handed-in").mkdir()
    shutil.copy(lesson, tmp_path / "handed-in")
    with chdir(tmp_path):
        assert main(mark) == 0
        assert {name: row["my_thousands"] for name, row in marks().items()} == {"Ash": "1"}
    page.goto((tmp_path / "class.html").as_uri())
    for words in ("What is 1234 // 1000?", "need no % 10?", "Ash wrote this."):
        expect(page.locator("body")).to_contain_text(words)


@pytest.mark.parametrize("edition", ["", "ja/"])
def test_the_reference_opens_rendered_with_no_setting_of_the_kits(page, lab, edition):
    """So it does on Binder and on a hub too."""
    assert main(["copy", str(lab.folder / "mine")]) == 0
    lab.open(page, f"mine/{edition}00_start_here.ipynb")
    notebook_in_front(page).locator("a[href*='reference.md']").first.click()
    title = (lab.folder / "mine" / edition / "reference.md").read_text("utf-8").splitlines()[0]
    expect(page.locator(".jp-MarkdownViewer h1")).to_contain_text(title.removeprefix("# "))
    lab.stop_kernels()
