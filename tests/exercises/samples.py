"""Functions as learners write them, for the tests and the benchmark. None is one of the models."""

from importlib import import_module
from pathlib import Path

# (exercise, the mistake's name, function)
MISTAKES = [
    (exercise, mistake, function)
    for path in sorted(Path(__file__).parent.glob("wrong_*.py"))
    for exercise, mistakes in import_module(f"tests.exercises.{path.stem}").WRONG.items()
    for mistake, functions in mistakes.items()
    for function in functions
]
