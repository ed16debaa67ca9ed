"""The record follows the notebook, and never goes to another that has its name."""

import json
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from puzzles.classroom.copies import copy_lessons
from puzzles.practice.record import keeping
from puzzles.practice.record.events import Record
from tests.practice.cells import run_cell

LESSON = "01_digits.ipynb"
SAMPLE = Path(__file__).parents[2] / "released" / "record_format_1.json"
TENS = "def my_tens(n):\n    return n // 10 % 10\ncheck(my_tens)"
HUNDREDS = "def my_hundreds(n):\n    return n // 100\ncheck(my_hundreds)"
SOLUTION = 'show_solution("my_digits")'
STATE = ("_record", "_notebook", "_named", "_side_file")


class Tab:
    """An open notebook, and a kernel that was told its path once."""

    def __init__(self, path):
        self.path, self.told = path, str(path)
        self.content = json.loads(path.read_bytes())
        self.state = [Record(), None, None, None]
        self.knows()  # as the set-up cell does

    @contextmanager
    def kernel(self):
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("JPY_SESSION_NAME", self.told)
            patch.setattr(keeping, "in_a_kernel", lambda: True)
            for name, value in zip(STATE, self.state, strict=True):
                patch.setattr(keeping, name, value)
            yield
            self.state = [getattr(keeping, name) for name in STATE]

    def run(self, *cells):
        for code in cells:
            with self.kernel():
                outputs = [{"metadata": run_cell(code)._repr_mimebundle_()[1]}]
            typed = code if code.startswith("def") else ""  # the rest is done by buttons
            self.content["cells"].append({"cell_type": "code", "source": typed, "outputs": outputs})
        return self

    def knows(self):
        with self.kernel():
            return sorted({event.name for event in keeping.current()})

    def sign(self, name):
        cells = self.content["cells"]
        next(c for c in cells if "name" in c["metadata"].get("tags", []))["source"] = name
        return self.save()

    def clear(self):
        for cell in self.content["cells"]:
            cell["outputs"] = []
        return self.save()

    def save(self):
        self.path.write_text(json.dumps(self.content, sort_keys=True), encoding="utf-8")
        return self

    def rename(self, name):
        self.path = self.path.rename(self.path.parent / name)
        return self


@pytest.fixture(params=["the kit's", "a teacher's"])
def fresh(request, tmp_path):
    """A function that puts a fresh copy in the shared folder, and returns its path."""
    copy_lessons(tmp_path / "teacher")
    (tmp_path / "laptop" / "old").mkdir(parents=True)

    def copy():
        if request.param == "the kit's":
            copy_lessons(tmp_path / "laptop")
        else:
            shutil.copy2(tmp_path / "teacher" / LESSON, tmp_path / "laptop")
        return tmp_path / "laptop" / LESSON

    return copy


@pytest.mark.parametrize("work", [[TENS, SOLUTION], [SOLUTION]])
@pytest.mark.parametrize("saved", [True, False])
@pytest.mark.parametrize("gone", ["renamed", "deleted"])
def test_a_fresh_copy_starts_afresh(fresh, work, saved, gone):
    first = Tab(fresh()).run(*work)
    known = (first.save() if saved else first).knows()
    first.rename("ash.ipynb") if gone == "renamed" else first.path.unlink()
    assert Tab(fresh()).knows() == []
    if gone == "renamed" and saved:
        assert Tab(first.path).knows() == known


def test_a_restart_forgets_nothing_that_was_never_saved(fresh):
    path = Tab(fresh()).run(TENS).save().run(SOLUTION).path
    assert Tab(Tab(path).run(HUNDREDS).path).knows() == ["my_digits", "my_hundreds", "my_tens"]


@pytest.mark.parametrize("duplicated", [True, False])
def test_clearing_the_outputs_loses_nothing(fresh, duplicated):
    tab = Tab(fresh()).run(TENS).save()
    tab = Tab(tab.path).run(SOLUTION).save()
    if duplicated:
        shutil.copy(tab.path, tab.path.with_name("backup.ipynb"))
    assert tab.clear().knows() == Tab(tab.path).knows() == ["my_digits", "my_tens"]
    assert Tab(tab.rename("ash.ipynb").path).knows() == ["my_digits", "my_tens"]


