"""How long a learner waits for each cell of each lesson, on a laptop and on the site."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from puzzles.classroom.copies import copy_lessons
from puzzles.classroom.site.building import build_site
from puzzles.exercises.catalogue import all_exercises
from tests.benchmarks.rows import Row, duration
from tests.browser.lab import PANEL, chromium, running_lab
from tests.browser.site import FULL_PYODIDE, hosting, visit
from tests.checker.repair.answers import read_json
from tests.refresh_notebooks import NOTEBOOKS, read
from tests.worked_edition import exercise_of

SHOWN = 4  # of the longest waits
PLAY = 10_000  # ms that the learner spends on the first board of a lesson
WRONG_VALUE = '"0"'
# The seconds until a cell shows anything, and until it has finished.
TIME_CELL = f"""async source => {{
    const notebook = {PANEL}.content;
    notebook.model.sharedModel.addCell({{cell_type: "code", source}});
    notebook.activeCellIndex = notebook.widgets.length - 1;
    const {{outputs}} = notebook.activeCell.model;
    const start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    let first;
    outputs.changed.connect(() => outputs.length && (first ??= seconds()));
    await jupyterapp.commands.execute("notebook:run-cell");
    return [first ?? seconds(), seconds()];
}}"""


def rows():
    lessons = sorted(path.name for path in NOTEBOOKS.glob("*.ipynb"))
    with TemporaryDirectory() as name, chromium() as browser:
        folder = Path(name)
        copy_lessons(folder / "laptop")
        with running_lab(folder / "laptop") as lab:
            yield from timed("On a laptop", browser, lessons, lab.open)
        if not FULL_PYODIDE:
            yield Row("On the site: every cell", "none", "it needs PUZZLES_PYODIDE", None)
            return
        with redirect_stdout(sys.stderr):
            build_site(folder / "site", "en", Path(FULL_PYODIDE))
        with hosting(folder / "site") as host:
            yield from timed(
                "On the site", browser, lessons, lambda page, name: visit(page, host.url, name)
            )


def timed(where, browser, lessons, open_lesson):
    waits = []
    with browser.new_context() as context:  # one learner, who takes the lessons in turn
        for lesson in lessons:
            page, has_played = context.new_page(), False
            open_lesson(page, lesson)
            for label, code in cells_to_run(lesson):
                waits.append((*page.evaluate(TIME_CELL, code), label))
                if not has_played and page.locator(".pz-board").count():
                    page.wait_for_timeout(PLAY)
                    has_played = True
            page.close()
    firsts = [first for first, _, _ in waits]
    yield Row(f"{where}: {len(waits)} cells, median", "none", duration(median(firsts)), None)
    for work, index in [("until anything is shown", 0), ("until the cell ends", 1)]:
        longest = sorted(waits, key=lambda wait: wait[index], reverse=True)[:SHOWN]
        listed = "; ".join(f"{wait[2]} {duration(wait[index])}" for wait in longest)
        yield Row(f"{where}: the longest waits {work}", "none", listed, None)


def cells_to_run(lesson):
    """The worked edition's cells, with a wrong answer before each right one."""
    for cell in read(NOTEBOOKS / lesson).cells:
        if cell.cell_type == "code":
            name = exercise_of(cell)
            label = cell.id.removeprefix("cell-")
            yield (f"{name} (wrong)", wrong_answer(name)) if name else (label, cell.source)


def wrong_answer(name):
    if "check_answer" in all_exercises()[name].solution:
        return f'check_answer("{name}", {WRONG_VALUE})'
    wrong = (each for each in read_json("second") + read_json("mixed") if each["exercise"] == name)
    return f"{next(wrong)['source']}\n\ncheck({name})"
