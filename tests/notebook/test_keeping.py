"""The record at a plain kernel, as in VS Code, where it is what the saved file holds."""

import json
from pathlib import Path

from hypothesis import given
from hypothesis import strategies as st

from puzzles.notebook import keeping
from puzzles.notebook.events import Event
from puzzles.notebook.record import Record
from puzzles.practice import show_hint, summary
from tests.practice.kernel import Kernel

SAMPLE = Path(__file__).parents[1] / "released" / "record_format_1.json"
SET_UP = "from puzzles.practice import *"
WRONG = "def my_tens(n):\n    return n // 10\n\ncheck(my_tens)"
RIGHT = "def my_tens(n):\n    return n // 10 % 10\n\ncheck(my_tens)"
STORY = "my_tens: Passed | Tries: 2 | Last mistake: hundreds left in the tens | Hints opened: 1"


def save(path, outputs=(), record=None):
    path.parent.mkdir(exist_ok=True)
    metadata = {"puzzles": {"record": record}} if record else {}
    notebook = {"cells": [{"outputs": list(outputs)}], "metadata": metadata}
    path.write_text(json.dumps(notebook), encoding="utf-8")


def test_saved_outputs_carry_the_work_to_another_machine_and_nothing_else_is_written(tmp_path):
    save(tmp_path / "01.ipynb")
    with Kernel(tmp_path / "01.ipynb") as kernel:
        for cell in (SET_UP, WRONG, 'show_hint("my_tens")'):
            kernel.run(cell)
        outputs = kernel.run(RIGHT)
    assert [path.name for path in tmp_path.iterdir()] == ["01.ipynb"]

    save(moved := tmp_path / "binder" / "renamed.ipynb", outputs)
    with Kernel(moved) as kernel:
        kernel.run(SET_UP)
        save(moved)  # as when the outputs are cleared
        assert STORY in kernel.text("summary()")
    with Kernel(moved) as kernel:
        kernel.run(SET_UP)
        assert "my_tens: Not attempted" in kernel.text("summary(lesson=1)")


def test_vs_code_has_the_events_of_the_metadata_and_the_outputs_and_reads_them_once(tmp_path):
    hint, solution = (
        Record([Event(f"2030-01-0{day}", kind, "my_tens", number=1)]).as_json()
        for day, kind in [(1, "hint"), (2, "solution")]
    )
    save(path := tmp_path / "01.ipynb", [{"metadata": {"puzzles": {"record": hint}}}], solution)
    with Kernel() as kernel:
        kernel.run(f"__vsc_ipynb_file__ = {str(path)!r}")
        kernel.run(SET_UP)
        save(path, record=json.loads(SAMPLE.read_bytes()))  # another learner's file replaces it
        story = kernel.text("summary()")
    assert "my_tens: Not attempted | Hints opened: 1 | Solution opened" in story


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


def test_a_slow_clock_does_not_put_new_work_before_old():
    keeping.keep([Event("2999-01-01T00:00:00.000000+00:00", "solution", "my_tens")])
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
