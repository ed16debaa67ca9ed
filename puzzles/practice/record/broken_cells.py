"""Counting a cell that fails before its check as a try, so that a stuck learner is seen."""

import re
from typing import Any

from IPython import display

from puzzles.guard.calls import error_text
from puzzles.guard.problems import Problem
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.evaluate.outcome import Outcome
from puzzles.practice.evaluate.own_code import LONGEST
from puzzles.practice.record import keeping
from puzzles.practice.show.live_report import recorded
from puzzles.practice.show.report import Report

# The def line itself may be what is broken, so the check's line counts too.
_NAMED = re.compile(r"""^\s*(?:def\s+|check(?:_answer)?\s*[(（]\s*["'“”]?)(\w+)""", re.MULTILINE)


def watch_cells(shell: Any) -> None:
    shell.events.register("pre_run_cell", _before_cell)
    shell.events.register("post_run_cell", _after_cell)


def _before_cell(_: object) -> None:
    keeping.met_in_this_cell.clear()


def _after_cell(result: Any) -> None:
    error = result and (result.error_before_exec or result.error_in_exec)
    if not error or isinstance(error, KeyboardInterrupt) or "@exercise" in result.info.raw_cell:
        return
    code = result.info.raw_cell.rstrip()[:LONGEST]
    for name in dict.fromkeys(_NAMED.findall(code)):
        if name in all_exercises() and name not in keeping.met_in_this_cell:
            detail = re.sub(r" \(\S+, line \d+\)$", "", error_text(error))  # a file that varies
            problem = Problem("does_not_run", name, detail)
            outcome = Outcome(name, "failed", mistake=problem.kind, problem=problem)
            display.display(recorded(Report(outcome), code))  # type: ignore[no-untyped-call]
