"""Running each notebook's answers again, and comparing the results with the record.

`rerun` starts this file as a process of its own, in a scratch folder that holds its job. There,
`main` runs only the statements that the answers depend on, so demonstrations cost nothing.
Before each step it writes the step's name, so that a step which kills it can be left out next time.

The limits stop accidents. This is no sandbox: the code can do whatever the teacher can.
"""

import ast
import json
import linecache
import os
import re
import runpy
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil  # type: ignore[import-untyped]

from puzzles.board import Board
from puzzles.checker.definitions import ValueExercise
from puzzles.checker.literals import from_literal
from puzzles.classroom.marking.learners import Learner
from puzzles.exercises.catalogue import all_exercises
from puzzles.guard.kernel import without_magics
from puzzles.guard.problems import error_text
from puzzles.guard.source import Statement, is_part_of, statements_in
from puzzles.inputs.errors import PuzzleError, quoted
from puzzles.language import tr
from puzzles.notebook import keeping
from puzzles.notebook.events import Event
from puzzles.notebook.record import Record
from puzzles.practice import check, check_answer

SECONDS_A_STEP = 30  # a statement, or the check of one exercise
SECONDS_A_NOTEBOOK = 120
MOST_MEGABYTES = 1_000
MOST_STARTS = 5

JOB, LOG = "job.json", "log.jsonl"
# These check an answer that no function's name leads to, or import unknown names.
_ALWAYS = re.compile(r"\bcheck_answer\(|\bcheck\(.*\bname\s*=|import \*", re.DOTALL)


def rerun(exercises: Path | None, path: str, code: list[str]) -> tuple[Record, bool]:
    """What the answers do now, and whether every step ran to its end."""
    print(quoted(path, longest=200), flush=True)
    record, skip = Record(), list[object]()
    job = {"cells": code, "exercises": exercises and str(exercises.absolute())}
    deadline = time.monotonic() + SECONDS_A_NOTEBOOK
    while len(skip) < MOST_STARTS and time.monotonic() < deadline:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            Path(scratch, JOB).write_text(json.dumps(job | {"skip": skip}), "utf-8")
            step = "start"
            for entry in _run(Path(scratch), deadline):
                record.add_json(entry.get("record"))
                step = entry.get("step", step)
        if step is None:
            return record, not skip
        skip.append(step)
    return record, False


def _run(scratch: Path, deadline: float) -> list[dict[str, Any]]:
    """Run the job until it ends or passes a limit, and return what it logged."""
    log = scratch / LOG
    log.touch()
    process = psutil.Popen(
        [sys.executable, "-m", __name__],
        cwd=scratch,
        env=os.environ | {"MPLBACKEND": "Agg"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    family, size, limit = {process}, 0, deadline
    try:
        while process.poll() is None and time.monotonic() < min(deadline, limit):
            with suppress(psutil.Error, OSError):
                if log.stat().st_size != size:
                    size, limit = log.stat().st_size, time.monotonic() + SECONDS_A_STEP
                children = process.children(recursive=True)
                family.update(children)
                if sum(p.memory_info().rss for p in [process, *children]) > MOST_MEGABYTES * 1e6:
                    break
            time.sleep(0.05)
    finally:
        for member in family:
            with suppress(psutil.Error):
                member.kill()
        process.wait()
    entries = []
    with suppress(OSError, ValueError):  # the last line may be cut short
        for line in log.read_bytes().splitlines():
            entries.append(json.loads(line))
    return [entry for entry in entries if isinstance(entry, dict)]


def compare(learner: Learner) -> None:
    """Fill in their `differences`. An answer passes now if it does so in any of their files."""
    for name in all_exercises():
        reruns = (notebook.rerun.of("attempt", name) for notebook in learner.notebooks)
        lasts = [attempts[-1] for attempts in reruns if attempts]
        now = max(lasts, key=lambda last: last.is_pass, default=None)
        passes = learner.standing(name).passes
        if bool(passes) == bool(now and now.is_pass) or any(map(_is_a_right_board, passes)):
            continue
        if not passes:
            why = tr("It passes now, but no pass is recorded.")
        elif now is None:
            why = tr("A pass is recorded, but the answer is now missing or does not run.")
        elif any(is_part_of(now.code, each.code) for each in passes):
            why = tr("A pass is recorded, but the same answer fails now.")
        else:
            why = tr("It passed, but has been changed since, and fails now.")
        learner.differences[name] = why, now


def _is_a_right_board(attempt: Event) -> bool:
    """Running a cell cannot repeat the clicks that made a board, so the recorded one is marked."""
    exercise, value = all_exercises()[attempt.name], from_literal(attempt.text)
    if isinstance(exercise, ValueExercise) and isinstance(value, Board):
        return exercise.verdict(value).passed
    return False


def main() -> None:
    job = json.loads(Path(JOB).read_bytes())
    if job["exercises"]:
        load_exercises(Path(job["exercises"]))
    names: dict[str, Any] = {"__name__": "__main__", "check": check, "check_answer": check_answer}
    statements = _needed([each for cell in enumerate(job["cells"]) for each in _statements(*cell)])
    answers: dict[str, Any] = {}

    def run(statement: Statement) -> None:
        exec(statement.code, names)
        # A function that was imported, such as the kit's own solution, is not an answer.
        if not isinstance(statement.node, ast.Import | ast.ImportFrom):
            answers.update({name: names[name] for name in statement.binds & set(names)})

    def check_function(name: str) -> None:
        check(answers[name], name=name)

    steps = {str(number): partial(run, each) for number, each in enumerate(statements)}
    written = [name for name in all_exercises() if any(name in s.binds for s in statements)]
    steps |= {name: partial(check_function, name) for name in written}
    with Path(LOG).open("a", encoding="utf-8", buffering=1) as log:
        for step, action in steps.items():
            if step not in job["skip"]:
                print(json.dumps({"step": step}), file=log)
                with suppress(BaseException):
                    action()
                print(json.dumps({"record": keeping.current().as_json()}), file=log)
        print(json.dumps({"step": None}), file=log)


def _statements(number: int, cell: str) -> list[Statement]:
    source, file = without_magics(cell), f"<cell {number}>"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    # A teacher's solution is no answer of the learner's.
    return [each for each in statements_in(source, file) if not each.text.startswith("@exercise")]


def _needed(statements: list[Statement]) -> list[Statement]:
    wanted, needed = set(all_exercises()), list[Statement]()

    def is_needed(statement: Statement) -> bool:
        alters = () if isinstance(statement.node, ast.FunctionDef) else statement.alters
        return bool(_ALWAYS.search(statement.text) or wanted & {*statement.binds, *alters})

    while True:  # what one statement reads may make another needed
        more = list(filter(is_needed, statements))
        if len(more) == len(needed):
            return needed
        needed = more
        wanted.update(*(each.reads for each in needed))


def load_exercises(file: Path) -> None:
    sys.path.append(str(file.absolute().parent))  # it may import its neighbours
    try:
        runpy.run_path(str(file.absolute()))
    except (Exception, SystemExit) as error:
        message = tr("The exercises in {path} could not be loaded. {error}")
        raise PuzzleError(message, path=file, error=error_text(error)) from None


if __name__ == "__main__":
    main()
