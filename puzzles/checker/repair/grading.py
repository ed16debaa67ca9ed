"""Trying edited functions on an exercise's cases, within one budget of steps."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from puzzles.checker.definitions import FunctionExercise, fresh
from puzzles.checker.repair.editable import Editable
from puzzles.checker.repair.metering import Declined, OutOfSteps, size_of
from puzzles.checker.trials import first_failure, right_answers
from puzzles.guard.calls import Case, guarding
from puzzles.guard.returned_values import Unreadable, plain, same
from puzzles.guard.source import Function

T = TypeVar("T")

BUDGET = 7_000_000  # steps for a whole search
MOST_STEPS_A_CALL = 40_000
MOST_PROOFS = 4
STEPS_TO_COMPILE_A_NODE = 12
STEPS_TO_GRADE = 40
CRASHED = -0.2  # a grade: any answer is nearer to the right one than an error is

CASES_TRIED = 200  # before a proof
FEW_CASES = 50


@dataclass
class Probe:
    """A case that edits are tried on before a proof."""

    case: Case
    size: int
    right: object
    needed: int = 0  # the steps of the first call that ended


class Grader:
    def __init__(self, program: Editable, exercise: FunctionExercise, *failing: Case) -> None:
        self._program, self._exercise, self._meter = program, exercise, program.meter
        self._left, self._proofs = BUDGET, 0
        self.probes = self._probes([*failing, *spread(exercise.cases, CASES_TRIED)])
        self._hardest_first = list(self.probes)
        # Further inputs, where the cases are too few to rule out a fluke.
        self._more = self._probes([*_variations(exercise)] if len(self.probes) < FEW_CASES else [])

    def _probes(self, cases: Sequence[Case]) -> list[Probe]:
        rights = map(self._exercise.comparable, cases, right_answers(self._exercise, cases))
        return list(map(Probe, cases, map(size_of, cases), rights))

    def spend(self, steps: int) -> None:
        self._left -= steps
        if self._left < 0:
            raise Declined

    def compiled(self, tree: ast.FunctionDef, nodes: int = 0) -> Function | None:
        nodes = nodes or len(list(ast.walk(tree)))
        self.spend(STEPS_TO_COMPILE_A_NODE * (nodes + 40 + self._program.data_size))
        self._meter.left = MOST_STEPS_A_CALL  # for default arguments
        try:
            return self._program.with_def(tree)
        except (Exception, OutOfSteps):  # such as a `break` that is in no loop
            return None

    def grade(self, function: Function, probe: Probe, *, trust: int = 1) -> float:
        """`trust` multiplies the steps that the call may take."""
        meter, size = self._meter, probe.size
        enough = trust * (1_000 + 10 * size * size) + 5 * probe.needed
        allowed = meter.left = min(MOST_STEPS_A_CALL, enough)
        arguments = fresh(probe.case)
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
        probe.needed = probe.needed or allowed - meter.left
        return _nearness(self._exercise.comparable(probe.case, answer), probe.right)

    def passes(self, function: Function) -> bool:
        for place, probe in enumerate(self._hardest_first):
            if self.grade(function, probe, trust=1 + place) < 1:
                if self._meter.left >= 0:  # the next edit will probably fail here too
                    self._hardest_first.insert(0, self._hardest_first.pop(place))
                return False
        return True

    def accepts(self, tree: ast.FunctionDef) -> bool:
        function = self.compiled(tree)
        return function is not None and self.passes(function)

    def differ(self, *trees: ast.FunctionDef) -> bool:
        one, two = map(self.compiled, trees)
        return not (one and two) or any(
            self.grade(one, p) != self.grade(two, p) for p in self.probes
        )

    def is_no_fluke(self, function: Function) -> bool:
        return all(self.grade(function, probe, trust=10) == 1 for probe in self._more)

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
            case = first_failure(guard, self._exercise).case
            if case is None and self._exercise.in_bulk(guard):
                raise Declined  # an edit can fit every case by luck
        if case is None:
            return True
        self._proofs += 1
        if self._proofs == MOST_PROOFS:
            raise Declined
        self._hardest_first[:0] = self._probes([case])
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
