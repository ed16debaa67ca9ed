"""The static site: what the first lesson fetches, and how soon its first board is ready."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import nbformat

from puzzles.classroom.site.building import build_site
from tests.benchmarks.rows import Row, duration
from tests.browser.lab import chromium, find_chromium, run_all
from tests.browser.site import get_pyodide, hosting, wait_for_python

VISITS = 3
MOST_MEGABYTES = 20
MOST_TIMES = 1.3
BUTTON = "%pip install -q ipywidgets\nfrom ipywidgets import Button\nButton(description='Go')"


def rows():
    if find_chromium() is None or shutil.which("npm") is None:
        yield Row("The site", f"at most {MOST_MEGABYTES} MB", "it needs Chromium and npm", None)
        return
    with TemporaryDirectory() as name, hosting(Path(name)) as host, chromium() as browser:
        (host.folder / "download").mkdir()
        pyodide = get_pyodide(host.folder / "download")
        for language in ("en", "ja"):
            build_site(host.folder / language, language, pyodide)
        build_empty_site(host.folder / "empty", pyodide)

        def visit(address, ready):
            """A first visit and Run All. The seconds until `ready` shows, and all the megabytes."""
            host.sent.clear()
            with browser.new_context(viewport={"width": 1200, "height": 900}) as context:
                page, start = context.new_page(), perf_counter()
                page.goto(host.url + address)
                wait_for_python(page)
                page.evaluate("void window.jupyterapp.commands.execute('notebook:run-all-cells')")
                page.locator(ready).first.wait_for(state="attached")
                seconds = perf_counter() - start
                run_all(page)
                return seconds, host.megabytes_sent()

        empty = "empty/site/lab/index.html?path=button.ipynb"
        pairs = [
            (visit("en/", ".pz-listening"), visit(empty, ".jupyter-button")) for _ in range(VISITS)
        ]
        fetched = {"English": pairs[0][0][1], "Japanese": visit("ja/", ".pz-listening")[1]}

    for edition, megabytes in fetched.items():
        work, target = f"Site: lesson 00 in {edition}, compressed", f"at most {MOST_MEGABYTES} MB"
        yield Row(work, target, f"{megabytes:.1f} MB", megabytes <= MOST_MEGABYTES)
    ours, theirs = (median(seconds for seconds, _ in side) for side in zip(*pairs, strict=True))
    yield Row(
        f"Site: first board, median of {VISITS} first visits",
        f"at most {MOST_TIMES} times one button in an empty JupyterLite",
        f"{ours / theirs:.2f} times: {duration(ours)} against {duration(theirs)}",
        ours / theirs <= MOST_TIMES,
    )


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
