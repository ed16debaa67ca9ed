"""Loading the kit's content, and finding it by name. A teacher's exercises are found too."""

import pkgutil
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from math import inf
from pathlib import Path
from types import ModuleType

from puzzles.checker.definitions import Exercise
from puzzles.checker.drills import KINDS, DrillKind
from puzzles.checker.questions import Prediction, WrittenQuestion
from puzzles.checker.registry import EXERCISES, lesson_of
from puzzles.inputs.errors import PuzzleError, quoted
from puzzles.language import tr


@cache
def _lessons_modules() -> list[ModuleType]:
    """Importing a module defines its exercise. A teacher's exercise of the same name is kept."""
    teachers = dict(EXERCISES)
    found = pkgutil.walk_packages([str(Path(__file__).parent)], f"{__package__}.")
    modules = [import_module(each.name) for each in found if lesson_of(each.name) is not None]
    EXERCISES.update(teachers)
    return modules


def all_exercises() -> dict[str, Exercise]:
    """By name, in the order of the lessons. Those of no lesson come last."""
    _lessons_modules()
    order = sorted(EXERCISES.values(), key=lambda each: inf if each.lesson is None else each.lesson)
    return {exercise.name: exercise for exercise in order}


@cache
def all_predictions() -> dict[str, Prediction]:
    return {
        prediction.name: prediction._replace(lesson=lesson_of(module.__name__))
        for module in _lessons_modules()
        for prediction in getattr(module, "PREDICTIONS", [])
    }


@cache
def all_questions() -> dict[str, WrittenQuestion]:
    return {
        question.id: question
        for module in _lessons_modules()
        for question in getattr(module, "WRITTEN_QUESTIONS", [])
    }


def all_kinds() -> dict[str, DrillKind]:
    _lessons_modules()
    return KINDS


def find_exercise(name: object) -> Exercise:
    """The exercise with this name, or with this function's name."""
    name, known = getattr(name, "__name__", name), all_exercises()
    if not isinstance(name, str):
        raise PuzzleError(
            '{value} is not the name of an exercise. Give a name in quotes, like "my_tens".',
            value=quoted(name),
        )
    if name in known:
        return known[name]
    if close := get_close_matches(name[:100].lower(), known, n=1):
        message = tr('There is no exercise called {name}. Did you mean "{close}"?')
        raise PuzzleError(message, name=quoted(name), close=close[0])
    raise PuzzleError(
        "There is no exercise called {name}. Keep the name that the lesson gave, "
        'or say which exercise it is, like check(my_function, name="my_tens").',
        name=quoted(name),
    )
