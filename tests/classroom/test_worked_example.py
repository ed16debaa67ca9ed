"""The worked example in each teacher's guide, from the edit to the class report.

Its commands and code are read from the guide, and the learners' cells run in a real kernel.
"""

import re
import shutil
from contextlib import chdir
from pathlib import Path

import nbformat
import pytest
from markupsafe import Markup
from nbformat import v4

from puzzles.classroom import lab
from puzzles.classroom.cli import main
from tests.classroom.marking.handing_in import marks
from tests.practice.kernel import Kernel

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"
GUIDES = ["guide/own_lessons.md", "ja/guide/own_lessons.md"]
PREDICT = """
from puzzles.language import tr
from puzzles.practice.predicting import Answers
from tests.widgets.player import click, fill
box = Answers(_.prediction, lambda: None)
fill(box, tr("Your prediction"), {!r})
click(box, tr("Answer"))
"""


def example_in(guide):
    """Its commands, its blocks of code, and the path of its helper file."""
    text = (NOTEBOOKS / guide).read_text(encoding="utf-8")
    commands = [line.split() for line in re.findall(r"^    uv run \S+ puzzles (.*)", text, re.M)]
    (helper_path,) = re.findall(r"`--exercises ([^`]+)`", text)
    return commands, re.findall(r"```\w+\n(.*?)\n```", text, re.S), helper_path


def place_of(notebook, text):
    codes = (cell.source if cell.cell_type == "code" else "" for cell in notebook.cells)
    return next(place for place, code in enumerate(codes) if text in code)


def work_through(path, name, answer, prediction):
    """Fill in the teacher's three additions, run them and the summary, and return the summary."""
    notebook = nbformat.read(path, as_version=4)
    starter = place_of(notebook, "check(my_thousands)")
    cells = notebook.cells
    next(cell for cell in cells if cell.cell_type == "raw").source = name
    cells[starter].source = cells[starter].source.replace("...", answer)
    cells[starter + 2].source = f"{name} wrote this."
    nbformat.write(notebook, path)
    with chdir(path.parent), Kernel(path) as kernel:
        kernel.run(f"import sys; sys.path.append({str(NOTEBOOKS.parent)!r})")  # for PREDICT

        def run(cell):
            shown = kernel.run(cell.source)
            assert [each["evalue"] for each in shown if each["type"] == "error"] == []
            cell.outputs = [
                v4.new_output("display_data", each["data"], metadata=each["metadata"])
                for each in shown
                if "data" in each
            ]
            nbformat.write(notebook, path)

        run(cells[place_of(notebook, "import check")])
        run(cells[starter - 1])
        run(v4.new_code_cell(PREDICT.format(prediction)))
        run(cells[starter])
        run(summary := cells[place_of(notebook, "summary(lesson")])
    return summary.outputs[-1].data["text/plain"]


@pytest.mark.slow
@pytest.mark.parametrize("guide", GUIDES)
def test_from_the_edit_to_the_class_report(guide, tmp_path, monkeypatch):
    commands, (helper, prediction, starter, question), helper_path = example_in(guide)
    start, open_ours, try_out, prepare, hand_out, mark = commands
    opened = []
    monkeypatch.setattr(lab, "run_lab", lambda folder, *_, lesson: opened.append(folder / lesson))
    monkeypatch.chdir(tmp_path)

    # 1. Start your folder. 2. Write an exercise.
    assert main(start) == main(open_ours) == 0
    ours = opened.pop()
    assert Path(helper_path).absolute().parent == ours.parent
    Path(helper_path).write_text(helper, encoding="utf-8")

    # 3. Edit the lesson.
    notebook = nbformat.read(ours, as_version=4)
    gone = place_of(notebook, "check(my_tens)")
    notebook.cells[gone - 1 : gone + 1] = [
        *map(v4.new_code_cell, [prediction, starter]),
        v4.new_markdown_cell(question),
        v4.new_raw_cell(),
    ]
    nbformat.write(notebook, ours)

    # 4. Try it as a learner.
    assert main(try_out) == 0
    summary = work_through(opened.pop(), "Teacher", "n // 1000", "1")
    exercises = ["my_hundreds", "my_thousands", "my_digits"]
    assert re.findall(r"^- (my_\w+)", summary, re.M) == exercises
    assert "my_tens" not in summary

    # 5. Hand it out.
    assert main(prepare) == 0
    Path("handed-in").mkdir()
    for name, answer, guess in [("Ash", "n // 1000", "1"), ("Birch", "n // 100", "234567")]:
        assert main(hand_out) == 0
        work_through(path := opened.pop(), name, answer, guess)
        shutil.copy(path, f"handed-in/{name}.ipynb")
        shutil.rmtree("my-lessons")  # the next learner has a laptop of their own

    # 6. Mark it.
    assert main(mark) == 0
    rows = marks()
    assert [column for column in rows["Ash"] if column.startswith("my_")][:3] == exercises
    assert "my_tens" not in rows["Ash"]
    got = {name: (row["my_thousands"], row["total"], row["out_of"]) for name, row in rows.items()}
    assert got == {"Ash": ("1", "1", "3"), "Birch": ("0", "0", "3")}
    report = Markup(Path("class.html").read_text(encoding="utf-8")).striptags()
    for words in (
        prediction.split('"')[1],
        "234567",
        question.replace("`", ""),
        "Birch wrote this.",
    ):
        assert words in report.replace("`", "")
    assert main([*mark, "--recheck", "--exercises", helper_path]) == 0
    assert marks() == rows
