"""From an exercise and an answer to a report. Nothing here is recorded or put into words."""

import ast
import inspect
import re
from collections.abc import Iterator
from dataclasses import replace

from puzzles.guard.calls import Function, Guard, guarding, name_of, unready
from puzzles.guard.explaining.syntax import parsed
from puzzles.guard.problems import Problem
from puzzles.guard.unfinished import has_dots, holds_dots, is_unfilled
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.definitions import FunctionExercise, ValueExercise, fresh
from puzzles.practice.define.signs import always_returns
from puzzles.practice.evaluate.diagnosis import diagnose, fingerprint
from puzzles.practice.evaluate.literals import as_literal
from puzzles.practice.evaluate.outcome import Outcome
from puzzles.practice.evaluate.own_code import calls_made, helpers_of, source_of
from puzzles.practice.evaluate.trials import Trial, first_failure, right_answers
from puzzles.practice.show.report import Report


def evaluate_value(exercise: ValueExercise, value: object) -> Report:
    if value is None or holds_dots(value):
        return Report(Outcome(exercise.name, "unattempted"))
    passed, _, _, cause = exercise.verdict(value)
    outcome = Outcome(exercise.name, "passed" if passed else "failed", 1, got=as_literal(value))
    return Report(outcome._replace(mistake=cause.id if cause else None), got=value)


def evaluate(exercise: FunctionExercise, function: Function) -> Report:
    untouched = exercise.is_starter(function)
    if untouched and not exercise.is_repair:
        return _refusal(exercise, Problem("unfinished", exercise.name))
    if problem := unready(function, len(exercise.cases[0])):
        return _refusal(exercise, problem)
    with guarding(function) as guard:
        trial = first_failure(guard, exercise)
        if trial.case is not None:
            report = _counterexample(guard, exercise, trial)
            return report.with_outcome(status="unattempted", mistake=None) if untouched else report
        called = calls_made(guard, fresh(exercise.cases[-1]))
    for own in exercise.kits_own:
        if inspect.unwrap(own).__code__ in called:
            return _refusal(exercise, Problem("kits_own", exercise.name, own.__name__))
    remarks = _remarks(complete=exercise.complete, prints=trial.printed)
    return Report(Outcome(exercise.name, "passed", trial.tried, remarks=remarks))


def _refusal(exercise: FunctionExercise, problem: Problem) -> Report:
    if problem.kind in ("unfinished", "helper_not_run"):
        return Report(Outcome(exercise.name, "unattempted", problem=problem))
    return Report(Outcome(exercise.name, "failed", mistake=problem.kind, problem=problem))


def _explained(problem: Problem | None, function: Function) -> Problem | None:
    """The problem, corrected by what the code says: a helper's fault, or no lack of a return."""
    met_dots = problem is not None and problem.kind == "unfinished" and not has_dots(function)
    for name, helper in helpers_of(function).items():
        if is_unfilled(helper) or (met_dots and has_dots(helper)):
            return Problem("unfinished_helper", name_of(function), name)
    missing = re.match(r"NameError: name '(\w+)'", problem.detail) if problem else None
    if missing and missing[1] in all_exercises():  # as after a restart: the code may be right
        return Problem("helper_not_run", name_of(function), missing[1])
    match parsed(source_of(function)):
        case ast.Module([ast.FunctionDef(body=body)]) if problem and problem.kind == "nothing":
            return problem._replace(kind="none") if always_returns(body) else problem
    return problem


def _counterexample(guard: Guard, exercise: FunctionExercise, trial: Trial) -> Report:
    case, call, returns = trial.case or (), trial.call._replace(printed=""), exercise.returns
    fits, steady = returns.fits(returns.read(call.answer)), True
    # A later call may change the answer.
    got = fresh(returns.shown(call.answer)) if fits else call.answer
    before = as_literal(got)
    if call.problem is None or call.problem.kind == "error":
        again = guard.call(fresh(case))  # once more, alone, to hear only this case's prints
        steady = bool(again.problem) or as_literal(returns.shown(again.answer)) == before
        call = call._replace(printed=again.printed)
    problem = _explained(call.problem or guard.missing_answer(call), guard.function)
    if problem and problem.kind in ("unfinished", "unfinished_helper", "helper_not_run"):
        return _refusal(exercise, problem)

    cause = diagnose(guard, exercise, case, call)
    expected = returns.shown(*right_answers(exercise, [case]))
    names = exercise.parameters + [f"#{number}" for number in range(len(case))]
    outcome = Outcome(
        exercise.name,
        "failed",
        trial.tried,
        mistake=cause.id if cause else problem and problem.kind,
        case=dict(zip(names, map(as_literal, case), strict=False)),
        expected=as_literal(expected),
        got=before,
        problem=problem,
        printed=call.printed,
        doubtful_helpers=tuple(_wrong_helpers(guard.function)),
        remarks=_remarks(
            wrong_kind=not (fits or problem),
            unsteady=not (steady or cause),
            one_of_many=exercise.essence,
        ),
    )
    return Report(outcome, case=fresh(case), expected=expected, got=got)


def _wrong_helpers(function: Function) -> Iterator[str]:
    """The earlier exercises that it calls, and that go wrong on a sample of their own cases."""
    for name, helper in helpers_of(function).items():
        exercise = all_exercises().get(name)
        if isinstance(exercise, FunctionExercise):
            sample = replace(exercise, given_cases=fingerprint(exercise.cases), sweep=None)
            with guarding(helper) as guard:
                if first_failure(guard, sample).case is not None:
                    yield name


def _remarks(**facts: object) -> tuple[str, ...]:
    return tuple(name for name, is_so in facts.items() if is_so)
