"""Checking a learner's function or value against its exercise, and recording the attempt."""

import ast
import sys
from dataclasses import dataclass, replace
from functools import cached_property
from types import FrameType
from typing import Any

from IPython import display

from puzzles.checker.definitions import Exercise, FunctionExercise, ValueExercise, fresh
from puzzles.checker.evaluation import evaluate_value
from puzzles.checker.literals import from_literal
from puzzles.checker.outcome import MarkedLines, Outcome
from puzzles.checker.repair.search import Repair, find_repair
from puzzles.checker.signs import Sign
from puzzles.exercises.catalogue import all_exercises, find_exercise
from puzzles.guard import watchdog
from puzzles.guard.kernel import in_jupyterlab
from puzzles.guard.problems import Problem, error_for
from puzzles.guard.source import Function, is_part_of, parsed, with_helpers
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.notebook import keeping, open_notebook
from puzzles.notebook.events import Event
from puzzles.notebook.record import Standing
from puzzles.practice.listings import show_source
from puzzles.practice.show.cards import Card
from puzzles.practice.show.hints import HelpButtons
from puzzles.practice.show.outputs import Output
from puzzles.practice.show.report import Report
from puzzles.widgets import SlidingBoard


@dataclass(frozen=True, repr=False)
class LiveReport(Report):
    """A report in the notebook that made it: it is recorded, marks a line, and has buttons."""

    function: Function | None = None
    attempt: Event | None = None

    @cached_property
    def repair(self) -> Repair | None:
        """The smallest fix that is found and proved. It is looked for on first use."""
        exercise, function, case = self.exercise, self.function, self.case
        if not isinstance(exercise, FunctionExercise) or self.status != "failed":
            return None
        return find_repair(function, exercise, case) if function and case is not None else None

    def card(self, *, buttons: bool = False) -> Card:
        return self._marked().card(buttons=buttons)

    def _marked(self) -> Report:
        """The report with the line to look at, which goes into the record too."""
        outcome, found = self.outcome, self.repair
        named = self.cause if self.cause and self.cause.advice else None
        sign = named.sign if named else None
        if found and not (sign and _is_apart(sign, found)):
            # A named mistake says what the fault is, and a second account could contradict it.
            kind = "unsure" if named else found.kind
            marked = MarkedLines(kind, found.code, found.first_line, found.lines)
            outcome = outcome._replace(repair=marked)
            if self.attempt:
                keeping.keep([self.attempt._replace(outcome=outcome)])
        return Report(outcome, self.case, self.expected, self.got, self.code)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return self._with_record(self.card())._repr_mimebundle_()

    def _ipython_display_(self) -> None:
        if not in_jupyterlab() or self.exercise is None:
            raise NotImplementedError  # IPython then shows the card alone
        card = Report.card(self, buttons=True)  # at once: the search must not hold it up
        output = Output(lambda: self._with_record(card))
        call = (self.function, *fresh(self.case)) if self.case is not None else ()
        twin = self.exercise.compare_with
        kits = show_source(twin).code if twin and self.status == "passed" else ""
        output.show(HelpButtons(self.exercise, self.status, output.update, call, self.code, kits))
        if self.repair:
            card = self.card(buttons=True)
            output.update()

    def _with_record(self, card: Card) -> Card:
        names = [self.outcome.exercise] if self.exercise else []
        return replace(card, record=keeping.for_output(*names))


def _is_apart(sign: Sign, repair: Repair) -> bool:
    """Is the code that a named mistake speaks of somewhere other than on the marked lines?"""
    lines = [line - repair.first_line + 1 for line in repair.lines]
    for node in ast.walk(parsed(repair.code)):
        if not isinstance(node, ast.stmt | ast.expr):
            continue
        # An operator has no line number of its own.
        operators = [each for each in ast.iter_child_nodes(node) if not hasattr(each, "lineno")]
        is_marked = any(node.lineno <= line <= (node.end_lineno or 0) for line in lines)
        if is_marked and any(map(sign, [node, *operators])):
            return False
    return True


def check(function: Function, *, name: str | None = None) -> LiveReport:
    """Try a function on its exercise's inputs. The exercise is the one with the function's name.

    >>> def my_tens(n):
    ...     return n // 10
    >>> report = check(my_tens)
    >>> report.status, report.case, report.got, report.expected, report.mistake
    ('failed', (100,), 10, 0, 'hundreds left in the tens')
    """
    caller = sys._getframe(1)
    if watchdog.this_run():  # a check from inside the function would call it again, without end
        raise error_for(Problem("check_inside", ""))
    if not callable(function):
        return LiveReport(Outcome("", "failed"))
    exercise = _exercise_for(function, caller) if name is None else find_exercise(name)
    if not isinstance(exercise, FunctionExercise):
        message = tr('{name} asks for a value. Use check_answer("{name}", your_answer).')
        raise PuzzleError(message, name=exercise.name)
    report = replace(LiveReport.on(exercise, function), function=function)
    is_first = exercise.name not in keeping.met_in_this_cell
    code, helpers = with_helpers(function)
    if waiting := _waiting_for_a_cell(report.outcome, f"{code}\n{helpers}"):
        return _unrecorded(LiveReport(waiting))
    report = recorded(report, code, helpers)
    if (
        report.outcome.mistake == "check_inside"
        and is_first
        and caller.f_code.co_name != "<module>"
    ):
        display.display(report)  # type: ignore[no-untyped-call]  # no cell ends with this check
    return report


