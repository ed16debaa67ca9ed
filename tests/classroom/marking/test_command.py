"""`puzzles mark`, from the command line to the two files."""

import json
from pathlib import Path

import pytest

from puzzles.checker.outcome import Outcome
from puzzles.classroom.cli import main
from puzzles.classroom.marking import rechecking
from puzzles.notebook.events import Event
from tests.classroom.marking.generated import attempt, write_class
from tests.classroom.marking.handing_in import (
    RIGHT_TENS,
    WRONG_TENS,
    cell,
    marks,
    notebook,
    passes,
    tens,
    write,
    zipped,
)
from tests.lessons import lesson


def mark(files, *options):
    assert main(["mark", write(Path("in"), files), *options]) == 0
    return Path("class.html").read_text(encoding="utf-8")


def forged(name, code):
    return Event("", "attempt", name, text=code, outcome=Outcome(name, "passed", 1))


def test_a_generated_class_gets_the_marks_that_it_earned():
    passed = write_class(Path("in"), 8, ["01_digits"])
    assert "教え直したいところ" in mark({}, "--lang", "ja")
    assert {
        learner: {name: mark for name, mark in list(row.items())[2:-2] if mark not in ("", "0")}
        for learner, row in marks().items()
    } == passed


def test_the_spreadsheet_has_a_row_for_everyone_who_handed_anything_in(capsys):
    hits = attempt("my_hits", "def my_hits(secret, guess):\n    return 0")
    files = {
        "生徒_1_assignsubmission_file/01.ipynb": notebook(tens(), tens(WRONG_TENS)),
        "生徒_1_assignsubmission_file/02.ipynb": notebook(hits, title="# レッスン2"),
        "Cut_2_assignsubmission_file/01.ipynb": notebook(tens())[:-9],
    }
    Path("all.zip").write_bytes(zipped(files))
    assert main(["mark", "all.zip"]) == 0
    assert Path("marks.csv").read_bytes().startswith(b"\xef\xbb\xbflearner,total,my_")
    assert list(marks()["Cut"])[-2:] == ["id", "out_of"]
    assert [{k: v for k, v in row.items() if v} for row in marks().values()] == [
        {"learner": "Cut", "id": "2", "out_of": "7"},
        {
            "learner": "生徒",
            "total": "1",
            "my_tens": "1",
            "my_hits": "0",
            "id": "1",
            "out_of": "7",
        },
    ]
    for text in (capsys.readouterr().out, Path("class.html").read_text(encoding="utf-8")):
        assert "cut short" in text and "Cut_2_assignsubmission_file/01.ipynb" in text


def filled(learner):
    return {column: mark for column, mark in marks()[learner].items() if mark}


@pytest.mark.parametrize("kind", ["solution", "ordering"])
def test_a_pass_after_help_is_half_a_mark_and_the_total_is_the_sum(kind):
    hundreds, digits, clock = passes("my_hundreds", "my_digits", "my_clock")
    opened = [Event("", kind, name) for name in ("my_tens", "my_hundreds", "my_digits_test")]
    mark({"a.ipynb": notebook(hundreds, *opened, tens(), digits, clock, name="A")})
    assert filled("A") == {
        "learner": "A",
        "total": "2.5",
        **dict.fromkeys(["my_hundreds", "my_digits", "my_clock"], "1"),
        "my_tens": "0.5",
        "out_of": "5",  # the optional clock has its column, and is in neither of these
    }


@pytest.mark.parametrize("options", [[], ["--recheck"]])
def test_a_function_pasted_into_a_project_changes_no_earlier_mark(options, capsys):
    wrong = "def my_judge(secret, guess):\n    return (0, 0, 3)"
    project = lesson("07_build_the_game")
    code = ["".join(each["source"]) for each in project["cells"] if each["cell_type"] == "code"]
    pasted = passes("my_digits", "my_judge")
    files = {
        "02.ipynb": notebook(attempt("my_judge", wrong), name="A", code=[wrong]),
        "07.ipynb": notebook(*pasted, name="A", start=9, code=[*code, pasted[0].text]),
    }
    mark(files, *options)
    assert filled("A") == {"learner": "A", "total": "0", "my_judge": "0", "out_of": "4"}
    assert "my_digits" not in marks()["A"] and "A, my_" not in capsys.readouterr().out


