"""One notebook's record after a term's use, and after ten times that, in real JupyterLab."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import expect

from puzzles.classroom.copies import copy_lessons
from puzzles.notebook.record import Record
from tests.benchmarks.rows import Row, duration
from tests.browser.lab import chromium, running_lab
from tests.browser.places import GAME, GUESS, WRONG, attempt, restart, wait_until_recorded
from tests.classroom.marking import generated

A_TERM = 500  # tries in one notebook, which is far more than a learner would make


def rows():
    with TemporaryDirectory() as name, running_lab(name) as lab, chromium() as browser:
        copy_lessons(Path(name))
        term, ten = (_measure(lab, browser, tries) for tries in (A_TERM, 10 * A_TERM))
    for work, before, after, written in zip(
        ["first card after a restart", "a later card", "size of the file"],
        term,
        ten,
        [duration, duration, lambda size: f"{size / 1e6:.1f} MB"],
        strict=True,
    ):
        measured = f"{after / before:.1f} times: {written(after)} against {written(before)}"
        work = f"A record of {10 * A_TERM:,} tries: {work}"
        yield Row(work, f"at most 10 times that of {A_TERM}", measured, after <= 10 * before)


def _measure(lab, browser, tries):
    notebook, name = json.loads((lab.folder / GAME).read_bytes()), f"{tries}.ipynb"
    wrong = generated.attempt(GUESS, WRONG)
    events = generated.timed(wrong._replace(text=f"{WRONG}  # {n}") for n in range(tries))
    notebook["metadata"]["puzzles"]["record"] = Record(events).as_json()
    (lab.folder / name).write_text(json.dumps(notebook), encoding="utf-8")
    page, first, later = browser.new_page(), [], []
    lab.open(page, name)
    for round_number in range(3):
        restart(page)
        for times in (first, later):
            code = f"def {GUESS}(text):\n    return len(text) > {len(first) + len(later)}"
            start = perf_counter()
            expect(attempt(page, code)).to_contain_text("Not yet")
            times.append(perf_counter() - start)
        wait_until_recorded(page, name, ["failed"] * (tries + 2 * (round_number + 1)))
    page.close()
    lab.stop_kernels()
    return median(first), median(later), (lab.folder / name).stat().st_size
