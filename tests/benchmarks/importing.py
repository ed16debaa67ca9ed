"""`import puzzles`, beside `import numpy`."""

import subprocess
import sys
from statistics import median

from tests.benchmarks.rows import Row, duration

PROGRAM = """
import sys, time
before, start = set(sys.modules), time.perf_counter()
import {package}
seconds = time.perf_counter() - start
loaded = {{name.split(".")[0] for name in set(sys.modules) - before}}
print(seconds, *sorted(loaded - sys.stdlib_module_names - {{"{package}"}}))
"""


def rows():
    seconds, others = import_afresh("puzzles")
    measured = f"{duration(seconds)} (`import numpy`: {duration(import_afresh('numpy')[0])})"
    if others:
        measured += f"; it loads {', '.join(others)}"
    yield Row("`import puzzles`", "the standard library only", measured, not others)


def import_afresh(package):
    """The median seconds, and the other packages that come with it."""
    command = [sys.executable, "-c", PROGRAM.format(package=package)]
    runs = [subprocess.check_output(command, encoding="utf-8").split() for _ in range(7)]
    return median(float(words[0]) for words in runs), runs[0][1:]
