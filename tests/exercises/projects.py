"""Working through lesson 7 or 8 as a learner would, with no kernel."""

from functools import cache

from puzzles.exercises.catalogue import all_exercises
from tests.practice.cells import run_cell
from tests.refresh_notebooks import NOTEBOOKS, learners_copy

GAME, PUZZLE = "07_build_the_game.ipynb", "08_build_the_puzzle.ipynb"


@cache
def starter_of(exercise):
    """The def that its lesson gives the learner."""
    cells = learners_copy(next(NOTEBOOKS.glob(f"{exercise.lesson:02}_*.ipynb"))).cells
    source = next(each.source for each in cells if f"\ncheck({exercise.name})" in each.source)
    return source[source.index(f"def {exercise.name}(") :].partition("\ncheck(")[0].strip()


def work_through(notebook, answer=lambda exercise: exercise.solution, goes_on="hits < 3"):
    """Run the lesson's defs, with `answer` in place of each exercise. Return its variables.

    `goes_on` fills the `while` line of lesson 7's `play`.
    """
    names, exercises = {"__name__": "__main__"}, all_exercises()
    for cell in learners_copy(NOTEBOOKS / notebook).cells:
        if "setup" in cell.metadata.get("tags", []):
            run_cell(cell.source, names)
        elif cell.source.startswith("def "):
            name = cell.source[4:].partition("(")[0]
            given = cell.source.replace("while ...:", f"while {goes_on}:")
            run_cell(answer(exercises[name]) if f"check({name})" in given else given, names)
    return names
