"""What happens after a cell has run, if it is an exercise's cell and no check was made in it."""

import re
from typing import Any

from IPython import display

from puzzles.checker.definitions import FunctionExercise
from puzzles.checker.outcome import Outcome
from puzzles.exercises.catalogue import all_exercises
from puzzles.guard.kernel import shell
from puzzles.guard.problems import Problem, error_text
from puzzles.guard.source import LONGEST_SOURCE
from puzzles.language import tr
from puzzles.notebook import keeping, open_notebook
from puzzles.notebook.outline import checked_in
from puzzles.practice.checking import LiveReport, check, recorded
from puzzles.practice.show.cards import Card
from puzzles.widgets.card_parts import prose
from puzzles.widgets.parts.error_notes import explain_errors

# The def line itself may be what is broken, so the check's line counts too.
_NAMED = re.compile(r"""^\s*(?:def\s+|check(?:_answer)?\s*[(（]\s*["'“”]?)(\w+)""", re.MULTILINE)


def watch_cells() -> None:
    explain_errors(first=_point_to_earlier_cell)
    shell().events.register("pre_run_cell", lambda _: keeping.met_in_this_cell.clear())
    shell().events.register("post_run_cell", _after_cell)


def _after_cell(result: Any) -> None:
    if result is None or "@exercise" in result.info.raw_cell:  # that is a teacher's solution
        return
    if result.success:
        _check_anyway()
    else:
        _count_as_a_try(result.info.raw_cell, result.error_before_exec or result.error_in_exec)


def _check_anyway() -> None:
    """A function that is pasted over the whole of its cell takes the check line away."""
    cell = open_notebook.running_cell()
    name = cell.exercise
    if not name or name in keeping.met_in_this_cell or checked_in(cell):
        return
    others = [each for each in open_notebook.cells() if each.id != cell.id]
    if any(name in checked_in(each) for each in others):
        return
    if not isinstance(all_exercises().get(name), FunctionExercise):
        return
    function = shell().user_ns.get(name)
    if cell.line_that_defines(name) and callable(function):
        display.display(check(function, name=name))  # type: ignore[no-untyped-call]
    elif "def " in cell.text and not any(each.line_that_defines(name) for each in others):
        text = tr(
            "This cell is for the exercise {name}, but it has no function of that name, so "
            "nothing was checked. Give your function that name, and run the cell again."
        )
        display.display(Card([prose(text.format(name=name))]))  # type: ignore[no-untyped-call]


def _count_as_a_try(code: str, error: BaseException) -> None:
    """The cell failed before its check. Record that, so that a learner who is stuck is seen."""
    if isinstance(error, KeyboardInterrupt) or _point_to_earlier_cell(error):
        return
    code = code.rstrip()[:LONGEST_SOURCE]
    for name in dict.fromkeys(_NAMED.findall(code)):
        if name in all_exercises() and name not in keeping.met_in_this_cell:
            detail = re.sub(r" \(\S+, line \d+\)$", "", error_text(error))  # a file that varies
            problem = Problem("does_not_run", name, detail)
            outcome = Outcome(name, "failed", mistake=problem.kind, problem=problem)
            display.display(recorded(LiveReport(outcome), code))  # type: ignore[no-untyped-call]


def _point_to_earlier_cell(error: BaseException) -> str:
    """A sentence, if the error is only that an earlier cell has not been run."""
    name = error.name if type(error) is NameError else None
    line = open_notebook.earlier_line_that_defines(name) if name else ""
    if not line:
        return ""
    text = tr(
        "`{name}` comes from an earlier cell. Run the cell that has the line `{line}`, "
        "and then run this one again."
    )
    return text.format(name=name, line=line)
