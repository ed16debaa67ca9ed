"""Reading the files of beginners' answers, and trying a repair as a learner would.

The answers are model-written and model-labelled. To print the cards for a JSON file of them:

    uv run python -m tests.checker.repair.answers mixed
"""

import json
import re
import sys
from pathlib import Path
from typing import NamedTuple

from puzzles.checker.repair.kinds import NAMES
from puzzles.checker.repair.search import find_repair
from puzzles.exercises.catalogue import find_exercise
from puzzles.practice import check
from tests.practice.cells import run_cell

SETS = ("mixed", "second")


class Answer(NamedTuple):
    exercise: str
    labels: list[str]
    source: str


def read_answers(name):
    text = Path(__file__).with_name(f"{name}_answers.txt").read_text(encoding="utf-8")
    parts = re.split(r"^## (\w+)(.*)\n", text, flags=re.MULTILINE)[1:]
    return [Answer(parts[i], parts[i + 1].split(), parts[i + 2]) for i in range(0, len(parts), 3)]


def read_json(name):
    """Each has an id, an exercise, a kind, a source, a fault, and what its judged card `shows`."""
    return json.loads(Path(__file__).with_name(f"{name}_answers.json").read_text(encoding="utf-8"))


def report_for(answer):
    return check(defined(answer["exercise"], answer["source"]), name=answer["exercise"])


def shown_by(report):
    """What the card says of the fault. A symptom, such as an error, is not a name."""
    card = report._marked()
    marked = card.outcome.repair
    is_named = card.cause and (card.cause.advice or card.cause.id == "changes_argument")
    return {
        "mistake": card.cause.id if is_named else None,
        "kind": marked.kind if marked and marked.kind in NAMES else None,
        "lines": list(marked.lines) if marked else [],
    }


def helped_by_kind(answers, reports):
    """For each kind of answer: how many get a name or a line, and how many there are."""
    helped = {}
    for answer, report in zip(answers, reports, strict=True):
        helped.setdefault(answer["kind"], []).append(any(shown_by(report).values()))
    return {kind: (sum(each), len(each)) for kind, each in helped.items()}


def print_cards(name):
    for answer in read_json(name):
        report = report_for(answer)
        print("## {id}: {exercise} ({kind}): {fault}\n\n{source}".format(**answer))
        print(f'{report}\n\n"shows": {json.dumps(shown_by(report))}\n')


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


if __name__ == "__main__":
    print_cards(sys.argv[1])
