"""The kit works away from its checkout: installed from a wheel, and from a git URL."""

import shutil
import sys
from zipfile import ZipFile

import pytest

from tests.environments import (
    CHECKOUT,
    UV,
    copy_of_checkout,
    lesson_names,
    new_environment,
    run,
    run_lesson,
)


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
    assert all(name.startswith("puzzles/") for name in packed)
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
