"""Reasons to hand nothing out: a solved exercise, or two copies of a lesson. No code is run."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path

from puzzles.checker.definitions import FunctionExercise
from puzzles.classroom.handing_out.cleaning import cleaned
from puzzles.exercises.catalogue import all_exercises
from puzzles.guard.kernel import without_magics
from puzzles.guard.source import is_part_of, parsed
from puzzles.language import tr
from puzzles.notebook.cells import Cell, cells_in
from puzzles.notebook.outline import checked_in
from puzzles.notebook.saved import read_saved


def refusals(folder: Path, names: list[Path]) -> Iterator[str]:
    """A sentence for each reason. The names are those of the notebooks that would be copied."""
    cells = {name: cells_in(cleaned(folder / name).notebook) for name in names}
    for one, other in combinations(names, 2):
        if one.parent == other.parent and _are_copies(cells[one], cells[other]):
            text = tr(
                "{one} and {other} are two copies of one lesson. Move one out of the folder. "
                "If it is meant as a new lesson, paste its cells into a new notebook."
            )
            yield text.format(one=one, other=other)
    right_answers = _right_answers([folder / name for name in names])
    for name in names:
        for exercise in _solved_in(cells[name], right_answers):
            text = tr(
                "{name}: {exercise} is solved in a cell that learners would get. Leave only its "
                "starter for them. A cell with your own answer must have the tag `solution`."
            )
            yield text.format(name=name, exercise=exercise)


def _are_copies(one: list[Cell], other: list[Cell]) -> bool:
    """Do they share most of their cells? A cell keeps its id when its notebook is copied."""
    fewer, more = sorted(
        ({cell.id or cell.text for cell in each} for each in (one, other)), key=len
    )
    return 2 * len(fewer & more) > len(fewer)


def _right_answers(notebooks: list[Path]) -> dict[str, set[str]]:
    """By exercise: the code or the values that are known to pass."""
    answers = defaultdict(set)
    for name, exercise in all_exercises().items():
        if isinstance(exercise, FunctionExercise) and exercise.solution:
            answers[name].add(exercise.solution)
    for event in (event for path in notebooks for event in read_saved(path).record):
        if event.is_pass and event.text:
            answers[event.name].add(event.text)
    return answers


def _solved_in(cells: list[Cell], right_answers: dict[str, set[str]]) -> Iterator[str]:
    # A teacher who defines an exercise in the notebook has chosen to show its solution.
    code = [cell for cell in cells if cell.kind == "code" and "@exercise" not in cell.text]
    texts = [without_magics(cell.text) for cell in code]
    asked = (name for cell in code for name in [cell.exercise, *checked_in(cell)])
    for name in dict.fromkeys(asked):
        answers = right_answers.get(name, ())
        if any(_holds(text, name, answer) for text in texts for answer in answers):
            yield name


def _holds(code: str, name: str, answer: str) -> bool:
    """Does a cell's code give this answer to the exercise?"""
    match parsed(answer).body:
        case [ast.Expr(value)] if "check(" not in answer:
            return any(_may_be(given, value) for given in _values_given(code, name))
    return is_part_of(answer, code)


def _values_given(code: str, name: str) -> Iterator[ast.expr]:
    for node in ast.walk(parsed(code)):
        match node:
            case ast.Call(ast.Name("check_answer"), [ast.Constant(checked), value]):
                if checked == name:
                    yield value


def _may_be(given: ast.expr, passed: ast.expr) -> bool:
    """What a variable or a sum comes to cannot be known without running it, so that counts too."""
    if any(isinstance(node, ast.Constant) and node.value is ... for node in ast.walk(given)):
        return False
    try:
        return bool(ast.literal_eval(given) == ast.literal_eval(passed))
    except (ValueError, TypeError):
        return True
