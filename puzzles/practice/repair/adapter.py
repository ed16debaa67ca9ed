"""What the search needs to know about an exercise, taken from the engine."""

from collections.abc import Iterator

from puzzles.errors import PuzzleError
from puzzles.guard.calls import Case, Function, guarding
from puzzles.guard.returned_values import Unreadable, plain, same
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.definitions import FunctionExercise, fresh
from puzzles.practice.evaluate.trials import first_failure, right_answers
from puzzles.practice.repair.search import Repair, search
from puzzles.practice.repair.trials import Marking, spread

CASES_TRIED = 200  # before a proof
FEW_CASES = 50


def find_repair(
    function: Function, exercise: FunctionExercise, failing_case: Case
) -> Repair | None:
    """The smallest edit found that makes the function right on every case of the exercise."""
    cases = [failing_case, *spread(exercise.cases, CASES_TRIED)]
    try:
        return search(function, _marking(exercise, cases), helpers=_helpers_marking)
    except PuzzleError:  # the solution fails on a later case, so nothing can be proved
        return None


def _helpers_marking(name: str) -> Marking | None:
    exercise = all_exercises().get(name)
    if not isinstance(exercise, FunctionExercise):
        return None
    return _marking(exercise, spread(exercise.cases, CASES_TRIED))


def _marking(exercise: FunctionExercise, cases: list[Case]) -> Marking:
    rights: dict[int, object] = {}  # by id, since a case may hold lists
    kept: list[Case] = []  # so that no id is used again

    def learn(cases: list[Case]) -> None:
        kept.extend(cases)
        for case, right in zip(cases, right_answers(exercise, cases), strict=True):
            rights[id(case)] = exercise.comparable(case, right)

    def grade(case: Case, answer: object) -> float:
        got, right = exercise.comparable(case, answer), rights[id(case)]
        if same(got, right):
            return 1
        if isinstance(got, tuple) and isinstance(right, tuple):
            return 0.1 + 0.8 * sum(map(same, got, right)) / max(len(got), len(right))
        return 0.1 if type(got) is type(right) else 0

    def counterexample(function: Function) -> Case | None:
        with guarding(function) as guard:
            case = first_failure(guard, exercise).case
        if case is not None:
            learn([case])
        return case

    variations = list(_variations(exercise)) if len(cases) < FEW_CASES else []
    learn([*cases, *variations])
    return Marking(exercise.solution, cases, variations, fresh, grade, counterexample)


def _variations(exercise: FunctionExercise) -> Iterator[Case]:
    """The cases with one argument shortened, or taken from another, if the solution answers."""
    varied = [
        (*case[:place], value, *case[place + 1 :])
        for case in exercise.cases
        for other in exercise.cases
        for place, argument in enumerate(other[: len(case)])
        for value in [argument, *_shortened(argument)]
    ]
    with guarding(exercise.right) as guard:
        for case in spread(varied, CASES_TRIED):
            call = guard.call(fresh(case))
            if call.problem and call.problem.kind != "error":
                return
            if not (call.problem or isinstance(plain(call.answer), Unreadable)):
                yield case


def _shortened(value: object) -> list[object]:
    return [value[1:], value[:-1], value[::2]] if isinstance(value, list | tuple | str) else []
