"""A pytest plugin that runs each docstring's example as a learner would, in an empty folder."""

from contextlib import chdir
from importlib import import_module
from unittest.mock import patch

import pytest

PUBLIC_MODULES = [
    "puzzles",
    "puzzles.figures",
    "puzzles.handouts",
    "puzzles.practice",
    "puzzles.widgets",
]


def public_names():
    modules = map(import_module, PUBLIC_MODULES)
    return {name: getattr(module, name) for module in modules for name in module.__all__}


@pytest.fixture(autouse=True)
def with_the_public_names(request):
    if not isinstance(request.node, pytest.DoctestItem):
        yield
        return
    names = public_names()
    variables = request.node.dtest.globs
    variables.update(names | variables)
    exercises = import_module("puzzles.checker.registry").EXERCISES
    exercises_now = import_module("puzzles.exercises.catalogue").all_exercises()
    with chdir(request.getfixturevalue("tmp_path")), patch.dict(exercises, exercises_now):
        yield
    names["set_language"]("en")
    import_module("puzzles.notebook.keeping").forget()
