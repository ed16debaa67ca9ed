"""Checking a learner's function or value against its exercise, and recording the attempt."""

import sys
from types import FrameType

from puzzles.errors import PuzzleError
from puzzles.guard.calls import Function
from puzzles.language import tr
from puzzles.practice.define.catalogue import all_exercises, find_exercise
from puzzles.practice.define.definitions import FunctionExercise, ValueExercise
from puzzles.practice.evaluate.evaluating import evaluate, evaluate_value
from puzzles.practice.evaluate.outcome import Outcome
from puzzles.practice.evaluate.own_code import with_helpers
from puzzles.practice.show.live_report import LiveReport, recorded


def check(function: Function, *, name: str | None = None) -> LiveReport:
    """Try a function on its exercise's inputs. The exercise is the one with the function's name.

    >>> def my_tens(n):
    ...     return n // 10
    >>> report = check(my_tens)
    >>> report.status, report.case, report.got, report.expected, report.mistake
    ('failed', (100,), 10, 0, 'hundreds left in the tens')
    """
    if not callable(function):
        return LiveReport(Outcome("", "failed"))
    exercise = find_exercise(_name_given(function, sys._getframe(1)) if name is None else name)
    if not isinstance(exercise, FunctionExercise):
        message = tr('{name} asks for a value. Use check_answer("{name}", your_answer).')
        raise PuzzleError(message.format(name=exercise.name))
    return recorded(evaluate(exercise, function), *with_helpers(function), function=function)


def check_answer(name: str, value: object) -> LiveReport:
    """Check the answer to an exercise that asks for a value.

    >>> check_answer("breaks_rounding", 170).status
    'passed'
    """
    exercise = find_exercise(name)
    if not isinstance(exercise, ValueExercise):
        raise PuzzleError(tr("{name} asks for a function. Use check({name}).", name=exercise.name))
    report = evaluate_value(exercise, value)
    return recorded(report, report.outcome.got if report.tried else "")


def _name_given(function: Function, caller: FrameType) -> object:
    """Its own name, or else the exercise's variable that holds it, as in `my_tens = lambda`."""
    variables, known = {**caller.f_globals, **caller.f_locals}, all_exercises()
    if getattr(function, "__name__", None) in known:
        return function
    return next((name for name in known if variables.get(name) is function), function)
