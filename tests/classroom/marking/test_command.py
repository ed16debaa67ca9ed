"""`puzzles mark`, from the command line to the two files."""

from pathlib import Path

import pytest

from puzzles.classroom.cli import main
from puzzles.classroom.marking import rechecking
from puzzles.practice.record.events import Event
from puzzles.practice.record.outcome import Outcome
from tests.classroom.marking.generated import attempt, write_class
from tests.classroom.marking.handing_in import (
    RIGHT_TENS,
    WRONG_TENS,
    cell,
    marks,
    notebook,
    tens,
    write,
    zipped,
)


def mark(files, *options):
    assert main(["mark", write(Path("in"), files), *options]) == 0
    return Path("class.html").read_text(encoding="utf-8")


def forged(name, code):
    return Event("", "attempt", name, text=code, outcome=Outcome(name, "passed", 1))


def test_a_generated_class_gets_the_marks_that_it_earned():
    passed = write_class(Path("in"), 8, ["01_digits"])
    assert "教え直したいところ" in mark({}, "--lang", "ja")
    assert {
        learner: {name for name, value in list(row.items())[2:] if value == "1"}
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
    assert [{k: v for k, v in row.items() if v} for row in marks().values()] == [
        {"learner": "Cut", "total": "0"},
        {"learner": "生徒", "total": "1", "my_tens": "1", "my_hits": "0"},
    ]
    for text in (capsys.readouterr().out, Path("class.html").read_text(encoding="utf-8")):
        assert "cut short" in text and "Cut_2_assignsubmission_file/01.ipynb" in text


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
    ]
    events += [forged("my_double", double), forged("breaks_rounding", "170")]
    files = {"a.ipynb": notebook(*events, name="A", code=code)}
    assert "changed since" in mark(files, "--recheck", "--exercises", "mine.py")
    assert differences(capsys) == {
        "A, my_hundreds": "A pass is recorded, but the same code fails now.",
        "A, my_tens": "It passed, but has been changed since, and fails now.",
        "A, my_digits": "It passes now, but no pass is recorded.",
        "A, my_clock": "A pass is recorded, but the answer is now missing or does not run.",
    }
    assert marks()["A"]["my_tens"] == "1"
    assert not (tmp_path / "ran").exists()


def test_recheck_carries_on_past_code_that_hangs_crashes_or_fills_memory(capsys, monkeypatch):
    monkeypatch.setattr(rechecking, "SECONDS_A_STEP", 4)
    monkeypatch.setattr(rechecking, "MOST_MEGABYTES", 300)
    monkeypatch.setenv("JPY_SESSION_NAME", "lesson.ipynb")
    code = [
        "import os, time",
        "ten = len(open('left.txt', 'w').name) + 2 + ('JPY_SESSION_NAME' in os.environ)",
        "while True:\n    ten = 0",
        "ten = os._exit(1)",
        "ten = [b'x' * 400_000_000, time.sleep(2)]",
        "def my_tens(n):\n    return n // ten % ten",
    ]
    page = mark({"a.ipynb": notebook(tens(), name="A", code=code)}, "--recheck")
    assert "ran out of time or memory" in page
    assert differences(capsys) == {}
    assert not list(Path().rglob("left.txt"))
