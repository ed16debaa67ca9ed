"""What an exercise is made of. Its texts are stored in English and translated when shown."""

import ast
import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from types import CodeType
from typing import Any, NamedTuple

from puzzles.guard.calls import Function
from puzzles.guard.unfinished import steps
from puzzles.language import translatable
from puzzles.practice.results import Result

Case = tuple[Any, ...]  # the arguments of one call
Batch = tuple[Sequence[Case], Sequence[object]]  # cases, and the right answer to each


class Mistake(NamedTuple):
    """A misconception, with models: small functions that are wrong in just that way."""

    name: str
    advice: str
    models: Sequence[Function] = ()


class Sweep(NamedTuple):
    """More cases than a list should hold, made a batch at a time."""

    size: int
    batches: Callable[[], Iterable[Batch]]


class Verdict(NamedTuple):
    """What a value exercise says about an answer, and the things to draw beside it."""

    passed: bool
    sentence: str
    drawn: Mapping[str, object] = {}
    mistake: Mistake | None = None


@dataclass(frozen=True, kw_only=True)
class Exercise:
    name: str
    title: str
    hints: tuple[str, ...]
    solution: str  # code
    explanation: str


@dataclass(frozen=True, kw_only=True)
class ValueExercise(Exercise):
    """The learner finds a value. `mark` raises PuzzleError for one that it cannot read."""

    mark: Callable[[Any], Verdict]


@dataclass(frozen=True, kw_only=True)
class FunctionExercise(Exercise):
    """The learner fills in, writes or repairs a function."""

    starter: str  # code, as the notebook has it
    result: Result
    right: Function
    cases: Callable[[], Sequence[Case]]  # smallest first
    sweep: Sweep | None = None  # if given, it is the test, and `cases` only tell mistakes apart
    complete: bool = False  # is every possible input tried?
    mistakes: Sequence[Mistake]
    # Where many answers are right, answers are compared by what this makes of them.
    essence: Callable[[Case, Any], object] | None = None

    @property
    def parameters(self) -> list[str]:
        nodes = ast.walk(ast.parse(self.starter))
        return [node.arg for node in nodes if isinstance(node, ast.arg)]

    @property
    def is_repair(self) -> bool:
        return "..." not in self.starter

    def is_starter(self, function: Function) -> bool:
        """Is this still the starter? Comments do not count, since each language has its own."""
        constants = compile(self.starter, self.name, "exec").co_consts
        starter = next(constant for constant in constants if isinstance(constant, CodeType))
        return inspect.isfunction(function) and steps(function.__code__) == steps(starter)

    def comparable(self, case: Case, answer: object) -> object:
        """The answer in a form that is equal for all answers that mean the same."""
        value = self.result.read(answer)
        return self.essence(case, value) if self.essence and self.result.fits(value) else value


def code(text: str) -> str:
    """Code written in an indented string, moved to the margin."""
    return inspect.cleandoc(text)


def fresh(case: Case) -> Case:
    """The case with its own lists and sets, so that a call may change them."""
    return tuple([item.copy() if type(item) in (list, set) else item for item in case])


def returns_in_loop(*models: Function) -> Mistake:
    """The mistake that any exercise with a loop can have."""
    return Mistake(
        translatable("return inside the loop"),
        translatable(
            "The function leaves before its loop has finished. `return` ends it at once, "
            "so put `return` after the loop, lined up with `for`."
        ),
        models,
    )
