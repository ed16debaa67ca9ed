"""Naming a mistake: finding the known one that behaves just as the function does."""

from collections.abc import Sequence

from puzzles.checker.definitions import FunctionExercise, fresh
from puzzles.checker.mistakes import KEEPS_COUNTING, Mistake
from puzzles.guard import source
from puzzles.guard.calls import Call, Case, Guard
from puzzles.guard.returned_values import Unreadable, plain, same
from puzzles.guard.source import Function

SMALLEST_CASES = 500
LARGER_CASES = 500
REPEATED_CASES = 30

RAISED = object()  # in place of an answer


def diagnose(guard: Guard, exercise: FunctionExercise, case: Case, call: Call) -> Mistake | None:
    """The known mistake that explains everything the function does, if there is one.

    One of its models must give the function's very answers, right and wrong alike, on a fingerprint
    of hundreds of cases, and the code must not say otherwise.
    """
    if call.problem and call.problem.kind != "error":
        return None
    if isinstance(plain(call.answer), Unreadable):
        return None
    cases = [case, *fingerprint(exercise.cases)]
    right_kind = exercise.returns.fits(exercise.returns.read(call.answer))
    if right_kind and _keeps_counting(guard, cases[:REPEATED_CASES]):
        return KEEPS_COUNTING
    code = source.nodes_in(guard.function)
    possible = [m for m in exercise.mistakes if not code or m.is_true_of(code)]
    suspects = [(mistake, model) for mistake in possible for model in mistake.models]
    # A function that always says the same shows no idea at all, mistaken or not.
    first, varies = None, exercise.essence is not None
    for number, case in enumerate(cases):
        answer, problem, _ = guard.call(fresh(case))
        seen = RAISED if problem else exercise.comparable(case, answer)
        suspects = [pair for pair in suspects if same(seen, modelled(exercise, pair[1], case))]
        if not suspects or (problem and problem.kind != "error"):
            return None
        first = seen if number == 0 else first
        varies = varies or not same(seen, first)
    return suspects[0][0] if varies else None


def fingerprint(cases: Sequence[Case]) -> list[Case]:
    """The smallest cases, and an even spread of the rest."""
    step = len(cases) // LARGER_CASES | 1  # odd, so as not to fall in step with round numbers
    return [*cases[:SMALLEST_CASES], *cases[SMALLEST_CASES::step]]


def modelled(exercise: FunctionExercise, model: Function, case: Case) -> object:
    """What a function with this model's mistake would do on the case."""
    try:
        return exercise.comparable(case, model(*fresh(case)))
    except Exception:  # some mistakes show as an error
        return RAISED


def _keeps_counting(guard: Guard, cases: Sequence[Case]) -> bool:
    """Does asking again add the same amount each time?"""
    grew = False
    for case in cases:
        sizes = []
        for _ in range(3):
            call = guard.call(fresh(case))
            if call.problem:
                return False
            value = plain(call.answer)
            items = value if isinstance(value, tuple) else [value]
            sizes.append([item if type(item) is int else 0 for item in items])
        if len(set(map(len, sizes))) > 1:  # a list that gets longer
            sizes = [[len(each)] for each in sizes]
        for one, two, three in zip(*sizes, strict=True):
            if three - two != two - one:
                return False
            grew = grew or two > one
    return grew
