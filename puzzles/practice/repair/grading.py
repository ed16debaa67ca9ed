"""Trying edited functions on an exercise's cases, within one budget of steps."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from puzzles.guard.calls import Case, guarding
from puzzles.guard.returned_values import Unreadable, plain, same
from puzzles.guard.source import Function
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.definitions import FunctionExercise, fresh
from puzzles.practice.evaluate import first_failure, right_answers
from puzzles.practice.repair.editable import Declined, Editable, size_of
from puzzles.practice.repair.metering import OutOfSteps

T = TypeVar("T")

BUDGET = 7_000_000  # steps for a whole search
MOST_STEPS_A_CALL = 40_000
MOST_PROOFS = 4
STEPS_TO_COMPILE_A_NODE = 12
STEPS_TO_GRADE = 40
CRASHED = -0.2  # a grade: any answer is nearer to the right one than an error is

CASES_TRIED = 200  # before a proof
FEW_CASES = 50


class Marking(NamedTuple):
    """An exercise, and the cases that edits are tried on before a proof."""

    exercise: FunctionExercise
    solution: str  # its source, or "" if that cannot be read
    cases: Sequence[Case]  # a few hundred at most, with a failing one first
    variations: Sequence[Case]  # further inputs, where the cases are too few to rule out a fluke


class BudgetSpent(Exception):
    """The search has to end."""


class Grader:
    def __init__(self, program: Editable, marking: Marking) -> None:
        self._program, self._marking, self._meter = program, marking, program.meter
        self._left, self._proofs = BUDGET, 0
        self.cases = [(case, size_of(case)) for case in marking.cases]
        self._hardest_first = list(self.cases)
        self._needed: dict[int, int] = {}  # by a case's id, the steps of the first call that ended
        self._rights: dict[int, object] = {}  # by id too, since a case may hold lists
        self._learn([*marking.cases, *marking.variations])

    def _learn(self, cases: Sequence[Case]) -> None:
        exercise = self._marking.exercise
        for case, right in zip(cases, right_answers(exercise, cases), strict=True):
            self._rights[id(case)] = exercise.comparable(case, right)

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise BudgetSpent

    def compiled(self, tree: ast.FunctionDef, nodes: int) -> Function | None:
        self.spend(STEPS_TO_COMPILE_A_NODE * (nodes + 40 + self._program.data_size))
        self._meter.left = MOST_STEPS_A_CALL  # for default arguments
        try:
            return self._program.with_def(tree)
        except (Exception, OutOfSteps):  # such as a `break` that is in no loop
            return None

    def grade(self, function: Function, case: Case, size: int, *, trust: int = 1) -> float:
        """`trust` multiplies the steps that the call may take."""
        meter = self._meter
        enough = trust * (1_000 + 10 * size * size) + 5 * self._needed.get(id(case), 0)
        allowed = meter.left = min(MOST_STEPS_A_CALL, enough)
        arguments = fresh(case)
        try:
            answer = meter.weigh(function(*arguments))
        except (OutOfSteps, RecursionError):  # how deep Python can go depends on the machine
            meter.left = -1
        except Exception:
            answer = CRASHED
        # An endless loop may be searching a growing list, so its steps cost more.
        self.spend(
            STEPS_TO_GRADE + 4 * size + (allowed - meter.left) * (3 if meter.left < 0 else 1)
        )
        if meter.left < 0 or answer is CRASHED:
            return CRASHED
        self._needed.setdefault(id(case), allowed - meter.left)
        return _nearness(self._marking.exercise.comparable(case, answer), self._rights[id(case)])

    def passes(self, function: Function) -> bool:
        for place, (case, size) in enumerate(self._hardest_first):
            if self.grade(function, case, size, trust=1 + place) < 1:
                if self._meter.left >= 0:  # the next edit will probably fail here too
                    self._hardest_first.insert(0, self._hardest_first.pop(place))
                return False
        return True

    def accepts(self, tree: ast.FunctionDef) -> bool:
        function = self.compiled(tree, sum(1 for _ in ast.walk(tree)))
        return function is not None and self.passes(function)

    def differ(self, *trees: ast.FunctionDef) -> bool:
        one, two = (self.compiled(tree, len(list(ast.walk(tree)))) for tree in trees)
        return not (one and two) or any(
            self.grade(one, *case) != self.grade(two, *case) for case in self.cases
        )

    def is_no_fluke(self, function: Function) -> bool:
        cases = self._marking.variations
        return all(self.grade(function, case, size_of(case), trust=10) == 1 for case in cases)

    def proves(self, tree: ast.FunctionDef) -> bool:
        """This tries every case of the exercise, so it is costly."""
        meter = self._meter
        meter.left = MOST_STEPS_A_CALL
        function = self._program.for_proof(tree)

        def limited(*arguments: object) -> object:
            meter.left = MOST_STEPS_A_CALL
            try:
                return function(*arguments)
            except OutOfSteps:
                raise RuntimeError from None

        with guarding(limited) as guard:
            case = first_failure(guard, self._marking.exercise).case
            if case is None and self._marking.exercise.in_bulk(guard):
                raise Declined  # an edit can fit every case by luck
        if case is None:
            return True
        self._proofs += 1
        if self._proofs == MOST_PROOFS:
            raise BudgetSpent
        self._learn([case])
        self._hardest_first.insert(0, (case, size_of(case)))
        return False


def _nearness(got: object, right: object) -> float:
    """1 for a right answer, else from 0 up for a near one."""
    if same(got, right):
        return 1
    if isinstance(got, tuple) and isinstance(right, tuple):
        return 0.1 + 0.8 * sum(map(same, got, right)) / max(len(got), len(right))
    return 0.1 if type(got) is type(right) else 0


def spread(items: Sequence[T], count: int) -> list[T]:
    """At most `count` of the items, in order, from all along the sequence and in no rhythm."""
    places = sorted(range(len(items)), key=lambda place: place * 0.6180339887 % 1)
    return [items[place] for place in sorted(places[:count])]


def helpers_marking(name: str) -> Marking | None:
    """For a helper that is an exercise of its own."""
    exercise = all_exercises().get(name)
    if not isinstance(exercise, FunctionExercise):
        return None
    return marking_for(exercise, spread(exercise.cases, CASES_TRIED))


def marking_for(exercise: FunctionExercise, cases: list[Case]) -> Marking:
    variations = list(_variations(exercise)) if len(cases) < FEW_CASES else []
    return Marking(exercise, exercise.solution, cases, variations)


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