def test_an_opened_solution_outlives_the_outputs_even_with_no_code_written(fresh):
    tab = Tab(fresh()).sign("Ash").run(SOLUTION).clear()
    assert Tab(tab.path).knows() == ["my_digits"]


def test_the_kits_own_copy_needs_no_name_for_that(tmp_path):
    copy_lessons(tmp_path)
    assert Tab(Tab(tmp_path / LESSON).run(SOLUTION).clear().path).knows() == ["my_digits"]


@pytest.mark.parametrize("with_a_backup", [True, False])
@pytest.mark.parametrize("theirs", [[HUNDREDS], [TENS, HUNDREDS], []])
def test_an_upload_replaces_the_record_even_in_a_running_kernel(
    fresh, tmp_path, theirs, with_a_backup
):
    elsewhere = Tab(tmp_path / "teacher" / LESSON)
    elsewhere.path = tmp_path / "download.json"
    expected = elsewhere.run(*theirs).save().knows()
    first = Tab(fresh()).run(TENS, SOLUTION).save()
    assert first.knows() == ["my_digits", "my_tens"]
    if with_a_backup:
        shutil.copy(first.path, first.path.with_name("backup.ipynb"))
    first.path.write_bytes(elsewhere.path.read_bytes())
    assert first.knows() == Tab(first.path).knows() == expected


@pytest.mark.parametrize("name", ["ash.ipynb", "old/ash.ipynb"])
@pytest.mark.parametrize("before", [[], [SOLUTION]])
def test_a_notebook_renamed_while_open_keeps_apart_from_the_next(fresh, name, before):
    first = Tab(fresh()).run(*before).save().rename(name)
    second = Tab(fresh()).run(HUNDREDS).save()
    own = ["my_digits"] * len(before) + ["my_tens"]
    assert first.run(TENS).knows() == Tab(first.path).knows() == own
    assert first.save().knows() == own
    assert second.knows() == Tab(second.path).knows() == ["my_hundreds"]


def test_one_that_is_renamed_before_its_set_up_cell_is_found_once_it_is_saved(fresh):
    content = (path := fresh()).read_bytes()
    first = Tab(path).rename("ash.ipynb")
    first.state = [Record(), None, None, None]
    first.run(TENS).save().run(SOLUTION)
    assert Tab(first.path).knows() == ["my_digits", "my_tens"]
    path.write_bytes(content)
    assert Tab(path).knows() == []


@pytest.mark.parametrize("before", [[], [TENS]])
@pytest.mark.parametrize("later", [HUNDREDS, SOLUTION])
def test_a_duplicate_keeps_what_it_had_and_gets_nothing_later(fresh, before, later):
    tab = Tab(fresh()).run(*before).save()
    duplicate = Path(shutil.copy(tab.path, tab.path.with_name("birch.ipynb")))
    tab.run(later)
    assert Tab(duplicate).knows() == ["my_tens"] * len(before)
    tab.save()
    assert Tab(duplicate).knows() == ["my_tens"] * len(before)
    if later == HUNDREDS or not before:
        tab.path.unlink()
        assert Tab(duplicate).knows() == ["my_tens"] * len(before)


@pytest.mark.parametrize("evidence", ["an event", "its code", "nothing"])
def test_a_side_file_of_5319866_opens_whole_for_its_own_notebook_only(tmp_path, evidence):
    sample = json.loads(SAMPLE.read_bytes())
    lines = [sample | {"events": [event]} for event in sample["events"]]
    side_file = tmp_path / ".01_digits.record.jsonl"
    side_file.write_text("".join(f"\n{json.dumps(line)}" for line in lines), encoding="utf-8")
    passed = [e for e in sample["events"] if e["name"] == "my_tens" and "outcome" in e][-1]
    cells = {
        "an event": [{"outputs": [{"metadata": {"puzzles": {"record": lines[0]}}}]}],
        "its code": [{"cell_type": "code", "source": passed["text"]}],
        "nothing": [],
    }
    (tmp_path / LESSON).write_text(json.dumps({"cells": cells[evidence]}), encoding="utf-8")
    with Tab(tmp_path / LESSON).kernel():
        events = json.loads(json.dumps(keeping.current().as_json()))["events"]
    assert events == ([] if evidence == "nothing" else sample["events"])
