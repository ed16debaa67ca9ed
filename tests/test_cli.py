"""The `puzzles` command, as a teacher or a learner types it."""

import os
import re
import subprocess
import sys
import tomllib

import pytest

from puzzles.classroom import lab
from puzzles.classroom.cli import main


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def launches(monkeypatch):
    """What JupyterLab would be started with. The browser tests start the real one."""
    calls = []
    monkeypatch.setattr(lab, "run_lab", lambda *arguments, **_: calls.append(arguments))
    return calls


@pytest.mark.parametrize(
    ("typed", "folder", "language", "options"),
    [
        ("", "my-lessons", "en", ""),
        ("mine", "mine", "en", ""),
        ("--lang ja mine", "mine", "ja", ""),
        ("--port 9000", "my-lessons", "en", "--port 9000"),
        ("--port 9000 mine --lang=ja", "mine", "ja", "--port 9000"),
        ("--port=9000 mine", "mine", "en", "--port=9000"),
        ("--no-browser mine", "mine", "en", "--no-browser"),
        ("-y --expose-app-in-browser 3", "3", "en", "-y --expose-app-in-browser"),
        ("mine --ServerApp.port 9000 --debug", "mine", "en", "--ServerApp.port 9000 --debug"),
        ("--log-level WARN", "my-lessons", "en", "--log-level WARN"),
    ],
)
def test_lab_tells_the_folder_from_the_options(
    tmp_path, launches, typed, folder, language, options
):
    assert main(["lab", *typed.split()]) == 0
    assert launches == [(tmp_path / folder, language, options.split())]
    assert (tmp_path / folder / "00_start_here.ipynb").is_file()


def test_the_language_may_come_before_the_command(tmp_path, launches, capsys):
    assert main(["--lang", "ja", "lab"]) == 0
    assert launches == [(tmp_path / "my-lessons", "ja", [])]
    assert main(["--lang=ja", "handout", "01", "--seed", "1"]) == 0
    assert (tmp_path / "handout-01-seed-1-ja-a4.pdf").is_file()


def test_lab_refuses_two_folders(tmp_path, launches, capsys):
    assert main(["lab", "my", "work"]) == 1
    assert '"my" and "work" are two folders' in capsys.readouterr().err
    assert launches == list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("--lesson 42", 'no lesson "42"'), ("--present 02", "write --lesson 02")],
)
def test_lab_refuses_a_lesson_that_it_cannot_find(tmp_path, launches, capsys, typed, cause):
    assert main(["lab", *typed.split()]) == 1
    assert cause in capsys.readouterr().err
    assert launches == list(tmp_path.iterdir()) == []


def test_a_presented_copy_is_thrown_away(tmp_path, monkeypatch):
    shown = []

    def launch(folder, *_, lesson, present):
        assert present and (folder / lesson).is_file()
        shown.append(folder / lesson)

    monkeypatch.setattr(lab, "run_lab", launch)
    assert main(["lab", "--present", "--lesson", "3", "--lang", "ja"]) == 0
    assert shown[0].parts[-2:] == ("ja", "03_parity.ipynb")
    assert not shown[0].exists() and list(tmp_path.iterdir()) == []


def test_lab_does_not_start_on_a_file(tmp_path, launches, capsys):
    (tmp_path / "notes").touch()
    assert main(["lab", "notes"]) == 1
    assert "notes is a file" in capsys.readouterr().err
    assert launches == []


def test_ctrl_c_while_starting_leaves_no_traceback(monkeypatch):
    def interrupted(*_, **__):
        raise KeyboardInterrupt

    monkeypatch.setattr(lab, "run_lab", interrupted)
    assert main(["lab"]) == 130


def test_copy_says_what_it_did_and_where_to_begin(tmp_path, capsys):
    assert main(["copy"]) == 0
    count = len(list(tmp_path.rglob("*.ipynb")))
    said = capsys.readouterr().out
    assert f"Copied: {count}. Already there, and left alone: 0." in said
    assert str(tmp_path / "my-lessons" / "00_start_here.ipynb") in said
    assert main(["copy"]) == 0
    assert f"Copied: 0. Already there, and left alone: {count}." in capsys.readouterr().out


def test_following_the_advice_brings_a_new_lesson_and_keeps_the_old_copy(tmp_path, capsys):
    old = tmp_path / "my-lessons" / "02_judging.ipynb"
    old.parent.mkdir()
    work = '{"metadata": {}, "cells": [{"source": "mine"}]}'
    old.write_text(work, encoding="utf-8")
    main(["copy"])
    said = capsys.readouterr().out
    assert re.search(r"older than the kit's lessons.*\n +02_judging.ipynb\nGo on working", said)
    assert "move it out of this folder" in said and "hand in only the new one" in said
    renamed = old.rename(tmp_path / old.name)
    main(["copy"])
    assert "older" not in capsys.readouterr().out
    assert old.is_file() and renamed.read_text(encoding="utf-8") == work


def test_handout_names_a_seed_that_repeats_it(tmp_path, capsys):
    assert main(["handout", "01", "--paper", "Letter"]) == 0
    said = capsys.readouterr().out
    seed = re.search(r"--seed (\d+)", said)[1]
    names = {f"{kind}-01-seed-{seed}-en-letter.pdf" for kind in ("handout", "answers")}
    assert set(re.findall(r"\S+\.pdf", said)) == names
    assert main(["handout", "1", "--paper", "letter", "--seed", seed]) == 0
    assert {path.name for path in tmp_path.iterdir()} == names


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("handout", "LESSON"),
        ("handout 01 --seed seven", "seven"),
        ("handout 01 --colour", "--colour"),
        ("copy one two", "two"),
        ("lab --lang fr", "fr"),
        ("play", "play"),
    ],
)
def test_a_mistyped_command_is_explained(tmp_path, capsys, typed, cause):
    with pytest.raises(SystemExit, match="2"):
        main(typed.split())
    assert cause in capsys.readouterr().err.splitlines()[-1]
    assert list(tmp_path.iterdir()) == []


def test_no_command_lists_them(capsys):
    assert main([]) == 0
    assert {"lab", "copy", "handout"} <= set(capsys.readouterr().out.split())


def run_in_console(encoding, *words):
    environment = os.environ | {"PYTHONIOENCODING": f"{encoding}:strict"}
    command = [sys.executable, "-m", "puzzles", *words]
    return subprocess.run(command, env=environment, capture_output=True, encoding=encoding)


@pytest.mark.parametrize("encoding", ["cp932", "ascii"])
def test_a_console_that_lacks_some_characters(tmp_path, encoding):
    folder = "授業 ✓"
    done = run_in_console(encoding, "copy", folder, "--lang", "ja")
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / folder / "00_start_here.ipynb").is_file()
    assert r"\u2713" in done.stdout
    assert ("授業" in done.stdout) == (encoding == "cp932")


def test_the_version_is_the_projects(pytestconfig, capsys):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text(encoding="utf-8"))
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"puzzles {project['project']['version']}\n"


@pytest.mark.parametrize("typed", ["", "lab", "copy", "handout"])
def test_japanese_help_suits_a_cp932_console(typed):
    done = run_in_console("cp932", *typed.split(), "--lang=ja", "--help")
    assert (done.returncode, done.stderr) == (0, "")
    assert "\\u" not in done.stdout
    assert re.search("[ぁ-ん]", done.stdout)


def test_errors_are_in_the_chosen_language(capsys):
    assert main(["handout", "09", "--lang", "ja"]) == 1
    assert re.search('"09".*ありません', capsys.readouterr().err)
