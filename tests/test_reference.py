"""The learners' reference: its examples are true, and it covers the Python of the lessons."""

import ast
import builtins
import re

import ipywidgets
import pytest

from puzzles import Board, Dice, Solution
from puzzles.exercises.catalogue import all_exercises
from tests.practice.cells import run_cell
from tests.refresh_notebooks import NOTEBOOKS, read

ENGLISH, JAPANESE = NOTEBOOKS / "reference.md", NOTEBOOKS / "ja" / "reference.md"
EXAMPLE = re.compile(r"```python\n(.*?)\n```(?:\n\n(?:Result: |結果：)([^\n]*))?", re.DOTALL)

both_pages = pytest.mark.parametrize("page", [ENGLISH, JAPANESE], ids=["en", "ja"])


def examples(page):
    """Each example's code, and the lines that the page says it shows."""
    found = []
    for code, result in EXAMPLE.findall(page.read_text(encoding="utf-8")):
        lines = re.findall("`(.*?)`", result)
        if re.search("` is now `|`が`", result):  # it changes something, so look at that
            code += f"\n{lines.pop(0)}"
        found.append((code, lines))
    return found


def terms(page):
    """Each term, its name in the other language, and its lesson."""
    row = r"^\| (.+?) \| (.+?) \| .+ \| (\d) \|$"
    return re.findall(row, page.read_text(encoding="utf-8"), re.MULTILINE)


@pytest.mark.parametrize(("code", "lines"), examples(ENGLISH))
def test_an_example_runs_alone_and_shows_what_the_page_says(code, lines, capsys):
    try:
        value = run_cell(code, {"input": lambda _: "051"})
    except ValueError as error:
        assert lines == [f"ValueError: {error}"]
        return
    if lines:
        printed = capsys.readouterr().out.splitlines()
        assert printed + ([] if value is None else [repr(value)]) == lines
    else:  # a picture, a board or a card
        assert {"_repr_mimebundle_", "_ipython_display_"} & {*dir(value)}
        ipywidgets.Widget.close_all()


def test_the_two_pages_have_the_same_examples_and_terms():
    assert examples(ENGLISH) == examples(JAPANESE)
    assert terms(ENGLISH) == [(english, term, n) for term, english, n in terms(JAPANESE)]


@both_pages
def test_links_lead_somewhere(page):
    for target in re.findall(r"\]\((.+?)\)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target


def code_that_learners_read():
    yield from (exercise.solution for exercise in all_exercises().values())
    for path in NOTEBOOKS.glob("*.ipynb"):
        for cell in read(path).cells:
            if cell.cell_type != "code":
                yield from (code for code, _ in EXAMPLE.findall(cell.source))
            elif cell.source.startswith("show_source("):
                yield cell.outputs[0].data["text/plain"]
            else:
                yield cell.source


def python_in(sources):
    """The kinds of syntax, the built-in functions, the methods and the modules in some code."""
    found = set()
    for node in (node for source in sources for node in ast.walk(ast.parse(source))):
        found.add(type(node).__name__)
        if isinstance(node, ast.Name) and node.id != "_" and hasattr(builtins, node.id):
            found.add(node.id)
        elif isinstance(node, ast.Attribute):
            found.add(node.attr)
        elif isinstance(node, ast.Import) or (
            isinstance(node, ast.ImportFrom) and not node.module.startswith("puzzles")
        ):
            found.update(alias.name for alias in node.names)
    return found


def test_it_shows_all_the_python_that_the_lessons_use():
    the_kits = {*dir(Board.solved()), *dir(Dice), *dir(Solution)} - {*dir(list), *dir(tuple)}
    shown = python_in(code for code, _ in examples(ENGLISH))
    assert python_in(code_that_learners_read()) - the_kits - shown == set()
