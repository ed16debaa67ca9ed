"""The kit installs: by the README's commands with no compiler, from a wheel, and from a git URL."""

import json
import re
import shutil
import sys
import tomllib
from pathlib import Path
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement

from tests.environments import (
    CHECKOUT,
    UV,
    copy_of_checkout,
    lesson_names,
    new_environment,
    run,
    run_lesson,
)

pytestmark = pytest.mark.slow

ARM_WINDOWS = "aarch64-pc-windows-msvc"
SYSTEMS = [
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    ARM_WINDOWS,
    "x86_64-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
]
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]
THIS_PYTHON = f"{sys.version_info.major}.{sys.version_info.minor}"


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    """A checkout that someone has used: it holds checkpoints and a learner's copies."""
    folder = copy_of_checkout(tmp_path_factory.mktemp("install") / "project")
    for name in ("notebooks/.ipynb_checkpoints", "puzzles/.ipynb_checkpoints", "my-lessons"):
        (folder / name).mkdir(exist_ok=True)
        (folder / name / "stray.ipynb").write_text("{}", encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def wheel(project):
    run(UV, "build", "--python", sys.executable, cwd=project)
    return next((project / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def git_url(project):
    if shutil.which("git") is None:
        pytest.skip("Installing from a git URL needs git on PATH.")
    settings = ["-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for words in (["init"], ["add", "."], ["commit", "--no-verify", "--message", "The kit"]):
        run("git", *settings, *words, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.fixture(scope="module")
def locked(project):
    """With the versions that a first `uv run` chooses. Under --no-build, it might choose others."""
    run(UV, "lock", "--python", sys.executable, cwd=project)
    return project


def options_for(command):
    """What the README writes between `uv run` and a command, which is the same each time."""
    readme = (CHECKOUT / "README.md").read_text(encoding="utf-8")
    (options,) = set(re.findall(rf"uv run ([-\w ]*){command}", readme))
    return options.split()


def dry_run(locked, command, system):
    """The packages that the README's command would install there. It fails if one has no wheel."""
    options = [*options_for(command), "--frozen", "--python-platform", system]
    options += ["--python", sys.executable, "--output-format=json"]
    plan = run(UV, "sync", "--dry-run", "--no-build", *options, cwd=locked)
    return {change["name"] for change in json.loads(plan)["sync"]["changes"]}


def skip_if_impossible(system, python):
    if (system, python) == (ARM_WINDOWS, "3.11"):
        pytest.skip("PyYAML has wheels for ARM Windows only from Python 3.12.")


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("command", ["puzzles lab", "puzzles site", "pytest"])
def test_a_command_of_the_readme_needs_no_compiler(locked, command, system):
    skip_if_impossible(system, THIS_PYTHON)
    assert "jupyterlab" in dry_run(locked, command, system)


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.parametrize("python", PYTHONS)
def test_the_learners_command_needs_no_compiler_on_any_python(locked, python, system, tmp_path):
    """`uv sync` would need that Python to be installed, so its pins go to `uv pip`."""
    skip_if_impossible(system, python)
    pins = tmp_path / "pins.txt"
    options = [*options_for("puzzles lab"), "--frozen", "--no-emit-project"]
    run(UV, "export", *options, "--output-file", pins, cwd=locked)
    options = ["--python", sys.executable, "--python-version", python, "--python-platform", system]
    options += ["--target", "empty", "--requirements", pins]
    run(UV, "pip", "install", "--dry-run", "--no-build", "--no-deps", *options, cwd=tmp_path)


def test_the_learners_command_leaves_out_the_developers_tools(locked):
    settings = tomllib.loads((locked / "pyproject.toml").read_text(encoding="utf-8"))
    tools = {Requirement(each).name for each in settings["dependency-groups"]["dev"]}
    installed = dry_run(locked, "puzzles lab", "x86_64-unknown-linux-gnu")
    # The kit itself, and what JupyterLab or matplotlib needs too.
    shared = {"puzzle-lessons", "babel", "nbclient", "nbformat", "packaging", "pillow"}
    assert installed & tools <= shared


def test_the_wheel_holds_the_whole_kit_and_nothing_stray(project, wheel):
    with ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    needed = {f"puzzles/notebooks/{name}" for name in lesson_names(project / "notebooks")}
    for kind in ("*.py", "*.css", "*.js", "*.mo", "*.toml", "py.typed"):
        found = {
            path.relative_to(project).as_posix() for path in project.glob(f"puzzles/**/{kind}")
        }
        assert found, kind
        needed |= found
    assert needed <= packed
    shared = {
        name.partition(".data/data/")[2] for name in packed if not name.startswith("puzzles/")
    }
    extension, folder = (
        "puzzles/classroom/extension/",
        "share/jupyter/labextensions/puzzle-lessons/",
    )
    assert shared == {name.replace(extension, folder) for name in packed if extension in name}
    assert [name for name in packed if "stray" in name or "checkpoint" in name] == []


@pytest.mark.parametrize(
    ("source", "lesson"), [("wheel", "00_start_here.ipynb"), ("git_url", "01_digits.ipynb")]
)
def test_a_clean_install_runs_a_lesson_and_writes_a_handout(request, tmp_path, source, lesson):
    programs = new_environment(tmp_path / "env", sys.executable)
    run(UV, "pip", "install", "--python", "env", request.getfixturevalue(source), cwd=tmp_path)

    run(programs / "puzzles", "copy", cwd=tmp_path)
    assert lesson_names(tmp_path / "my-lessons") == lesson_names(CHECKOUT / "notebooks")
    assert run_lesson(programs, tmp_path / "my-lessons" / lesson).is_relative_to(tmp_path / "env")

    run(programs / "puzzles", "handout", "03", "--lang", "ja", "--seed", "1", cwd=tmp_path)
    assert (tmp_path / "handout-03-seed-1-ja-a4.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(
    not Path("/usr/share/i18n/charmaps").is_dir(), reason="It needs Linux's locales."
)
@pytest.mark.parametrize(
    ("locale", "folder"),
    [("ja_JP.SHIFT_JIS", "OneDrive - 学校/デスクトップ"), ("fr_FR.CP1252", "Zoé")],
)
def test_the_readmes_commands_work_in_a_folder_that_is_not_ascii(tmp_path, locale, folder):
    """Windows reads a .pth file in its code page. A Linux locale does the same."""
    language, code_page = locale.split(".")
    making = ["--no-warnings=ascii", "-i", language, "-f", code_page]
    run("localedef", *making, tmp_path / locale, cwd=tmp_path)
    kit = copy_of_checkout(tmp_path / folder / "kit", "tests")
    there = {"LOCPATH": str(tmp_path), "LC_ALL": locale, "PYTHONUTF8": "0", "cwd": kit}
    uv_run = [UV, "run", "--python", sys.executable]
    run(*uv_run, *options_for("puzzles lab"), "puzzles", "copy", **there)
    assert (kit / "my-lessons" / "00_start_here.ipynb").is_file()

    (kit / "puzzles" / "news.py").write_text("UPDATED = True", encoding="utf-8")
    program = "import locale, puzzles.news as n; print(locale.getencoding(), n.UPDATED)"
    assert run(kit / ".venv/bin/python", "-Pc", program, **there).split() == [code_page, "True"]

    shutil.rmtree(kit / ".venv")  # under such a locale, uv garbles the path of one that exists
    lesson = "notebooks/00_start_here.ipynb"
    assert " passed" in run(*uv_run, *options_for("pytest"), "pytest", "-n0", lesson, **there)