def test_no_outputs_give_no_marks_until_the_code_is_run_again(capsys):
    cleared = lesson("01_digits")
    cleared["cells"] = [each | {"outputs": []} for each in cleared["cells"]]
    cleared["cells"] += [cell("code", RIGHT_TENS), cell("code", "def my_digits(n):\n    return n")]
    files = {"A/a.ipynb": json.dumps(cleared).encode(), "B/a.ipynb": notebook(tens(WRONG_TENS))}
    mark(files)
    assert filled("A") == {"learner": "A", "out_of": "3"} and filled("B")["total"] == "0"
    assert "--recheck" in capsys.readouterr().out
    page = mark(files, "--recheck")
    assert filled("A") == {
        "learner": "A",
        "total": "1",
        "my_tens": "1",
        "my_digits": "0",
        "out_of": "3",
    }
    assert "--recheck" not in page + (said := capsys.readouterr().out) and "A, my_" not in said


def test_one_record_under_two_names_is_in_the_terminal_and_the_report(capsys):
    page = mark({f"{name}.ipynb": notebook(tens(), name=name) for name in ("Ash", "Birch")})
    for text in (page, capsys.readouterr().out):
        assert "hold the same recorded work" in text and "Ash, Birch" in text


@pytest.mark.parametrize("name", ["my_smaller_after", "a_teachers_own"])
def test_a_call_is_shown_as_the_learner_saw_it_after_jupyter_has_sorted_its_keys(name):
    made = attempt("my_smaller_after", "def my_smaller_after(tiles, index):\n    return 9")
    made = made._replace(name=name, outcome=made.outcome._replace(exercise=name))
    saved = json.dumps(json.loads(notebook(made, name="A")), sort_keys=True)
    assert f">{name}((1, 2, 3, 0), 0)<" in mark({"a.ipynb": saved.encode()})


def test_learners_text_stays_text():
    script = "<script>{{7*7}}</script>"
    code = f"def my_tens(n):\n    print('{script}')\n    return '{script}'"
    cells = [cell("markdown", script), cell("raw", script, "answer")]
    page = mark(
        {
            "a.ipynb": notebook(tens(code), forged(script, script), name=script, cells=cells),
            "b.ipynb": notebook(forged("@x", ""), name="=1+1"),
        }
    )
    assert "<script" not in page and "&lt;script&gt;{{7*7}}" in page
    assert marks()["'=1+1"]["'@x"] == "1"


def test_an_edited_spreadsheet_is_kept_and_an_untouched_one_is_replaced(capsys):
    mark({"A/a.ipynb": notebook(tens()), "B/a.ipynb": notebook(tens())})
    mark({"C/a.ipynb": notebook(tens())})
    assert list(marks()) == ["A", "B", "C"]
    Path("marks.csv").write_bytes(b"mine")
    for name in "DE":
        mark({f"{name}/a.ipynb": notebook(tens())})
    assert Path("marks.csv").read_bytes() == b"mine"
    assert list(marks("marks-2.csv")) == list("ABCDE")
    assert "left as it is" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["nowhere"], "no folder or zip"),
        (["."], "no notebook to mark"),
        ([".", "--exercises", "mine.py"], "mine.py could not be loaded"),
    ],
)
def test_nothing_is_written_when_there_is_nothing_to_mark(words, said, capsys):
    assert main(["mark", *words]) == 1
    assert said in capsys.readouterr().err
    assert not list(Path().iterdir())


def test_no_learners_code_is_run_unless_asked(tmp_path):
    code = f"{RIGHT_TENS}\nmy_tens = open({str(tmp_path / 'ran')!r}, 'w')"
    mark({"a.ipynb": notebook(forged("my_tens", code), code=[code])})
    assert not (tmp_path / "ran").exists()


