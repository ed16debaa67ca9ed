"""Defining an exercise, for the kit and for a teacher alike."""

import inspect
import re
from collections.abc import Callable, Sequence
from dataclasses import fields
from importlib import import_module
from typing import Any, TypeVar

from puzzles.checker import definitions
from puzzles.checker.freezing import frozen
from puzzles.checker.mistakes import Mistake
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError, as_list, require_function, whole_number

F = TypeVar("F", bound=Function)

EXERCISES: dict[str, definitions.Exercise] = {}  # by name: all that have been defined so far

_FILLED_IN_HERE = {"name", "title", "right", "given_cases", "given_starter"}
_OPTIONS = {field.name for field in fields(definitions.FunctionExercise)} - _FILLED_IN_HERE


def exercise(
    *undecorated: object,
    cases: definitions.Cases | None = None,
    hints: Sequence[str] = (),
    starter: Function | None = None,
    mistakes: Sequence[Mistake] = (),
    lesson: int | None = None,
    **more: Any,
) -> Callable[[F], F]:
    """Define an exercise. The decorated function is its solution, and gives it its name.

    >>> @exercise(cases=[(n,) for n in range(100)], hints=["Multiply by 2."])
    ... def my_double(n):
    ...     return 2 * n
    >>> check(lambda n: n + 2, name="my_double").case
    (0,)

    `cases` are tuples of arguments, or a function that makes them. Put the smallest first,
    because a card shows the first that fails. `more` sets the optional fields of
    FunctionExercise, such as `explanation` and `draw`.
    """
    # With no brackets after @exercise, the solution itself arrives in `undecorated`.
    if undecorated or more.keys() - _OPTIONS or cases is None:
        example = '@exercise(cases=[(1,), (2,)], hints=["..."])'
        raise PuzzleError("Above the solution, write a line like {example}", example=example)
    if starter is not None:
        require_function(starter, "starter")
    mistakes = as_list(mistakes, "mistakes")
    if not all(isinstance(each, Mistake) for each in mistakes):
        raise PuzzleError('Write each mistake as Mistake("id", "name", "advice", function).')

    hints = [hints] if isinstance(hints, str) else list(map(str, as_list(hints, "hints")))

    def define(solution: F) -> F:
        defined = definitions.FunctionExercise(
            **_identity(solution, lesson),
            hints=hints,
            mistakes=mistakes,
            right=frozen(solution),
            given_cases=definitions.fresh(cases) if isinstance(cases, list) else cases,
            given_starter=starter,
            **more,
        )
        if not callable(cases):
            defined.cases  # noqa: B018 (reading them reports a wrong case now, to the teacher)
        EXERCISES[defined.name] = defined
        return solution

    return define


def value_exercise(**more: Any) -> Callable[[F], F]:
    """Define an exercise that asks for a value. The decorated function gives a value's Verdict."""

    def define(mark: F) -> F:
        EXERCISES[mark.__name__] = definitions.ValueExercise(
            **_identity(mark, None), mark=mark, **more
        )
        return mark

    return define


def _identity(function: Function, lesson: int | None) -> dict[str, Any]:
    title = inspect.getdoc(function)
    kits_lesson = lesson_of(function.__module__ or "")
    if kits_lesson:  # each of the kit's exercises is a file, and its docstring is the title
        lesson = kits_lesson
        title = title or import_module(function.__module__).__doc__
    return {
        "name": function.__name__,
        "title": (title or "").partition("\n")[0].removesuffix("."),
        "lesson": None if lesson is None else whole_number(lesson, "lesson"),
    }


def lesson_of(module: str) -> int | None:
    """The number in the folder's name, for a module of the kit's exercises."""
    folder = re.match(r"puzzles\.exercises\.lesson_(\d+)", module)
    return int(folder[1]) if folder else None
