"""Measure the kit against its targets: python -m tests.benchmarks [INSTANCES.json]"""

import argparse
import os
import platform
import sys
import traceback
from importlib.metadata import version
from pathlib import Path
from time import perf_counter

from tests.benchmarks import (
    cells,
    checker,
    clicks,
    comparing,
    guessing,
    importing,
    lessons,
    marking,
    record,
    repairs,
    site,
    slow_line,
    solver,
)
from tests.benchmarks.rows import HEADER, Row


def main():
    sections = {
        "solver": solver.rows,
        "instances": lambda: solver.instance_rows(instances),
        "guessing": guessing.rows,
        "checker": checker.rows,
        "compare": comparing.rows,
        "repairs": repairs.rows,
        "import": importing.rows,
        "lessons": lessons.rows,
        "clicks": clicks.rows,
        "record": record.rows,
        "site": site.rows,
        "slow-line": slow_line.rows,
        "cells": cells.rows,
        "marking": marking.rows,
        "classroom": lambda: lessons.classroom_rows(options.kernels),
    }
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument(
        "instances",
        nargs="?",
        type=Path,
        help='a JSON list of 4x4 boards, each {"tiles": [16 numbers], "shortest": moves}, '
        'bare or under the key "korf"; their goal has the blank first',
    )
    parser.add_argument("--only", action="append", choices=sections, help="may be repeated")
    parser.add_argument("--kernels", type=int, default=40, help="for the classroom section")
    options = parser.parse_args()
    if options.kernels < 1:
        parser.error("--kernels must be 1 or more")
    try:
        instances = solver.read_instances(options.instances) if options.instances else []
    except (OSError, ValueError, KeyError, TypeError) as problem:
        parser.error(f"cannot read the instances in {options.instances}: {problem!r}")

    print(
        f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, "
        f"Python {platform.python_version()}, NumPy {version('numpy')}\n\n{HEADER}"
    )
    missed = False
    for name in options.only or sections:
        start = perf_counter()
        for row in rows_or_failure(name, sections[name]):
            print(row, flush=True)
            missed |= row.met is False
        print(f"{name}: {perf_counter() - start:.0f} s", file=sys.stderr)
    return int(missed)


def rows_or_failure(name, section):
    """One broken section should not cost the figures of all the others."""
    try:
        yield from section()
    except Exception as problem:
        traceback.print_exc()
        yield Row(f"Section `{name}`", "runs to its end", type(problem).__name__, False)


if __name__ == "__main__":
    sys.exit(main())
