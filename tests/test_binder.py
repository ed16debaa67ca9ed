"""As much of Binder as can be tested without Docker. The image itself is not built."""

import os
import re
import shutil
import sys
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.browser.lab import running_lab
from tests.environments import (
    CHECKOUT,
    UV,
    copy_of_checkout,
    lesson_names,
    new_environment,
    run,
    run_lesson,
)

BINDER = CHECKOUT / "binder"
PYTHON = (BINDER / "runtime.txt").read_text(encoding="utf-8").strip().removeprefix("python-")
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))

not_on_windows = pytest.mark.skipif(os.name == "nt", reason="Binder's tools need bash.")


def pins():
    lines = (BINDER / "requirements.txt").read_text(encoding="utf-8").splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


@pytest.mark.parametrize("name", ["runtime.txt", "requirements.txt", "postBuild"])
def test_files_are_plain_ascii_and_name_no_address(name):
    content = (BINDER / name).read_bytes()
    assert content.isascii()
    assert not re.search(rb"\r|://", content)


def test_every_requirement_is_one_exact_version():
    assert {tuple(rule.operator for rule in pin.specifier) for pin in pins()} == {("==",)}


@pytest.mark.parametrize(
    "wanted", [*PROJECT["project"]["dependencies"], *PROJECT["dependency-groups"]["binder"]]
)
def test_the_pins_agree_with_pyproject(wanted):
    wanted = Requirement(wanted)
    pinned = [pin for pin in pins() if pin.name == canonicalize_name(wanted.name)]
    assert pinned, "Renew binder/requirements.txt, as its first lines say."
    assert all(rule.version in wanted.specifier for pin in pinned for rule in pin.specifier)


def test_binder_has_the_versions_of_jupyter_that_a_laptop_has():
    held = map(Requirement, PROJECT["tool"]["uv"]["constraint-dependencies"])
    on_binder = {pin.name: pin.specifier for pin in pins()}
    assert [pin.name for pin in held if on_binder[pin.name] != pin.specifier] == []


@not_on_windows
@pytest.mark.parametrize("has_own", [True, False])
def test_learners_get_our_lessons_if_the_fork_commits_it(tmp_path, has_own):
    shutil.copy(CHECKOUT / ".gitignore", tmp_path)
    run("git", "init", cwd=tmp_path)
    if has_own:
        (ours := tmp_path / "our-lessons").mkdir()
        shutil.copy(CHECKOUT / "notebooks/01_digits.ipynb", ours / "week_1.ipynb")
        for name in ("our_exercises.py", "marks.csv", "class.html", ".0123.record.jsonl"):
            (ours / name).touch()
        added = run("git", "add", "--dry-run", "our-lessons", cwd=tmp_path)
        assert re.findall("/(.*)'", added) == ["our_exercises.py", "week_1.ipynb"]
    copying = (BINDER / "postBuild").read_text(encoding="utf-8").split("\n\n")[-1]
    path = f"PATH={os.path.dirname(sys.executable)}{os.pathsep}{os.environ['PATH']}"
    run("env", path, f"HOME={tmp_path}", "bash", "-e", "-c", copying, cwd=tmp_path)
    assert (tmp_path / "learner/my-lessons/week_1.ipynb").exists() == has_own
    assert (tmp_path / "learner/my-lessons/01_digits.ipynb").exists() != has_own


@pytest.mark.slow
@not_on_windows
def test_repo2docker_accepts_the_folder(tmp_path):
    project = copy_of_checkout(tmp_path / "project")
    user = ["--user-id=1000", "--user-name=learner"]  # it refuses to build an image for root
    recipe = run(sys.executable, "-m", "repo2docker", "--no-build", *user, ".", cwd=project)
    assert f"environment.py-{PYTHON}-" in recipe.replace("-2e", ".").replace("-2d", "-")  # escaped
    assert re.search(r"pip install .*binder/requirements\.txt", recipe)
    assert "RUN ./binder/postBuild" in recipe


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """A stand-in for Binder's image: its Python, the pins and nothing else, then postBuild."""
    top = tmp_path_factory.mktemp("binder")
    home = copy_of_checkout(top / "home")
    programs = new_environment(top / "env", PYTHON, "--seed")
    pinned = ["--no-deps", "--requirements", "binder/requirements.txt"]
    run(UV, "pip", "install", "--python", programs / "python", *pinned, cwd=home)
    path = f"PATH={programs}{os.pathsep}{os.environ['PATH']}"
    run("env", path, f"HOME={home}", "bash", "binder/postBuild", cwd=home)
    return programs, home


@pytest.mark.slow
@not_on_windows
def test_the_pins_are_complete_and_fit_together(image):
    programs, home = image
    assert "No broken requirements" in run(programs / "python", "-m", "pip", "check", cwd=home)
    assert run(programs / "python", "--version", cwd=home).startswith(f"Python {PYTHON}.")


@pytest.mark.slow
@not_on_windows
def test_the_server_is_set_up_as_for_puzzles_lab(image):
    programs, home = image
    program = (
        "from jupyter_server.serverapp import ServerApp; app = ServerApp();"
        "app.load_config_file(); print(app.contents_manager_class.__name__)"
    )
    started = run("env", f"HOME={home}", programs / "python", "-c", program, cwd=home)
    assert started.strip() == "LessonContents"


@pytest.mark.slow
@not_on_windows
def test_a_launch_opens_lesson_00_and_shows_only_the_lessons(image):
    programs, home = image
    command = [
        shutil.which("env"),
        f"HOME={home}",
        f"JUPYTER_CONFIG_DIR={home}/.jupyter",
        programs / "jupyter-lab",
    ]
    mybinders = ["--ServerApp.tornado_settings={'headers': {}}"]  # they replace the kit's
    with running_lab(home, command=command, options=mybinders, is_root=False) as lab:
        assert [file["name"] for file in lab.request("GET", "api/contents")["content"]] == [
            "my-lessons"
        ]
        assert lab.request("GET", "api/contents/my-lessons/ja/00_start_here.ipynb")["content"]
        with lab.respond("GET", "") as page:
            assert page.url.partition("?")[0].endswith("/lab/tree/my-lessons/00_start_here.ipynb")
            assert b'"buildCheck": false' in page.read()
        news = lab.request("GET", "lab/api/settings/@jupyterlab/apputils-extension:notification")
        assert news["schema"]["properties"]["fetchNews"]["default"] == "false"


@pytest.mark.slow
@not_on_windows
def test_the_lessons_start_cleared_and_run(image):
    programs, home = image
    for name in lesson_names(CHECKOUT / "notebooks"):
        assert '"output_type"' not in (home / "learner/my-lessons" / name).read_text(
            encoding="utf-8"
        )
    # nbval runs them all. These two use every dependency, and the Japanese font.
    for name in ("05_code_breaking.ipynb", "ja/03_parity.ipynb"):
        assert run_lesson(programs, home / "learner/my-lessons" / name).is_relative_to(
            programs.parent
        )
