"""Reading the files of beginners' answers, and trying a repair as a learner would."""

import re
from pathlib import Path
from typing import NamedTuple

from puzzles.practice import check
from puzzles.practice.define.catalogue import find_exercise
from puzzles.practice.repair.search import find_repair
from tests.practice.cells import run_cell


class Answer(NamedTuple):
    exercise: str
    labels: list[str]
    source: str


def read_answers(name):
    text = Path(__file__).with_name(f"{name}_answers.txt").read_text(encoding="utf-8")
    parts = re.split(r"^## (\w+)(.*)\n", text, flags=re.MULTILINE)[1:]
    return [Answer(parts[i], parts[i + 1].split(), parts[i + 2]) for i in range(0, len(parts), 3)]


def defined(name, *cells, names=None):
    """The function with that name, once the cells have been run."""
    names = {} if names is None else names
    for cell in cells:
        run_cell(cell, names)
    return names[name]


def repair_of(name, *cells, names=None):
    """The repair for those cells. It is checked by running its source after them."""
    function = defined(name, *cells, names=names)
    report = check(function, name=name)
    assert report.status == "failed"
    repair = find_repair(function, find_exercise(name), report.case)
    if repair:
        assert check(defined(name, *cells, repair.source), name=name).status == "passed"
    return repair
