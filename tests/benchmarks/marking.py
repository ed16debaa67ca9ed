"""The whole `puzzles mark` command on a generated class, against executing its notebooks."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from nbclient import NotebookClient

from tests.benchmarks.measuring import median_seconds, timed
from tests.benchmarks.rows import Row, duration
from tests.classroom.marking.generated import write_class

LESSON = "01_digits"  # the quickest to execute, so the hardest to beat


def rows():
    with TemporaryDirectory() as name:
        small, large = Path(name, "40"), Path(name, "400")
        write_class(small, 40, [LESSON])
        write_class(large, 400, [LESSON])
        forty, four_hundred = (median_seconds(_mark, each, repeats=3) for each in (small, large))
        executing = sum(timed(_execute, path)[0] for path in small.glob("*/*.ipynb"))
    ratio, growth = executing / forty, four_hundred / forty
    measured = f"{ratio:.0f} times: {duration(forty)} against {duration(executing)}"
    yield Row("Marking 40 notebooks", "50 times faster than nbclient", measured, ratio > 50)
    measured = f"{growth:.1f} times: {duration(four_hundred)}"
    yield Row("Marking 400 notebooks", "at most 12 times as long as 40", measured, growth <= 12)


def _mark(folder):
    command = [sys.executable, "-m", "puzzles", "mark", folder]
    subprocess.run(command, cwd=folder.parent, check=True, capture_output=True)


def _execute(path):
    client = NotebookClient(
        nbformat.read(path, 4),
        kernel_name="python3",
        allow_errors=True,
        resources={"metadata": {"path": path.parent}},
    )
    client.execute(stderr=subprocess.DEVNULL)
