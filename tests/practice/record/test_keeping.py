"""The record survives new kernels, new machines and damage."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles.practice import check, show_hint, summary
from puzzles.practice.record import keeping
from puzzles.practice.record.events import Record
from tests.practice.kernel import Kernel

SAMPLE = Path(__file__).parents[2] / "released" / "record_format_1.json"
SET_UP = "from puzzles.practice import *"
WRONG = "def my_tens(n):\n    return n // 10\n\ncheck(my_tens)"
RIGHT = "def my_tens(n):\n    return n // 10 % 10\n\ncheck(my_tens)"
STORY = "my_tens: Passed | Tries: 2 | Last mistake: hundreds left in the tens | Hints opened: 1"


@pytest.fixture
def start(monkeypatch):
    """Forget everything, as a new kernel for this notebook would."""

    def new_kernel(notebook):
        monkeypatch.setenv("JPY_SESSION_NAME", str(notebook))
        monkeypatch.setattr(keeping, "in_a_kernel", lambda: True)
        monkeypatch.setattr(keeping, "_record", Record())
        for name in ("_notebook", "_named", "_side_file"):
            monkeypatch.setattr(keeping, name, None)
        if notebook.parent.exists() and not notebook.exists():
            save(notebook, [])

    return new_kernel


def save(path, outputs):
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps({"cells": [{"outputs": outputs}]}), encoding="utf-8")


def test_work_survives_a_restart_and_a_move_to_another_machine(tmp_path):
    save(tmp_path / "01.ipynb", [])
    with Kernel(tmp_path / "01.ipynb") as kernel:
        for cell in (SET_UP, WRONG, 'show_hint("my_tens")', RIGHT):
            kernel.run(cell)
    with Kernel(tmp_path / "01.ipynb") as kernel:  # the notebook was never saved
        kernel.run(SET_UP)
        kernel.run(RIGHT)
        outputs = kernel.run("summary()")
    assert STORY in outputs[0]["data"]["text/plain"]

    save(moved := tmp_path / "binder" / "renamed.ipynb", outputs)
    with Kernel(moved) as kernel:
        kernel.run(SET_UP)
        save(moved, [])  # as when the outputs are cleared
        assert STORY in kernel.text("summary()")


def test_vs_code_names_the_notebook_in_a_variable(tmp_path):
    save(path := tmp_path / "01.ipynb", [])
    for cell in ('show_solution("my_tens")', RIGHT):
        with Kernel() as kernel:
            kernel.run(f"__vsc_ipynb_file__ = {str(path)!r}")
            kernel.run(SET_UP)
            kernel.run(cell)
            story = kernel.text("summary()")
    assert "my_tens: Passed | Solution opened" in story


def test_a_cell_that_does_not_run_is_a_try():
    broken = {
        "my_tens": "def my_tens(n)\n    return n\n\ncheck(my_tens)",
        "my_digits": "ｄｅｆ my_digits(n):\n    return n\n\ncheck(my_digits)",
        "breaks_rounding": 'check_answer("breaks_rounding", 051)',
        "my_clock": "def my_clock(seconds):\n    return seconds\n\nprint(seconds)\ncheck(my_clock)",
    }
    with Kernel() as kernel:
        kernel.run(SET_UP)
        for cell in [*broken.values(), *broken.values()]:
            outputs = kernel.run(cell)
            assert outputs[0]["type"] == "error"
        assert outputs[-1]["metadata"]["puzzles"]["record"]["events"][0]["text"] == cell
        kernel.run("def my_hundreds(n):\n    return n // 100\ncheck(my_hundreds)\n1 / 0")
        lines = kernel.text("summary()").splitlines()
    stuck = {line.partition(":")[0] for line in lines if ": Tried, does not run" in line}
    assert stuck == {f"- {name}" for name in broken}
    assert "- my_hundreds: Passed" in lines


def test_two_kernels_keep_each_others_events(start, tmp_path):
    start(tmp_path / "01.ipynb")
    show_hint("my_tens")
    first = keeping._record, keeping._side_file
    start(tmp_path / "01.ipynb")
    show_hint("my_clock")
    keeping._record, keeping._side_file = first
    show_hint("my_digits")
    start(tmp_path / "02.ipynb")
    show_hint("my_hits")
    start(tmp_path / "01.ipynb")
    assert [event.name for event in keeping.current()] == ["my_tens", "my_clock", "my_digits"]


@pytest.mark.parametrize("damage", [b'{"format": 1, "ev', b"\xff\x00", b"[" * 10**5, b"null"])
def test_damage_costs_only_what_was_damaged(start, tmp_path, damage):
    start(tmp_path / "01.ipynb")
    show_hint("my_tens")
    (file,) = tmp_path.glob(".*.jsonl")
    file.write_bytes(file.read_bytes() + b"\n" + damage)
    for hints in (2, 3):
        start(tmp_path / "01.ipynb")
        show_hint("my_tens")
        assert f"Hints opened: {hints}" in str(summary())
    (tmp_path / "01.ipynb").write_bytes(damage)
    assert "Hints opened: 3" in str(summary())


def test_a_folder_that_cannot_be_written_stops_nothing(start, tmp_path):
    start(tmp_path / "missing" / "01.ipynb")  # root may write even to a read-only folder
    _, metadata = check(lambda n: 0, name="my_tens")._repr_mimebundle_()
    assert len(metadata["puzzles"]["record"]["events"]) == 1


def test_outside_a_notebook_nothing_is_written(tmp_path, monkeypatch):
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "01.ipynb"))  # as after `!python`
    monkeypatch.chdir(tmp_path)
    show_hint("my_tens")
    assert list(tmp_path.iterdir()) == []


def test_a_slow_clock_does_not_put_new_work_before_old():
    keeping.keep(keeping.Event("2999-01-01T00:00:00.000000+00:00", "solution", "my_tens"))
    show_hint("my_tens")
    assert [event.kind for event in keeping.current()] == ["solution", "hint"]


def test_the_sample_of_format_1_is_read_whole():
    data = json.loads(SAMPLE.read_text(encoding="utf-8"))
    assert keeping._record.add_json(data) == 0
    assert json.loads(json.dumps(keeping.current().as_json())) == data
    assert (
        "my_tens: Passed | Tries: 4 | Last mistake: hundreds left in the tens | Hints opened: 1 | "
        "Solution opened"
    ) in str(summary())


ANY_JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=3),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
)


@given(st.data(), ANY_JSON)
def test_no_edit_to_a_record_stops_the_summary(data, junk):
    place = record = json.loads(SAMPLE.read_text(encoding="utf-8"))
    while True:
        key = data.draw(st.sampled_from(range(len(place)) if type(place) is list else list(place)))
        if (
            type(place[key]) not in (list, dict)
            or not place[key]
            or not data.draw(st.integers(0, 4))
        ):
            break
        place = place[key]
    place[key] = junk
    keeping._record = Record()
    keeping._record.add_json(record)
    show_hint("my_tens")
    assert "my_tens" in str(summary())
