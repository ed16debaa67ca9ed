"""Naming a function's mistake from what it does.

A mistake is named only if one of its models gives the function's very answers, right and wrong
alike, on a fingerprint of hundreds of cases. The function's source is never read.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from puzzles.guard.calls import Function, Guard, Kind
from puzzles.language import translatable
from puzzles.practice.exercise import Case, FunctionExercise, Mistake, fresh
from puzzles.practice.results import Unreadable, plain
from puzzles.practice.sweep import Failure, in_batches, run_cases

SMALLEST_CASES = 500
LARGER_CASES = 500
REPEATED_CASES = 30

RAISED = Unreadable("error")

KEEPS_COUNTING = Mistake(
    translatable("counts kept between calls"),
    translatable(
        "The same input gives a bigger answer each time, so something is carried over from the "
        "call before. Start every count from 0, and every list from `[]`, inside the function."
    ),
)

# The guard's own sentence is the advice for these.
MISBEHAVIOUR: dict[Kind, str] = {
    "signature": translatable("parameters do not fit"),
    "endless": translatable("never ends"),
    "input": translatable("calls input()"),
    "exit": translatable("calls exit()"),
    "error": translatable("raises an error"),
    "printed": translatable("prints instead of returning"),
    "nothing": translatable("returns nothing"),
}


def diagnose(guard: Guard, exercise: FunctionExercise, failure: Failure) -> Mistake | None:
    """The known mistake that explains everything the function does, if there is one."""
    if failure.error and failure.error.kind != "error":
        return None
    cases = [failure.case, *fingerprint(exercise.cases())]
    right_kind = exercise.result.fits(exercise.result.read(failure.answer))
    if right_kind and _keeps_counting(guard, cases[:REPEATED_CASES]):
        return KEEPS_COUNTING
    suspects = [(mistake, model) for mistake in exercise.mistakes for model in mistake.models]
    outcomes = []
    for case, outcome in zip(cases, _outcomes(guard, exercise, cases), strict=False):
        suspects = [pair for pair in suspects if predict(exercise, pair[1], case) == outcome]
        if not suspects:
            return None
        outcomes.append(outcome)
    # A function that always says the same shows no idea at all, mistaken or not.
    varies = any(outcome != outcomes[0] for outcome in outcomes) or exercise.essence is not None
    return suspects[0][0] if len(outcomes) == len(cases) and varies else None


def fingerprint(cases: Sequence[Case]) -> list[Case]:
    """The smallest cases, and an even spread of the rest."""
    step = len(cases) // LARGER_CASES | 1  # odd, so as not to fall in step with round numbers
    return [*cases[:SMALLEST_CASES], *cases[SMALLEST_CASES::step]]


def predict(exercise: FunctionExercise, model: Function, case: Case) -> object:
    """What a function with this model's mistake would do on the case."""
    try:
        answer = model(*fresh(case))
    except (IndexError, ValueError):  # some mistakes show as an error
        return RAISED
    return _without_noise(exercise.comparable(case, answer))


def _without_noise(value: object) -> object:
    """The same formula written two ways can differ in a float's last digits."""
    if isinstance(value, tuple):
        return tuple(map(_without_noise, value))
    return round(value, 6) if isinstance(value, float) else value


def _outcomes(guard: Guard, exercise: FunctionExercise, cases: Sequence[Case]) -> Iterator[object]:
    """What the function does on each case. It ends early if a call does worse than raise."""
    for waiting in in_batches(cases):
        while waiting:
            answers, error, *_ = run_cases(guard, waiting)
            yield from map(_without_noise, map(exercise.comparable, waiting, answers))
            if error and error.kind != "error":
                return
            if error:
                yield RAISED
            waiting = waiting[len(answers) + 1 :]


def _keeps_counting(guard: Guard, cases: Sequence[Case]) -> bool:
    """Does asking again add the same amount each time?"""
    answers, error, *_ = run_cases(guard, [case for case in cases for _ in range(3)])
    if error:
        return False
    sizes = [_sizes(plain(answer)) for answer in answers]
    grew = False
    for first, second, third in zip(sizes[::3], sizes[1::3], sizes[2::3], strict=True):
        if not len(first) == len(second) == len(third):  # a list that gets longer
            first, second, third = [len(first)], [len(second)], [len(third)]
        for one, two, three in zip(first, second, third, strict=True):
            if three - two != two - one:
                return False
            grew = grew or two > one
    return grew


def _sizes(answer: Any) -> list[int]:
    items = answer if isinstance(answer, tuple) else [answer]
    return [item if type(item) is int else 0 for item in items]
