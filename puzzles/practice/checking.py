"""Checking a learner's function or value against its exercise."""

from puzzles.errors import PuzzleError
from puzzles.guard.calls import Function
from puzzles.language import tr
from puzzles.practice.catalogue import all_exercises, find_exercise
from puzzles.practice.definitions import FunctionExercise, ValueExercise
from puzzles.practice.evaluating import evaluate, evaluate_value
from puzzles.practice.outcome import Outcome
from puzzles.practice.record import records
from puzzles.practice.report import Report


def check(function: Function, *, name: str | None = None) -> Report:
    """Try a function on its exercise's inputs. The exercise is the one with the function's name.

    >>> def my_tens(n):
    ...     return n // 10
    >>> report = check(my_tens)
    >>> report.status, report.case, report.got, report.expected, report.mistake
    ('failed', (100,), 10, 0, 'hundreds left in the tens')
    """
    if not callable(function):
        return Report(Outcome("", "failed"))
    exercise = find_exercise(function if name is None else name)
    if not isinstance(exercise, FunctionExercise):
        message = tr('{name} asks for a value. Use check_answer("{name}", your_answer).')
        raise PuzzleError(message.format(name=exercise.name))
    report = evaluate(exercise, function)
    if report.status != "passed":
        report = report.with_outcome(doubtful_helpers=_doubtful_helpers(function, exercise.name))
    return _recorded(report)


def check_answer(name: str, value: object) -> Report:
    """Check the answer to an exercise that asks for a value.

    >>> check_answer("breaks_rounding", 170).status
    'passed'
    """
    exercise = find_exercise(name)
    if not isinstance(exercise, ValueExercise):
        raise PuzzleError(tr("{name} asks for a function. Use check({name}).", name=exercise.name))
    return _recorded(evaluate_value(exercise, value))


def _recorded(report: Report) -> Report:
    record = records[report.outcome.exercise]
    record.status, record.mistake = report.status, report.cause or record.mistake
    return report


def _doubtful_helpers(function: Function, own_name: str) -> list[str]:
    """The other exercises that the function calls, and that have not passed."""
    names = getattr(getattr(function, "__code__", None), "co_names", ())
    others = [name for name in names if name in all_exercises() and name != own_name]
    return [name for name in others if name not in records or records[name].status != "passed"]