def differences(capsys):
    lines = capsys.readouterr().out.partition("Differences from the record")[2].splitlines()
    return dict(line.strip().split(": ") for line in lines if line.startswith("    "))


def test_recheck_flags_each_kind_of_difference_and_skips_demonstrations(capsys, tmp_path):
    Path("mine.py").write_text(
        "from puzzles.practice import exercise\n"
        "@exercise(cases=[(1,), (2,)])\ndef my_double(n):\n    return 2 * n\n",
        encoding="utf-8",
    )
    wrong_hundreds = "def my_hundreds(n):\n    return 0"
    double = "def my_double(n):\n    return n + n"
    events = [tens(), forged("my_hundreds", wrong_hundreds), forged("my_clock", "")]
    code = [
        f"demonstration = open({str(tmp_path / 'ran')!r}, 'w')",
        WRONG_TENS,
        wrong_hundreds,
        "def my_clock(seconds:",
        "%time pass\nsizes = []\nfor size in (100, 10, 1):\n    sizes.append(size)\nsizes = 1 / 0",
        "def digit(n, size):\n    return n // size % 10",
        "def my_digits(n):\n    return [digit(n, size) for size in sizes]",
        'found = 170\ncheck_answer("breaks_rounding", found)',
        double,
        "from puzzles.exercises.lesson_01.my_tens import my_tens",
        "check(my_tens)",
    ]
    events += [forged("my_double", double), forged("breaks_rounding", "170")]
    files = {"a.ipynb": notebook(*events, name="A", code=code)}
    assert "changed since" in mark(files, "--recheck", "--exercises", "mine.py")
    assert differences(capsys) == {
        "A, my_hundreds": "A pass is recorded, but the same answer fails now.",
        "A, my_tens": "It passed, but has been changed since, and fails now.",
        "A, my_digits": "It passes now, but no pass is recorded.",
        "A, my_clock": "A pass is recorded, but the answer is now missing or does not run.",
    }
    assert marks()["A"]["my_tens"] == "1"
    assert not (tmp_path / "ran").exists()


def test_recheck_marks_the_recorded_board_where_clicks_made_it(capsys):
    code = [
        "from puzzles.widgets import SlidingBoard\nmine = SlidingBoard(seed=1)",
        'check_answer("breaks_even_rule", mine)',
    ]
    top = "[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 0]"
    boards = {"A": f"Board([{top}, [13, 15, 14, 12]])", "B": f"Board([{top}, [13, 14, 15, 12]])"}
    files = {
        f"{name}.ipynb": notebook(forged("breaks_even_rule", board), name=name, code=code, start=n)
        for n, (name, board) in enumerate(boards.items())
    }
    mark(files, "--recheck")
    assert list(differences(capsys)) == ["B, breaks_even_rule"]


@pytest.mark.slow
def test_recheck_carries_on_past_code_that_hangs_crashes_or_fills_memory(capsys, monkeypatch):
    monkeypatch.setattr(rechecking, "SECONDS_A_STEP", 4)
    monkeypatch.setattr(rechecking, "MOST_MEGABYTES", 300)
    code = [
        "import os, time",
        "ten = len(open('left.txt', 'w').name) + 2",
        "while True:\n    ten = 0",
        "ten = os._exit(1)",
        "ten = [b'x' * 400_000_000, time.sleep(2)]",
        "def my_tens(n):\n    return n // ten % ten",
    ]
    page = mark({"a.ipynb": notebook(tens(), name="A", code=code)}, "--recheck")
    assert "ran out of time or memory" in page
    assert differences(capsys) == {}
    assert not list(Path().rglob("left.txt"))


def test_a_try_that_was_stored_under_a_parameters_earlier_name_is_still_drawn():
    made = attempt("my_smaller_after", "def my_smaller_after(tiles, place):\n    return 9")
    as_released = made.outcome._replace(case={"place": "0", "tiles": "(1, 2, 3, 0)"})
    page = mark({"a.ipynb": notebook(made._replace(outcome=as_released), name="A")})
    assert ">my_smaller_after((1, 2, 3, 0), 0)<" in page and "damaged" not in page
