"""Promises about the package as a whole. Its layers are in pyproject.toml, for import-linter."""

import ast
import re
import subprocess
import sys
import tomllib
from collections import Counter
from importlib.metadata import packages_distributions, version
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import puzzles

PACKAGE = Path(puzzles.__file__).parent
NEEDED_WITHOUT_AN_IMPORT = {
    "ipykernel",
    "jupyter-offlinenotebook",
    "jupyterlab-language-pack-ja-jp",
    "matplotlib-fontja",
}
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def test_importing_loads_only_the_standard_library():
    program = (
        "import sys; before = set(sys.modules); from puzzles import *;"
        "print({name.split('.')[0] for name in set(sys.modules) - before}"
        " - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"{'puzzles'}"


def test_a_set_up_cell_does_not_wait_for_matplotlib_or_numpy():
    program = "import sys, puzzles.figures, puzzles.practice, puzzles.widgets;"
    program += "print({'matplotlib', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"set()"


def test_a_learner_gets_the_versions_of_jupyter_that_the_tests_ran_on(pytestconfig):
    settings = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text(encoding="utf-8"))
    pins = map(Requirement, settings["tool"]["uv"]["constraint-dependencies"])
    held = {pin.name: str(pin.specifier) for pin in pins}
    assert held == {name: f"=={version(name)}" for name in held}
    for needed in map(Requirement, settings["project"]["dependencies"]):
        if re.search("jupyter|ipy|widget|traitlets", needed.name):
            assert canonicalize_name(needed.name) in held
            assert "<" in {rule.operator for rule in needed.specifier}


def test_lab_starts_without_the_private_name_that_saves_time():
    program = "import jupyterlab.labapp, jupyterlab.commands as c; del c.YARN_DEFAULT_REGISTRY;"
    program += "from puzzles.classroom.lab import split_folder; print(split_folder(['a']))"
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"('a', [])"


def test_the_dependencies_are_just_what_the_package_imports(pytestconfig):
    imported = set()
    for path in MODULES.values():
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name.partition(".")[0] for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                imported.add(node.module.partition(".")[0])
    providers, libraries = (
        packages_distributions(),
        imported - sys.stdlib_module_names - {"puzzles"},
    )
    used = {canonicalize_name(providers[name][0]) for name in libraries}
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text(encoding="utf-8"))
    declared = {canonicalize_name(Requirement(r).name) for r in project["project"]["dependencies"]}
    assert declared == used | NEEDED_WITHOUT_AN_IMPORT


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
