"""Trying a function on an exercise's cases, smallest first, until one goes wrong."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from puzzles.errors import PuzzleError
from puzzles.guard.calls import Call, Case, Guard, guarding
from puzzles.guard.returned_values import MOST_ITEMS, Unreadable, plain, same, written
from puzzles.language import tr
from puzzles.practice.define.definitions import Batch, FunctionExercise, Sweep, fresh
from puzzles.practice.evaluate.progress import ProgressBar

BATCH_SIZE = 200


class Trial(NamedTuple):
    tried: int
    printed: bool
    case: Case | None = None  # the first that went wrong
    call: Call = Call(None, None, "")  # on that case


def first_failure(guard: Guard, exercise: FunctionExercise) -> Trial:
    """Run every case, or stop at the first that fails."""
    sweep = exercise.sweep or Sweep(len(exercise.cases), lambda: _solved(exercise), True)
    tried, printed = 0, False
    with ProgressBar(sweep.size) as bar:
        for cases, rights in _starting_small(sweep.batches()):
            given = map(fresh, cases) if sweep.changeable else cases
            place, call = guard.sweep(given, rights, partial(_is_right, exercise, cases, rights))
            printed = printed or bool(call.printed)
            if place < len(cases):
                return Trial(tried + place + 1, printed, cases[place], call)
            tried += place
            bar.advance_to(tried)
    return Trial(tried, printed)


def right_answers(exercise: FunctionExercise, cases: Sequence[Case]) -> list[object]:
    """The solution's answers, or an error for the teacher."""
    answers: list[object] = []

    def keep(_: int, answer: object) -> bool:
        readable = not isinstance(plain(answer), Unreadable)
        answers.append(fresh(answer) if readable else None)
        return readable

    with guarding(exercise.right) as guard:
        place, call = guard.sweep(map(fresh, cases), [Unreadable("")] * len(cases), keep)
    if place == len(cases):
        return answers
    unreadable = tr(
        "Its answer {value} cannot be compared. Return numbers, text, lists, tuples, sets or "
        "dictionaries, with fewer than {most:,} items in all."
    ).format(value=written(call.answer), most=MOST_ITEMS)
    message = tr("The exercise itself needs mending: its solution fails on {call}. {why}")
    why = f"{call.problem.sentence()}\n{call.problem.where()}" if call.problem else unreadable
    failed = f"{exercise.name}({', '.join(map(written, cases[place]))})"
    raise PuzzleError(message.format(call=failed, why=why).strip())


def _is_right(
    exercise: FunctionExercise,
    cases: Sequence[Case],
    rights: Sequence[object],
    place: int,
    answer: object,
) -> bool:
    if plain(answer) == rights[place]:  # the usual reason to be here, and so the quick one
        return True
    return same(*(exercise.comparable(cases[place], each) for each in (answer, rights[place])))


def _solved(exercise: FunctionExercise) -> Iterator[Batch]:
    for start in range(0, len(exercise.cases), BATCH_SIZE):
        cases = exercise.cases[start : start + BATCH_SIZE]
        yield cases, right_answers(exercise, cases)


def _starting_small(batches: Iterable[Batch]) -> Iterator[Batch]:
    """The same cases, at first a few at a time, so that a slow function is heard from soon."""
    size = 1
    for cases, rights in batches:
        while size < len(cases):
            yield cases[:size], rights[:size]
            cases, rights, size = cases[size:], rights[size:], 2 * size
        yield cases, rights
