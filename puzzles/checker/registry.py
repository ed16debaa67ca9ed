"""Defining an exercise, for the kit and for a teacher alike."""

import builtins
import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import fields
from importlib import import_module
from types import FunctionType
from typing import Any, TypeVar

from puzzles.checker import definitions
from puzzles.checker.mistakes import Mistake
from puzzles.guard.gathering import HISTORY
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError, require_function, whole_number

F = TypeVar("F", bound=Function)

EXERCISES: dict[str, definitions.Exercise] = {}  # by name: all that have been defined so far


def exercise(
    *undecorated: object,
    cases: definitions.Cases | None = None,
    hints: Sequence[str] = (),
    starter: Function | None = None,
    mistakes: Sequence[Mistake] = (),
    lesson: int | None = None,
    **more: Any,
) -> Callable[[F], F]:
    """Make the function below the solution of an exercise with its name.

    `cases` are tuples of arguments, smallest first, or a function that makes them.
    `more` sets the other fields of FunctionExercise, such as `explanation` and `draw`.
    """
    unknown = more.keys() - {each.name for each in fields(definitions.FunctionExercise)}
    if undecorated or unknown or cases is None:
        example = '@exercise(cases=[(1,), (2,)], hints=["..."])'
        raise PuzzleError("Above the solution, write a line like {example}", example=example)
    if starter is not None:
        require_function(starter, "starter")
    if not all(isinstance(each, Mistake) for each in mistakes):
        raise PuzzleError('Write each mistake as Mistake("id", "name", "advice", function).')

    def define(solution: F) -> F:
        defined = definitions.FunctionExercise(
            **_identity(solution, lesson),
            hints=[hints] if isinstance(hints, str) else list(map(str, hints)),
            mistakes=mistakes,
            right=_Names(solution)[solution.__name__] if inspect.isfunction(solution) else solution,
            given_cases=definitions.fresh(cases) if isinstance(cases, list) else cases,
            given_starter=starter,
            **more,
        )
        if not callable(cases):
            defined.cases  # noqa: B018 (a slip in them is reported now, to the teacher)
        EXERCISES[defined.name] = defined
        return solution

    return define


def value_exercise(**more: Any) -> Callable[[F], F]:
    """Make the function below the marker of an exercise whose answer is a value."""

    def define(mark: F) -> F:
        EXERCISES[mark.__name__] = definitions.ValueExercise(
            **_identity(mark, None), mark=mark, **more
        )
        return mark

    return define


def _identity(function: Function, lesson: int | None) -> dict[str, Any]:
    title = inspect.getdoc(function)
    if folder := lesson_of(function.__module__ or ""):  # the kit's own: a file, under its title
        lesson, title = folder, title or import_module(function.__module__).__doc__
    return {
        "name": function.__name__,
        "title": (title or "").partition("\n")[0].removesuffix("."),
        "lesson": None if lesson is None else whole_number(lesson, "lesson"),
    }


class _Names(dict[str, Any]):
    """A solution's globals as they are now. In a notebook, the learner soon reuses their names."""

    def __init__(self, solution: FunctionType) -> None:
        super().__init__(__name__=solution.__module__)
        self._live = solution.__globals__
        self._now = {**vars(builtins), **self._live, solution.__name__: solution}
        if HISTORY in self._live:
            self[HISTORY] = list(self._live[HISTORY])

    def __missing__(self, name: str) -> Any:
        value = self._now[name] if name in self._now else self._live[name]  # a helper defined below
        if inspect.isfunction(value) and value.__globals__ is self._live:
            copy = FunctionType(value.__code__, self, name, value.__defaults__, value.__closure__)
            copy.__kwdefaults__, value = value.__kwdefaults__, copy
        self[name] = value
        return value


def lesson_of(module: str) -> int | None:
    folder = re.match(r"puzzles\.exercises\.lesson_(\d+)", module)
    return int(folder[1]) if folder else None
