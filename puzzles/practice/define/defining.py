"""Defining an exercise. The kit's own are defined in this way too, in puzzles/exercises/."""

import builtins
import inspect
from collections.abc import Callable, Sequence
from dataclasses import fields
from types import FunctionType
from typing import Any, TypeVar

from puzzles.errors import PuzzleError, require_function, whole_number
from puzzles.guard.calls import Function
from puzzles.language import tr
from puzzles.practice.define.catalogue import add, lesson_of
from puzzles.practice.define.definitions import Cases, FunctionExercise, ValueExercise, fresh
from puzzles.practice.define.mistakes import Mistake

F = TypeVar("F", bound=Function)


def exercise(
    *undecorated: object,
    cases: Cases | None = None,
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
    unknown = more.keys() - {each.name for each in fields(FunctionExercise)}
    if undecorated or unknown or cases is None:
        example = '@exercise(cases=[(1,), (2,)], hints=["..."])'
        raise PuzzleError(tr("Above the solution, write a line like {example}", example=example))
    if starter is not None:
        require_function(starter, "starter")
    if not all(isinstance(each, Mistake) for each in mistakes):
        raise PuzzleError(tr('Write each mistake as Mistake("id", "name", "advice", function).'))

    def define(solution: F) -> F:
        defined = FunctionExercise(
            **_identity(solution, lesson),
            hints=[hints] if isinstance(hints, str) else list(map(str, hints)),
            mistakes=mistakes,
            right=_Names(solution)[solution.__name__] if inspect.isfunction(solution) else solution,
            given_cases=fresh(cases) if isinstance(cases, list) else cases,
            given_starter=starter,
            **more,
        )
        if not callable(cases):
            defined.cases  # noqa: B018 (a slip in them is reported now, to the teacher)
        add(defined)
        return solution

    return define


def value_exercise(**more: Any) -> Callable[[F], F]:
    """Make the function below the marker of an exercise whose answer is a value."""

    def define(mark: F) -> F:
        add(ValueExercise(**_identity(mark, None), mark=mark, **more))
        return mark

    return define


def _identity(function: Function, lesson: int | None) -> dict[str, Any]:
    lesson = lesson_of(function.__module__ or "") or lesson
    return {
        "name": function.__name__,
        "title": (inspect.getdoc(function) or "").partition("\n")[0].removesuffix("."),
        "lesson": None if lesson is None else whole_number(lesson, "lesson"),
    }


class _Names(dict[str, Any]):
    """A solution's globals as they are now. In a notebook, the learner soon reuses their names."""

    def __init__(self, solution: FunctionType) -> None:
        super().__init__(__name__=solution.__module__)
        self._live = solution.__globals__
        self._now = {**vars(builtins), **self._live, solution.__name__: solution}

    def __missing__(self, name: str) -> Any:
        value = self._now[name] if name in self._now else self._live[name]  # a helper defined below
        if inspect.isfunction(value) and value.__globals__ is self._live:
            copy = FunctionType(value.__code__, self, name, value.__defaults__, value.__closure__)
            copy.__kwdefaults__, value = value.__kwdefaults__, copy
        self[name] = value
        return value
