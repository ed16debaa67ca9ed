"""Promises about the package as a whole."""

import ast
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import puzzles

PACKAGE = Path(puzzles.__file__).parent
# In each folder, a row imports only from the rows below it, and within a row nothing goes round.
ROWS = {
    "puzzles": [
        {"__main__"},
        {"classroom"},
        {"handouts"},
        {"exercises"},
        {"practice"},
        {"widgets"},
        {"figures"},
        {""},  # `puzzles` itself, which gathers the rules and the solvers
        {"solvers"},
        RULES := {"digits", "judging", "board", "parity", "dealing", "chance"},
        {"guard"},
        {"inputs"},
        {"language"},
    ],
    "puzzles.practice": [
        {""},
        {"checking", "drilling", "predicting", "programs", "summaries", "watching"},
        {"show"},
        {"repair"},
        {"evaluate"},
        {"define"},
        {"record"},
    ],
}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imported_by(module):
    """The kit's modules that this one imports, anywhere in its text."""
    names = set()
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, module
            inner = {f"{node.module}.{alias.name}" for alias in node.names}
            names |= {name if name in MODULES else node.module for name in inner}
    return names & set(MODULES)


def part_of(module, folder):
    """The file or folder, directly inside this folder, that holds the module."""
    return f"{module}.".removeprefix(f"{folder}.").split(".")[0]


def imports_between_parts(folder):
    inside = {module for module in MODULES if f"{module}.".startswith(f"{folder}.")}
    graph = {part_of(module, folder): set() for module in inside}
    for module in inside:
        own = part_of(module, folder)
        graph[own] |= {part_of(used, folder) for used in imported_by(module) & inside} - {own}
    return graph


def test_importing_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); from puzzles import *;"
        "print({name.split('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"{'puzzles'}"


@pytest.mark.parametrize("folder", ROWS)
def test_imports_run_down_the_rows(folder):
    depth = {part: depth for depth, row in enumerate(ROWS[folder]) for part in row}
    graph = imports_between_parts(folder)
    assert set(graph) == set(depth)
    for part, used in graph.items():
        assert all(depth[each] >= depth[part] for each in used), (part, used)


@pytest.mark.parametrize("folder", [m for m in MODULES if MODULES[m].name == "__init__.py"])
def test_no_files_or_folders_import_each_other(folder):
    TopologicalSorter(imports_between_parts(folder)).prepare()


def test_the_top_holds_only_the_rules():
    assert {path.stem for path in PACKAGE.glob("*.py")} == RULES | {"__init__", "__main__"}


def test_no_class_name_or_file_name_has_two_meanings():
    in_each_lesson = {"__init__", "questions", "shared"}
    names = Counter(path.stem for path in MODULES.values() if path.stem not in in_each_lesson)
    for path in MODULES.values():
        nodes = ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        names.update(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_an_unknown_language_is_refused():
    with pytest.raises(puzzles.PuzzleError, match='"fr"'):
        puzzles.set_language("fr")
