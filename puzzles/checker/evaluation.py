"""From an exercise and an answer to an outcome. Nothing here is recorded or put into words."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from inspect import unwrap

from puzzles.checker import definitions
from puzzles.checker.definitions import FunctionExercise, fresh
from puzzles.checker.diagnosis import diagnose, fingerprint
from puzzles.checker.literals import as_literal
from puzzles.checker.outcome import Outcome, Status
from puzzles.checker.registry import EXERCISES
from puzzles.checker.trials import Trial, first_failure
from puzzles.guard import source
from puzzles.guard.calls import Guard, guarding, name_of
from puzzles.guard.problems import Problem
from puzzles.guard.source import (
    Function,
    Source,
)
from puzzles.guard.starters import has_dots, holds_dots, is_unfilled

UNATTEMPTED = ("unfinished", "unfinished_helper", "helper_not_run")  # kinds of problem


def evaluate(exercise: FunctionExercise, function: Function, trial: Trial) -> Outcome:
    """What the trial means: a pass, or else what went wrong and which mistake explains it."""
    if trial.case is None and trial.call.problem:
        return _refusal(exercise, trial.call.problem)
    with guarding(function) as guard:
        if trial.case is not None:
            outcome = _counterexample(guard, exercise, trial)
            untouched = exercise.is_starter(function)
            return outcome._replace(status="unattempted", mistake=None) if untouched else outcome
        if trial.kits_own:
            return _refusal(exercise, Problem("kits_own", exercise.name, trial.kits_own[0]))
        found = _unfit_for_later_code(guard, exercise) or exercise.in_bulk(guard)
        if isinstance(found, Problem):
            return _refusal(exercise, found)._replace(tried=trial.tried)
        if found:
            return Outcome(exercise.name, "failed", trial.tried, found.id)
    allowed = _sampled(exercise, exercise.right).changed if trial.changed else ()
    changes = {f"changes {name}": name not in allowed for name in trial.changed}
    remarks = _remarks(complete=exercise.complete, prints=trial.printed, **changes)
    code = source.nodes_in(function)
    detours = [each.id for each in exercise.detours if code and each.is_true_of(code)]
    return Outcome(exercise.name, "passed", trial.tried, remarks=(*remarks, *detours[:1]))


def _unfit_for_later_code(guard: Guard, exercise: FunctionExercise) -> Problem | None:
    if exercise.must_return_a_list:
        for case in fingerprint(exercise.cases):
            answer = guard.call(fresh(case)).answer
            if not isinstance(answer, list):
                return Problem("not_a_list", guard.name, type(answer).__name__)
    return None


def evaluate_value(exercise: definitions.ValueExercise, value: object) -> Outcome:
    if value is None or holds_dots(value):
        return Outcome(exercise.name, "unattempted")
    passed, _, _, cause = exercise.verdict(value)
    status: Status = "passed" if passed else "failed"
    return Outcome(exercise.name, status, 1, cause.id if cause else None, got=as_literal(value))


def _refusal(exercise: FunctionExercise, problem: Problem) -> Outcome:
    if problem.kind in UNATTEMPTED:
        return Outcome(exercise.name, "unattempted", problem=problem)
    return Outcome(exercise.name, "failed", mistake=problem.kind, problem=problem)


def _explained(problem: Problem | None, function: Function) -> Problem | None:
    """The problem, corrected by what the code says: a helper's fault, or no lack of a return."""
    met_dots = problem is not None and problem.kind == "unfinished" and not has_dots(function)
    for name, helper in source.helpers_of(function).items():
        if _is_unfinished(name, helper) or (met_dots and has_dots(helper)):
            return Problem("unfinished_helper", name_of(function), name)
    if problem and problem.missing_name in EXERCISES:  # as after a restart
        return Problem("helper_not_run", name_of(function), problem.missing_name)
    match source.read_source(function):
        case Source(ast.FunctionDef(body=body)) if problem and problem.kind == "nothing":
            return problem._replace(kind="none") if always_returns(body) else problem
    return problem


def _is_unfinished(name: str, helper: Function) -> bool:
    """A `...` that it returns counts as true, so the caller's answers need not show it."""
    exercise = EXERCISES.get(name)
    if isinstance(exercise, FunctionExercise) and exercise.is_starter(helper):
        return True
    return is_unfilled(helper) or any(
        value is ... for _, value in source.steps(unwrap(helper).__code__)
    )


def _counterexample(guard: Guard, exercise: FunctionExercise, trial: Trial) -> Outcome:
    case, call, returns = trial.case or (), trial.call._replace(printed=""), exercise.returns
    fits, steady = returns.fits(returns.read(call.answer)), True
    before = as_literal(trial.got)
    if call.problem is None or call.problem.kind == "error":
        again = guard.call(fresh(case))  # once more, alone, to hear only this case's prints
        steady = bool(again.problem) or as_literal(returns.shown(again.answer)) == before
        call = call._replace(printed=again.printed)
    problem = _explained(guard.problem_with(call), guard.function)
    if problem and problem.kind in UNATTEMPTED:
        return _refusal(exercise, problem)

    cause = diagnose(guard, exercise, case, call)
    names = exercise.parameters + [f"#{number}" for number in range(len(case))]
    return Outcome(
        exercise.name,
        "failed",
        trial.tried,
        mistake=cause.id if cause else problem and problem.kind,
        case=dict(zip(names, map(as_literal, case), strict=False)),
        expected=as_literal(trial.expected),
        got=before,
        problem=problem,
        printed=call.printed,
        doubtful_helpers=tuple(_wrong_helpers(guard.function)),
        remarks=_remarks(
            wrong_kind=not (fits or problem),
            unsteady=not (steady or cause),
            one_of_many=exercise.essence,
        ),
        disputed=exercise.disputed(guard, case) if fits and not cause else "",
    )


def _wrong_helpers(function: Function) -> Iterator[str]:
    """The earlier exercises that it calls, and that go wrong on a sample of their own cases."""
    for name, helper in source.helpers_of(function).items():
        exercise = EXERCISES.get(name)
        if isinstance(exercise, FunctionExercise) and _sampled(exercise, helper).case is not None:
            yield name


def _sampled(exercise: FunctionExercise, function: Function) -> Trial:
    sample = replace(exercise, given_cases=fingerprint(exercise.cases), sweep=None)
    with guarding(function) as guard:
        return first_failure(guard, sample)


def _remarks(**facts: object) -> tuple[str, ...]:
    return tuple(name for name, is_so in facts.items() if is_so)


def always_returns(block: list[ast.stmt]) -> bool:
    """Does every way through these lines end at a `return` with something after it?"""
    match block[-1:]:
        case [ast.Return(value)]:
            return value is not None
        case [ast.If(_, body, orelse)]:
            return always_returns(body) and always_returns(orelse)
    return False
