"""The static site: what the first lesson fetches, and how soon its first board is ready."""

import json
import shutil
import subprocess
import sys
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple
from unittest.mock import patch

import nbformat

from puzzles.classroom.site import runtime
from puzzles.classroom.site.building import build_site
from tests.benchmarks.rows import Row, duration
from tests.browser.lab import chromium, find_chromium
from tests.browser.site import get_pyodide, hosting, wait_for_python

VISITS = 3
MOST_MEGABYTES = 20
MOST_TIMES = 0.9
STAY = 4000  # ms that a learner stays, in which the site stores its bytecode
EMPTY = "empty/site/lab/index.html?path=button.ipynb"
BOARD, BUTTON_SHOWN = ".pz-listening", ".jupyter-button"
BUTTON = "%pip install -q ipywidgets\nfrom ipywidgets import Button\nButton(description='Go')"


class Visit(NamedTuple):
    seconds: float  # until the first board or button
    megabytes: float  # for all of the lesson


def rows():
    if find_chromium() is None or shutil.which("npm") is None:
        yield Row("The site", f"at most {MOST_MEGABYTES} MB", "it needs Chromium and npm", None)
        return
    with TemporaryDirectory() as name, hosting(Path(name)) as host, chromium() as browser:
        (host.folder / "download").mkdir()
        pyodide = get_pyodide(host.folder / "download")
        for language in ("en", "ja"):
            with redirect_stdout(sys.stderr):  # its notes would break up the table
                build_site(host.folder / language, language, pyodide)
        build_empty_site(host.folder / "empty", pyodide)
        # The default build fetches Pyodide from another host, for which this one stands in.
        with hosting(pyodide) as elsewhere, patch.object(runtime, "PYODIDE_URL", elsewhere.url):
            build_site(host.folder / "default", "en", None)
            visits = partial(visits_by_one_learner, browser, [host, elsewhere])
            rounds = [
                [*visits("en/", BOARD, 2), *visits(EMPTY, BUTTON_SHOWN, 2), *visits("default/")]
                for _ in range(VISITS)
            ]
            (japanese,) = visits("ja/")
    bundled, bundled_again, empty, empty_again, default = (
        Visit(*map(median, zip(*same, strict=True))) for same in zip(*rounds, strict=True)
    )

    for edition, visit in {"English": bundled, "Japanese": japanese}.items():
        work = f"Site, bundled: lesson 00 in {edition}, compressed"
        met = visit.megabytes <= MOST_MEGABYTES
        yield Row(work, f"at most {MOST_MEGABYTES} MB", f"{visit.megabytes:.1f} MB", met)
    yield Row(
        f"Site, bundled: first board, median of {VISITS} first visits",
        f"at most {MOST_TIMES} times one button in an empty JupyterLite",
        compared(bundled, empty),
        bundled.seconds / empty.seconds <= MOST_TIMES,
    )
    yield Row("Site, default build: the same", "none", compared(default, empty), None)
    work = "Site, bundled: a second visit, against a second to the empty one"
    yield Row(work, "none", compared(bundled_again, empty_again), None)


def compared(ours, theirs):
    times = f"{duration(ours.seconds)} against {duration(theirs.seconds)}"
    return f"{ours.seconds / theirs.seconds:.2f} times: {times}; {ours.megabytes:.1f} MB"


def visits_by_one_learner(browser, hosts, address, ready=BOARD, count=1):
    """Each visit opens a new tab, and chooses Run All as soon as Python is ready."""
    with browser.new_context(viewport={"width": 1200, "height": 900}) as context:
        for number in range(1, count + 1):
            for host in hosts:
                host.sent.clear()
            page, start = context.new_page(), perf_counter()
            page.goto(hosts[0].url + address)
            wait_for_python(page)
            page.evaluate(
                "void (window.run = jupyterapp.commands.execute('notebook:run-all-cells'))"
            )
            page.locator(ready).first.wait_for(state="attached")
            seconds = perf_counter() - start
            page.evaluate("window.run.then(() => {})")
            if number < count:
                page.wait_for_timeout(STAY)
            page.close()
            yield Visit(seconds, sum(host.megabytes_sent() for host in hosts))


def build_empty_site(folder, pyodide):
    """JupyterLite as its makers set it up, with the same Pyodide and nothing of the kit's."""
    (folder / "files").mkdir(parents=True)
    (folder / "pyodide").symlink_to(pyodide.resolve())
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BUTTON)])
    notebook.metadata.kernelspec = {"name": "python", "display_name": "Python"}
    nbformat.write(notebook, folder / "files" / "button.ipynb")
    sources = {"pyodideUrl": "./../pyodide/pyodide.mjs", "disablePyPIFallback": True}
    kernel = {"@jupyterlite/pyodide-kernel-extension:kernel": sources}
    settings = {"jupyter-config-data": {"exposeAppInBrowser": True, "litePluginSettings": kernel}}
    (folder / "jupyter-lite.json").write_text(json.dumps(settings), encoding="utf-8")
    for command in (
        "pip download --no-deps --dest pypi comm ipywidgets jupyterlab-widgets",
        "jupyterlite_core build --apps lab --no-sourcemaps --output-dir site",
    ):
        words = [sys.executable, "-m", *command.split()]
        subprocess.run(words, cwd=folder, check=True, capture_output=True)
