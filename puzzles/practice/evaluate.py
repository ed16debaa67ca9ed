"""From an exercise and an answer to an outcome. Nothing here is recorded or put into words."""

import ast
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from inspect import unwrap
from typing import Any, NamedTuple

from IPython.display import DisplayHandle
from ipywidgets import IntProgress

from puzzles.guard import source
from puzzles.guard.calls import Call, Case, Guard, Problem, guarding, name_of, noticing, unready
from puzzles.guard.kernel import in_a_kernel
from puzzles.guard.returned_values import MOST_ITEMS, Unreadable, plain, same, written
from puzzles.guard.source import Function, Source
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.practice.define import definitions
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.definitions import KEEPS_COUNTING, FunctionExercise, SolvedCases, fresh
from puzzles.practice.record.events import Outcome, Status, as_literal

BATCH_SIZE = 200

SMALLEST_CASES = 500
LARGER_CASES = 500
REPEATED_CASES = 30
WATCHED_CASES = 5000  # for a change to their arguments, where that is only a remark

UNATTEMPTED = ("unfinished", "unfinished_helper", "helper_not_run")  # kinds of problem

RAISED = object()  # in place of an answer

PATIENCE = 1.0  # seconds
SECONDS_TO_TELL = 0.25  # before which the pace of a check means little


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
        if isinstance(found := exercise.in_bulk(guard), Problem):
            return _refusal(exercise, found)._replace(tried=trial.tried)
        if found:
            return Outcome(exercise.name, "failed", trial.tried, found.id)
    allowed = _sampled(exercise, exercise.right).changed if trial.changed else ()
    changes = {f"changes {name}": name not in allowed for name in trial.changed}
    remarks = _remarks(complete=exercise.complete, prints=trial.printed, **changes)
    return Outcome(exercise.name, "passed", trial.tried, remarks=remarks)


def evaluate_value(exercise: definitions.ValueExercise, value: object) -> Outcome:
    if value is None or source.holds_dots(value):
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
    met_dots = (
        problem is not None and problem.kind == "unfinished" and not source.has_dots(function)
    )
    for name, helper in source.helpers_of(function).items():
        if _is_unfinished(name, helper) or (met_dots and source.has_dots(helper)):
            return Problem("unfinished_helper", name_of(function), name)
    if problem and problem.missing_name in all_exercises():  # as after a restart
        return Problem("helper_not_run", name_of(function), problem.missing_name)
    match source.read_source(function):
        case Source(ast.FunctionDef(body=body)) if problem and problem.kind == "nothing":
            return problem._replace(kind="none") if definitions.always_returns(body) else problem
    return problem


def _is_unfinished(name: str, helper: Function) -> bool:
    """A `...` that it returns counts as true, so the caller's answers need not show it."""
    exercise = all_exercises().get(name)
    if isinstance(exercise, FunctionExercise) and exercise.is_starter(helper):
        return True
    return source.is_unfilled(helper) or any(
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
        exercise = all_exercises().get(name)
        if isinstance(exercise, FunctionExercise) and _sampled(exercise, helper).case is not None:
            yield name


def _sampled(exercise: FunctionExercise, function: Function) -> Trial:
    sample = replace(exercise, given_cases=fingerprint(exercise.cases), sweep=None)
    with guarding(function) as guard:
        return first_failure(guard, sample)


def _remarks(**facts: object) -> tuple[str, ...]:
    return tuple(name for name, is_so in facts.items() if is_so)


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

    started, bar = time.monotonic(), None
    with ExitStack() as cleanup:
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
            if bar:
                bar.value = 100 * tried // sweep.size  # the page hears only when this changes
            elif _will_be_slow(time.monotonic() - started, tried / sweep.size) and in_a_kernel():
                bar = cleanup.enter_context(_progress_bar())
    return Trial(tried, printed, changed=list(changed), kits_own=sorted(called))


def _watched_copies(
    cases: Sequence[Case], names: Sequence[str], changed: dict[str, int]
) -> Iterator[Case]:
    """A copy of each case. `changed` gets the first place at which a parameter was changed."""
    for place, case in enumerate(cases):
        yield (copy := fresh(case))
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
        "Its answer {value} cannot be compared. Return numbers, text, lists, tuples, sets or "
        "dictionaries, with fewer than {most:,} items in all."
    ).format(value=written(call.answer), most=MOST_ITEMS)
    message = tr("The exercise itself needs mending: its solution fails on {call}. {why}")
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


def diagnose(
    guard: Guard, exercise: FunctionExercise, case: Case, call: Call
) -> definitions.Mistake | None:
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
    possible = [m for m in exercise.mistakes if not code or not m.sign or any(map(m.sign, code))]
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
            items = value if isinstance(value := plain(call.answer), tuple) else [value]
            sizes.append([item if type(item) is int else 0 for item in items])
        if len(set(map(len, sizes))) > 1:  # a list that gets longer
            sizes = [[len(each)] for each in sizes]
        for one, two, three in zip(*sizes, strict=True):
            if three - two != two - one:
                return False
            grew = grew or two > one
    return grew


def _will_be_slow(seconds: float, share_done: float) -> bool:
    return seconds > SECONDS_TO_TELL and seconds / share_done > PATIENCE


@contextmanager
def _progress_bar() -> Iterator[IntProgress]:
    bar = IntProgress(description=tr("Checking"))
    output: Any = DisplayHandle()  # type: ignore[no-untyped-call]
    try:
        # With no text form, the stored output is the same whether or not the bar appeared.
        output.display(bar, exclude=["text/plain"])
        yield bar
    finally:
        output.update({}, raw=True)  # in a saved notebook, a closed widget reads "model not found"
        for widget in (bar, bar.layout, bar.style):
            widget.close()
