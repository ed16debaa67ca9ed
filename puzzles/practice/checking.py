"""Checking a learner's function or value against its exercise."""

from dataclasses import replace

from puzzles.errors import PuzzleError
from puzzles.guard.calls import (
    Calls,
    Function,
    Guard,
    LearnerError,
    NotAttempted,
    guarding,
    missing_answer,
    not_attempted,
    require_ready,
)
from puzzles.guard.returned_values import written
from puzzles.guard.unfinished import holds_dots
from puzzles.language import tr
from puzzles.practice.catalogue import EXERCISES, find_exercise
from puzzles.practice.diagnosis import MISBEHAVIOUR, diagnose
from puzzles.practice.exercise import FunctionExercise, Mistake, ValueExercise, Verdict, fresh
from puzzles.practice.plain_words import plain_words
from puzzles.practice.record import records
from puzzles.practice.report import Report
from puzzles.practice.results import plain
from puzzles.practice.sweep import Failure, Trial, first_failure


def check(function: Function, *, name: str | None = None) -> Report:
    """Try a function on its exercise's inputs. The exercise is the one with the function's name.

    >>> def my_tens(n):
    ...     return n // 10
    >>> report = check(my_tens)
    >>> report.status, report.case, report.got, report.expected, report.mistake
    ('failed', (100,), 10, 0, 'hundreds left in the tens')
    """
    if not callable(function):
        message = tr(
            "check was given a value, not a function. Write the function's name alone, "
            "with no brackets or quotes, like check(my_tens)."
        )
        return Report(status="failed", exercise=None, message=message)
    exercise = find_exercise(function if name is None else name)
    if not isinstance(exercise, FunctionExercise):
        message = tr('{name} asks for a value. Use check_answer("{name}", your_answer).')
        raise PuzzleError(message.format(name=exercise.name))
    report = _check_function(function, exercise)
    if report.status != "passed":
        report = replace(report, notes=(*report.notes, *_doubtful_helpers(function, exercise)))
    return _recorded(exercise.name, report)


def check_answer(name: str, value: object) -> Report:
    """Check the answer to an exercise that asks for a value.

    >>> check_answer("breaks_rounding", 170).status
    'passed'
    """
    exercise = find_exercise(name)
    if not isinstance(exercise, ValueExercise):
        raise PuzzleError(tr("{name} asks for a function. Use check({name}).", name=exercise.name))
    if value is None or holds_dots(value):
        message = tr("Put your answer in place of “...” and run the cell again.")
        return _recorded(
            exercise.name, Report(status="unattempted", exercise=exercise, message=message)
        )
    try:
        verdict = exercise.mark(value)
    except PuzzleError as error:
        verdict = Verdict(False, str(error))
    report = Report(
        status="passed" if verdict.passed else "failed",
        exercise=exercise,
        message=verdict.sentence,
        tried=1,
        got=value,
        cause=verdict.mistake,
        drawn=verdict.drawn,
    )
    return _recorded(exercise.name, report)


def _recorded(name: str, report: Report) -> Report:
    records[name].status = report.status
    if report.cause:
        records[name].mistake = report.cause.name
    return report


def _check_function(function: Function, exercise: FunctionExercise) -> Report:
    untouched = exercise.is_starter(function)
    if untouched and not exercise.is_repair:
        return _refusal(exercise, not_attempted(exercise.name))
    try:
        require_ready(function, len(exercise.parameters))
    except LearnerError as error:
        return _refusal(exercise, error)
    with guarding(function) as guard:
        trial = first_failure(guard, exercise)
        if trial.failure is None:
            return _success(exercise, trial)
        report = _counterexample(guard, exercise, trial.failure, trial.tried)
    if untouched:
        message = tr(
            "This function has a bug for you to find. Here is an input that it gets wrong."
        )
        return replace(report, status="unattempted", message=message, cause=None)
    return report


def _refusal(exercise: FunctionExercise, error: LearnerError) -> Report:
    if isinstance(error, NotAttempted):
        return Report(status="unattempted", exercise=exercise, message=error.sentence)
    return Report(
        status="failed",
        exercise=exercise,
        message=error.sentence,
        line=exercise.starter.splitlines()[0],
        cause=Mistake(MISBEHAVIOUR[error.kind], ""),
    )


def _success(exercise: FunctionExercise, trial: Trial) -> Report:
    if exercise.complete:
        message = tr("Right on all {count:,} possible inputs.", count=trial.tried)
    else:
        message = tr("Right on all {count:,} inputs tried, small and large.", count=trial.tried)
    notes = (tr("It also prints. That was hidden during the check."),) if trial.printed else ()
    return Report(
        status="passed", exercise=exercise, message=message, tried=trial.tried, notes=notes
    )


def _counterexample(
    guard: Guard, exercise: FunctionExercise, failure: Failure, tried: int
) -> Report:
    case, answer, error = failure
    again = Calls([], None, "")
    if error is None or error.kind == "error":  # once more, alone, to hear only this case's prints
        again = guard.call_each([fresh(case)])
    error = error or missing_answer(guard.name, answer, again.printed)
    if isinstance(error, NotAttempted):
        return _refusal(exercise, error)

    repeats = all(plain(each) == plain(answer) for each in again.answers)
    cause = diagnose(guard, exercise, failure)
    got, problem, notes = exercise.result.read(answer), "", []
    if error:
        cause, problem = cause or Mistake(MISBEHAVIOUR[error.kind], ""), error.sentence
    elif not exercise.result.fits(got):
        got = again.last if again.answers and repeats else answer
        problem = tr(exercise.result.request, name=guard.name)
    if not repeats and cause is None:
        notes.append(tr("Asked again, it gave another answer. Use only the function's parameters."))
    notes += plain_words(problem if error else written(answer))
    return Report(
        status="failed",
        exercise=exercise,
        message=tr(
            "Here is the smallest input that goes wrong. Inputs tried: {count:,}.", count=tried
        ),
        tried=tried,
        case=fresh(case),
        expected=exercise.result.read(exercise.right(*case)),
        got=got,
        cause=cause,
        drawn=dict(zip(exercise.parameters, case, strict=True)),
        problem=problem,
        line=error.line if error else "",
        printed=again.printed,
        notes=tuple(notes),
    )


def _doubtful_helpers(function: Function, exercise: FunctionExercise) -> list[str]:
    """A note on each earlier exercise that the function calls and that has not passed."""
    names = getattr(getattr(function, "__code__", None), "co_names", ())
    return [
        tr("It calls `{name}`, which has not passed its own check. Start there.", name=name)
        for name in names
        if name in EXERCISES and name != exercise.name
        if name not in records or records[name].status != "passed"
    ]
