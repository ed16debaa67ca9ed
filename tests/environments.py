"""Clean Python environments outside the checkout, for testing how the kit installs."""

import os
import shutil
import subprocess
from pathlib import Path

import nbformat
from uv import find_uv_bin

from tests.refresh_notebooks import all_notebooks

CHECKOUT = Path(__file__).parents[1]
UV = find_uv_bin()


def run(*command, cwd, **more_variables):
    """Run a command that knows nothing of the tests' own environment, and return what it prints."""
    inherited = ("VIRTUAL_ENV", "PYTHONPATH", "JUPYTER_PATH")
    variables = {name: value for name, value in os.environ.items() if name not in inherited}
    variables |= {"JUPYTER_PREFER_ENV_PATH": "1", "PYTHONUTF8": "1"} | more_variables
    done = subprocess.run(
        command, cwd=cwd, env=variables, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_of_checkout(folder, *more):
    """The project as it stands now, with any changes that are not committed yet."""
    folder.mkdir(parents=True)
    for name in ("pyproject.toml", "README.md", ".gitignore", ".gitattributes"):
        shutil.copy(CHECKOUT / name, folder)
    for name in ("puzzles", "notebooks", "binder", *more):
        shutil.copytree(
            CHECKOUT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__")
        )
    return folder


def new_environment(folder, python, *options):
    """Make an empty environment, and return the folder that holds its programs."""
    run(UV, "venv", "--python", python, *options, folder, cwd=folder.parent)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def lesson_names(folder):
    """Every lesson under a folder, in both editions."""
    return sorted(path.relative_to(folder).as_posix() for path in all_notebooks(folder))


def run_lesson(programs, lesson):
    """Run every cell with an environment's own Jupyter. Return where the kernel found the kit."""
    notebook = nbformat.read(lesson, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("import puzzles; print(puzzles.__file__)"))
    nbformat.write(notebook, lesson)
    run(programs / "jupyter-execute", "--inplace", "--timeout=300", lesson, cwd=lesson.parent)
    return Path(nbformat.read(lesson, as_version=4).cells[-1].outputs[0].text.strip())
