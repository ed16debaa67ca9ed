"""Promises about the package as a whole."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import puzzles

PACKAGE = Path(puzzles.__file__).parent
LAYERS = [{"cli"}, {"handouts", "practice"}, {"widgets"}, {"figures"}, {"guessing", "sliding"}]
DEPTH = {part: depth for depth, layer in enumerate(LAYERS) for part in layer}


def test_importing_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); from puzzles import *;"
        "print({name.split('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"{'puzzles'}"


def test_imports_run_one_way():
    for part in DEPTH:
        for path in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]:
            for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
                if isinstance(node, ast.ImportFrom) and node.module.startswith("puzzles."):
                    used = node.module.split(".")[1]
                    assert used == part or DEPTH.get(used, len(LAYERS)) > DEPTH[part], path


def test_an_unknown_language_is_refused():
    with pytest.raises(puzzles.PuzzleError, match='"fr"'):
        puzzles.set_language("fr")
