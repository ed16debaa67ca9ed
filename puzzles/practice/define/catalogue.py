"""Every exercise and prediction by name: the kit's own, from their folder, and a teacher's."""

import pkgutil
import re
from difflib import get_close_matches
from functools import cache
from importlib import import_module

from puzzles.errors import PuzzleError, quoted
from puzzles.language import tr
from puzzles.practice.define.definitions import Exercise, Prediction

_defined: dict[str, Exercise] = {}
_predictions: dict[str, Prediction] = {}


def add(exercise: Exercise) -> None:
    _defined[exercise.name] = exercise


def all_exercises() -> dict[str, Exercise]:
    """By name, in the order of the lessons. Those of no lesson come last."""
    _import_the_kits_own()
    order = sorted(_defined.values(), key=lambda e: (e.lesson is None, e.lesson, e.number or 1e9))
    return {exercise.name: exercise for exercise in order}


def all_predictions() -> dict[str, Prediction]:
    _import_the_kits_own()
    return _predictions


def lesson_of(module: str) -> int | None:
    folder = re.match(r"puzzles\.exercises\.lesson_(\d+)", module)
    return int(folder[1]) if folder else None


@cache
def _import_the_kits_own() -> None:
    teachers, folder = dict(_defined), import_module("puzzles.exercises")
    for module in pkgutil.walk_packages(folder.__path__, f"{folder.__name__}."):
        for each in getattr(import_module(module.name), "PREDICTIONS", ()):
            _predictions[each.name] = each._replace(lesson=lesson_of(module.name) or 0)
    _defined.update(teachers)


def find_exercise(name: object) -> Exercise:
    """The exercise with this name, or with this function's name."""
    name, known = getattr(name, "__name__", name), all_exercises()
    if not isinstance(name, str):
        message = tr(
            '{value} is not the name of an exercise. Give a name in quotes, like "my_tens".'
        )
        raise PuzzleError(message.format(value=quoted(name)))
    if name in known:
        return known[name]
    if close := get_close_matches(name[:100].lower(), known, n=1):
        message = tr('There is no exercise called {name}. Did you mean "{close}"?')
        raise PuzzleError(message.format(name=quoted(name), close=close[0]))
    message = tr(
        "There is no exercise called {name}. Keep the name that the lesson gave, "
        'or say which exercise it is, like check(my_function, name="my_tens").'
    )
    raise PuzzleError(message.format(name=quoted(name)))
