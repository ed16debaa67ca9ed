"""Running each notebook's answers again, and comparing the results with the record.

The limits stop accidents. This is no sandbox: the code can do whatever the teacher can.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil  # type: ignore[import-untyped]

from puzzles.board import Board
from puzzles.classroom.marking import rerunning
from puzzles.classroom.marking.learners import Learner
from puzzles.guard.source import is_part_of
from puzzles.inputs.errors import quoted
from puzzles.language import tr
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.definitions import ValueExercise
from puzzles.practice.record.events import Event, Record
from puzzles.practice.record.outcome import from_literal

SECONDS_A_STEP = 30  # a statement, or the check of one exercise
SECONDS_A_NOTEBOOK = 120
MOST_MEGABYTES = 1_000
MOST_STARTS = 5


def rerun(exercises: Path | None, path: str, code: list[str]) -> tuple[Record, bool]:
    """What the answers do now, and whether every step ran to its end."""
    print(quoted(path, longest=200), flush=True)
    record, skip = Record(), list[object]()
    job = {"cells": code, "exercises": exercises and str(exercises.absolute())}
    deadline = time.monotonic() + SECONDS_A_NOTEBOOK
    while len(skip) < MOST_STARTS and time.monotonic() < deadline:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            Path(scratch, rerunning.JOB).write_text(json.dumps(job | {"skip": skip}), "utf-8")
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
    log = scratch / rerunning.LOG
    log.touch()
    process = psutil.Popen(
        [sys.executable, "-m", rerunning.__name__],
        cwd=scratch,
        env={k: v for k, v in os.environ.items() if k != "JPY_SESSION_NAME"}
        | {"MPLBACKEND": "Agg"},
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
                family |= {*(children := process.children(recursive=True))}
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
        lasts = [last for each in learner.notebooks for last in each.rerun.of("attempt", name)[-1:]]
        now = max(lasts, key=lambda last: last.is_pass, default=None)
        passes = learner.standing(name).passes
        if bool(passes) == bool(now and now.is_pass) or any(map(_is_a_right_board, passes)):
            continue
        if not passes:
            why = tr("It passes now, but no pass is recorded.")
        elif now is None:
            why = tr("A pass is recorded, but the answer is now missing or does not run.")
        elif any(is_part_of(_code(now), _code(each)) for each in passes):
            why = tr("A pass is recorded, but the same code fails now.")
        else:
            why = tr("It passed, but has been changed since, and fails now.")
        learner.differences[name] = why, now


def _is_a_right_board(attempt: Event) -> bool:
    """Running a cell cannot repeat the clicks that made a board, so the recorded one is marked."""
    exercise, value = all_exercises()[attempt.name], from_literal(attempt.text)
    if isinstance(exercise, ValueExercise) and isinstance(value, Board):
        return exercise.verdict(value).passed
    return False


def _code(attempt: Event) -> str:
    return f"{attempt.text}\n{attempt.helpers}"
