"""Running a learner's function on an exercise's cases, until one goes wrong."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from puzzles.checker import definitions
from puzzles.checker.definitions import FunctionExercise, SolvedCases, fresh
from puzzles.guard.calls import Call, Case, Guard, guarding, noticing, unready
from puzzles.guard.problems import Problem
from puzzles.guard.returned_values import MOST_ITEMS, Unreadable, plain, same, written
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.widgets.parts.progress import showing_progress

BATCH_SIZE = 200

WATCHED_CASES = 5000  # for a change to their arguments, where that is only a remark


class Trial(NamedTuple):
    """What came of trying a function, as live values. An outcome holds only their text."""

    tried: int
    printed: bool = False
    case: Case | None = None  # the first that went wrong
    call: Call = Call(None, None, "")  # on that case
    expected: object = None
    got: object = None
    changed: Sequence[str] = ()  # the parameters whose values a call changed
    kits_own: Sequence[str] = ()  # those that were called


def try_out(exercise: FunctionExercise, function: Function) -> Trial:
    """Run the cases, smallest first, until one goes wrong."""
    problem = unready(function, len(exercise.cases[0]))
    if exercise.is_starter(function) and not exercise.is_repair:
        problem = Problem("unfinished", exercise.name)
    if problem:
        return Trial(0, call=Call(None, problem, ""))
    with guarding(function) as guard:
        trial = first_failure(guard, exercise)
    if trial.case is None or (trial.call.problem and trial.call.problem.kind == "check_inside"):
        return trial._replace(case=None)  # no input is to blame
    returns, got = exercise.returns, trial.call.answer
    if returns.fits(returns.read(got)):
        got = fresh(returns.shown(got))  # a later call may change the answer
    return trial._replace(expected=returns.shown(*right_answers(exercise, [trial.case])), got=got)


def first_failure(guard: Guard, exercise: FunctionExercise) -> Trial:
    """Run every case, or stop at the first that fails."""
    sweep = exercise.sweep or definitions.Sweep(
        len(exercise.cases), lambda: _solved(exercise), True
    )
    tried, printed, called = 0, False, set[str]()
    changed: dict[str, int] = {}

    def is_right(place: int, answer: object) -> bool:
        if plain(answer) == rights[place]:  # the usual reason to be here, and so the quick one
            return True
        return same(*(exercise.comparable(cases[place], each) for each in (answer, rights[place])))

    with ExitStack() as cleanup:
        report = cleanup.enter_context(showing_progress(tr("Checking")))
        for cases, rights in _starting_small(sweep.batches()):
            given: Iterable[Case] = map(fresh, cases) if sweep.changeable else cases
            if sweep.changeable and (exercise.keeps_arguments or tried < WATCHED_CASES):
                given = _watched_copies(cases, exercise.parameters, changed)
            with noticing(exercise.kits_own, called):
                place, call = guard.sweep(given, rights, is_right)
            printed = printed or bool(call.printed)
            if changed and exercise.keeps_arguments:
                name, place = next(iter(changed.items()))
                call = Call(None, Problem("changes_argument", guard.name, name), "")
            if place < len(cases):
                return Trial(tried + place + 1, printed, cases[place], call)
            tried += place
            report(tried / sweep.size)
    return Trial(tried, printed, changed=list(changed), kits_own=sorted(called))


def _watched_copies(
    cases: Sequence[Case], names: Sequence[str], changed: dict[str, int]
) -> Iterator[Case]:
    """A copy of each case. `changed` gets the first place at which a parameter was changed."""
    for place, case in enumerate(cases):
        copy = fresh(case)
        yield copy
        for name, before, after in zip(names, case, copy, strict=False):
            if after is not before and name not in changed:
                kept = plain(before)
                if not (isinstance(kept, Unreadable) or same(plain(after), kept)):
                    changed[name] = place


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
        "Its answer {value} cannot be compared. Return numbers, strings, lists, tuples, sets or "
        "dictionaries, with fewer than {most:,} items in all."
    ).format(value=written(call.answer), most=MOST_ITEMS)
    message = tr("The exercise itself has a bug: its solution fails on {call}. {why}")
    why = f"{call.problem.sentence()}\n{call.problem.where()}" if call.problem else unreadable
    failed = f"{exercise.name}({', '.join(map(written, cases[place]))})"
    raise PuzzleError(message.format(call=failed, why=why).strip())


def _solved(exercise: FunctionExercise) -> Iterator[SolvedCases]:
    for start in range(0, len(exercise.cases), BATCH_SIZE):
        cases = exercise.cases[start : start + BATCH_SIZE]
        yield cases, right_answers(exercise, cases)


def _starting_small(batches: Iterable[SolvedCases]) -> Iterator[SolvedCases]:
    """The same cases, at first a few at a time, so that a slow function is heard from soon."""
    size = 1
    for cases, rights in batches:
        while size < len(cases):
            yield cases[:size], rights[:size]
            cases, rights, size = cases[size:], rights[size:], 2 * size
        yield cases, rights