def check_answer(name: str, value: object) -> LiveReport:
    """Check the answer to an exercise that asks for a value.

    >>> check_answer("breaks_rounding", 170).status
    'passed'
    """
    exercise = find_exercise(name)
    if not isinstance(exercise, ValueExercise):
        raise PuzzleError("{name} asks for a function. Use check({name}).", name=exercise.name)
    is_unmoved = _is_an_unmoved_board(value, sys._getframe(1))
    if isinstance(value, SlidingBoard):
        value = value.board  # the position that they made
    outcome = evaluate_value(exercise, value)
    if not outcome.tried:
        return _unrecorded(LiveReport(outcome))
    report, standing = LiveReport(outcome, got=value), keeping.current().standing(exercise.name)
    # Running a board's cell again, as after a restart, undoes the moves. That is no new try.
    if is_unmoved and standing.attempts and report.status == "failed":
        return _unrecorded(_earlier_pass(standing) or report)
    return recorded(report, outcome.got)


def _is_an_unmoved_board(value: object, caller: FrameType) -> bool:
    """Is it a board on the screen, or that board's `.board`, with its tiles as they began?"""
    on_screen = [each for each in caller.f_globals.values() if isinstance(each, SlidingBoard)]
    shown = next((each for each in on_screen if each.board is value), value)
    return isinstance(shown, SlidingBoard) and shown.is_as_it_began


def _earlier_pass(standing: Standing) -> LiveReport | None:
    passes = [outcome for outcome in standing.outcomes if outcome.status == "passed"]
    if not passes:
        return None
    outcome = passes[-1]._replace(problem=Problem("board_began_again", passes[-1].exercise))
    return LiveReport(outcome, got=from_literal(outcome.got))


def _waiting_for_a_cell(outcome: Outcome, code: str) -> Outcome | None:
    """What to say in its place, if the code lacks a name only because a cell has not been run."""
    name, missing = outcome.exercise, outcome.problem.missing_name if outcome.problem else ""
    if not missing:
        return None
    if any(is_part_of(code, each.code) for each in keeping.current().standing(name).passes):
        return Outcome(name, "passed", problem=Problem("passed_before", name, missing))
    line = open_notebook.earlier_line_that_defines(missing)
    if not line:
        return None
    return Outcome(name, "unattempted", problem=Problem("cell_not_run", name, missing, code=line))


def _exercise_for(function: Function, caller: FrameType) -> Exercise:
    try:
        return find_exercise(_name_given(function, caller))
    except PuzzleError as error:
        advice = tr(
            "To test a function of your own against another, use "
            "compare(yours, other, range(1000)) (from puzzles import compare)."
        )
        raise PuzzleError(f"{error}\n{advice}") from None


def _name_given(function: Function, caller: FrameType) -> object:
    """Its own name, or else the exercise's variable that holds it, as in `my_tens = lambda`."""
    variables, known = {**caller.f_globals, **caller.f_locals}, all_exercises()
    if getattr(function, "__name__", None) in known:
        return function
    return next((name for name in known if variables.get(name) is function), function)


def _unrecorded(report: LiveReport) -> LiveReport:
    keeping.came_to(report.outcome.exercise)
    return report


def recorded(report: LiveReport, code: str, helpers: str = "") -> LiveReport:
    """Record the attempt, unless it is an untouched starter, or the last attempt over again."""
    name, outcome = report.outcome.exercise, report.outcome
    keeping.came_to(name)
    report = replace(report, code=f"{code}\n\n{helpers}")
    if report.status == "unattempted":
        return report
    attempt = Event("", "attempt", name, code, helpers, outcome=outcome)
    last = next(reversed(keeping.current().of("attempt", name)), None)
    if last and attempt.repeats(last):
        # A pass that came with the notebook may be the teacher's, and then it counts for nobody.
        is_an_inherited_pass = last.is_pass and not keeping.happened_here(last)
        if not is_an_inherited_pass:
            return replace(report, attempt=last)
    attempt = keeping.happened("attempt", name, text=code, helpers=helpers, outcome=outcome)
    return replace(report, attempt=attempt)
