"""Trying a function on an exercise's cases, smallest first, until one goes wrong."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from puzzles.guard.calls import Calls, Guard, LearnerError
from puzzles.guard.returned_values import same_answers
from puzzles.practice.exercise import Batch, Case, FunctionExercise, Sweep, fresh
from puzzles.practice.progress import ProgressBar

BATCH_SIZE = 100


class Failure(NamedTuple):
    """A case on which the function gave a wrong answer, or else an error."""

    case: Case
    answer: object
    error: LearnerError | None


class Trial(NamedTuple):
    tried: int
    failure: Failure | None
    printed: bool


def first_failure(guard: Guard, exercise: FunctionExercise) -> Trial:
    """Run every case, or stop at the first that fails."""
    sweep = exercise.sweep or _listed(exercise)
    tried, printed = 0, False
    with ProgressBar(sweep.size) as bar:
        for cases, expected in _starting_small(sweep.batches()):
            calls = run_cases(guard, cases)
            printed = printed or bool(calls.printed)
            place = _first_wrong(exercise, cases, calls.answers, expected)
            if place is not None:
                failure = Failure(cases[place], calls.answers[place], None)
                return Trial(tried + place + 1, failure, printed)
            tried += len(calls.answers)
            if calls.error:
                failure = Failure(cases[len(calls.answers)], None, calls.error)
                return Trial(tried + 1, failure, printed)
            bar.advance_to(tried)
    return Trial(tried, None, printed)


def run_cases(guard: Guard, cases: Sequence[Case]) -> Calls:
    """Call the function on each case, leaving the cases themselves as they were."""
    changeable = any(type(argument) in (list, set) for argument in cases[0])
    return guard.call_each(list(map(fresh, cases)) if changeable else cases)


def in_batches(cases: Sequence[Case]) -> Iterator[Sequence[Case]]:
    return (cases[start : start + BATCH_SIZE] for start in range(0, len(cases), BATCH_SIZE))


def _listed(exercise: FunctionExercise) -> Sweep:
    cases = exercise.cases()

    def batches() -> Iterable[Batch]:
        for batch in in_batches(cases):
            yield batch, [exercise.right(*case) for case in batch]

    return Sweep(len(cases), batches)


def _starting_small(batches: Iterable[Batch]) -> Iterator[Batch]:
    """The same cases, at first a few at a time, so that a slow function is heard from soon."""
    size = 1
    for cases, expected in batches:
        while size < len(cases):
            yield cases[:size], expected[:size]
            cases, expected, size = cases[size:], expected[size:], 2 * size
        yield cases, expected


def _first_wrong(
    exercise: FunctionExercise,
    cases: Sequence[Case],
    answers: Sequence[object],
    expected: Sequence[object],
) -> int | None:
    if same_answers(answers, expected):
        return None
    for place, (case, answer, right) in enumerate(zip(cases, answers, expected, strict=False)):
        if exercise.comparable(case, answer) != exercise.comparable(case, right):
            return place
    return None
