"""Work that an earlier release kept only in a side file opens whole, for its own notebook."""

import json
import shutil
from pathlib import Path

import pytest

from puzzles.classroom.copies import copy_lessons
from puzzles.notebook.saved import read_saved
from tests.practice.kernel import Kernel
from tests.released.side_files import copy_old_folder, write_side_file

SAMPLE = json.loads(Path(__file__).with_name("record_format_1.json").read_bytes())
ASHS_WORK = [("attempt", "my_hundreds"), ("attempt", "my_tens"), ("solution", "my_digits")]


def work_in(path):
    return [(event.kind, event.name) for event in read_saved(path).record]


def edit(path, change):
    notebook = json.loads(path.read_bytes())
    change(notebook)
    path.write_text(json.dumps(notebook), encoding="utf-8")


def test_a_notebook_with_cleared_outputs_has_its_work_even_when_renamed(tmp_path):
    path = copy_old_folder(tmp_path)
    assert work_in(path) == work_in(path.rename(tmp_path / "ash.ipynb")) == ASHS_WORK


@pytest.mark.parametrize(
    "change",
    [
        lambda notebook: notebook["cells"][0].update(source="Birch"),
        lambda notebook: notebook["metadata"]["puzzles"].update(copy="another stamp"),
        lambda notebook: notebook["metadata"]["puzzles"].update(record={"format": 1}),
    ],
    ids=["another name", "another copy", "a record of its own"],
)
def test_another_notebook_at_that_path_has_none_of_it(tmp_path, change):
    edit(path := copy_old_folder(tmp_path), change)
    assert work_in(path) == []


def test_a_new_copy_has_none_of_it(tmp_path):
    (path := copy_old_folder(tmp_path)).unlink()
    copy_lessons(tmp_path)
    assert work_in(path) == []


def test_work_that_was_never_saved_goes_to_the_file_and_not_to_its_duplicate(tmp_path):
    (path := tmp_path / "a.ipynb").write_text('{"cells": []}', encoding="utf-8")
    write_side_file(path, SAMPLE)
    assert len(work_in(path)) == len(SAMPLE["events"])
    assert work_in(Path(shutil.copy(path, tmp_path / "b.ipynb"))) == []


@pytest.mark.parametrize("damage", [b'{"format": 1, "ev', b"\xff\x00", b"[" * 10**5, b"null"])
def test_damage_costs_only_what_was_damaged(tmp_path, damage):
    path = copy_old_folder(tmp_path)
    (side_file,) = tmp_path.glob(".*.jsonl")
    side_file.write_bytes(side_file.read_bytes() + b"\n" + damage)
    assert work_in(path) == ASHS_WORK


@pytest.mark.parametrize("evidence", ["an event", "its code", "nothing"])
def test_a_side_file_of_5319866_opens_whole_for_its_own_notebook_only(tmp_path, evidence):
    lines = [SAMPLE | {"events": [event]} for event in SAMPLE["events"]]
    side_file = tmp_path / ".01_digits.record.jsonl"
    side_file.write_text("".join(f"\n{json.dumps(line)}" for line in lines), encoding="utf-8")
    passed = [e for e in SAMPLE["events"] if e["name"] == "my_tens" and "outcome" in e][-1]
    cells = {
        "an event": [{"outputs": [{"metadata": {"puzzles": {"record": lines[0]}}}]}],
        "its code": [{"cell_type": "code", "source": passed["text"]}],
        "nothing": [],
    }
    path = tmp_path / "01_digits.ipynb"
    path.write_text(json.dumps({"cells": cells[evidence]}), encoding="utf-8")
    events = json.loads(json.dumps(read_saved(path).record.as_json()))["events"]
    assert events == ([] if evidence == "nothing" else SAMPLE["events"])


def test_without_the_extension_it_outlives_new_work_and_the_side_file(tmp_path):
    path = copy_old_folder(tmp_path)
    (side_file,) = tmp_path.glob(".*.jsonl")
    before = side_file.read_bytes()
    with Kernel(path) as kernel:
        card = kernel.run('from puzzles.practice import show_hint\nshow_hint("my_clock")')
    assert [each.read_bytes() for each in tmp_path.glob(".*")] == [before]
    edit(path, lambda notebook: notebook["cells"][1].update(outputs=card))
    side_file.unlink()
    assert work_in(path) == [*ASHS_WORK, ("hint", "my_clock")]
