"""The site on a school's line: how soon each of the core lessons shows its first board."""

import sys
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from puzzles.classroom.site.building import build_site
from tests.benchmarks.rows import Row, duration
from tests.browser.lab import PANEL, chromium
from tests.browser.site import first_board_in, get_pyodide, hosting, visit

MEGABITS = 10
VISITS = 3
MOST_TIMES = 1.1
FIRST, *CORE = "00_start_here", "01_digits", "02_judging", "03_parity"
RUN_CELL = f"""index => {{
    ({PANEL}).content.activeCellIndex = index;
    jupyterapp.commands.execute("notebook:run-cell");
}}"""


def rows():
    with TemporaryDirectory() as name, hosting(Path(name)) as host, chromium() as browser:
        (host.folder / "download").mkdir()
        with redirect_stdout(sys.stderr):  # its notes would break up the table
            build_site(host.folder / "site", "en", get_pyodide(host.folder / "download"))
        host.megabits = MEGABITS
        first_board(browser, host, FIRST)  # so that the host has measured its files
        rounds = [
            [first_board(browser, host, lesson) for lesson in (FIRST, *CORE)] for _ in range(VISITS)
        ]
    first, *core = map(median, zip(*rounds, strict=True))
    for lesson, seconds in zip(CORE, core, strict=True):
        yield Row(
            f"Site at {MEGABITS} Mbit/s: the first board of {lesson}",
            f"at most {MOST_TIMES} times lesson 00's",
            f"{seconds / first:.2f} times: {duration(seconds)} against {duration(first)}",
            seconds / first <= MOST_TIMES,
        )


def first_board(browser, host, lesson):
    """A first visit, in which the board's cell is run as soon as Python is ready."""
    with browser.new_context(viewport={"width": 1200, "height": 1600}) as context:
        page, start = context.new_page(), perf_counter()
        visit(page, f"{host.url}site/", f"{lesson}.ipynb")
        page.evaluate(RUN_CELL, first_board_in(page))
        page.locator(".pz-listening").first.wait_for(state="attached")
        return perf_counter() - start
