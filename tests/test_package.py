"""Promises about the package as a whole."""

import ast
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

import puzzles

PACKAGE = Path(puzzles.__file__).parent
# Each row imports only from the rows below it. "" is `puzzles` itself, which gathers the rules.
ROWS = [
    {"__main__"},
    {"cli"},
    {"classroom", "handouts"},
    {"exercises"},
    {"practice"},
    {"widgets"},
    {"figures"},
    {""},
    {"guessing", "sliding"},
    {"guard"},
    {"chance", "files"},
    {"errors"},
    {"language"},
]
DEPTH = {part: depth for depth, row in enumerate(ROWS) for part in row}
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


def part_of(module):
    return f"{module}.".split(".")[1]


def test_importing_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); from puzzles import *;"
        "print({name.split('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"{'puzzles'}"


def test_imports_run_one_way():
    for module in MODULES:
        own = part_of(module)
        for used in map(part_of, imported_by(module)):
            assert used == own or DEPTH[used] > DEPTH[own], (module, used)


def test_no_modules_import_each_other():
    TopologicalSorter({module: imported_by(module) for module in MODULES}).prepare()


def test_an_unknown_language_is_refused():
    with pytest.raises(puzzles.PuzzleError, match='"fr"'):
        puzzles.set_language("fr")
