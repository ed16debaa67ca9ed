"""Marks and the report for a teacher's own version of a lesson, and for drills."""

from pathlib import Path

import pytest

from puzzles.checker.outcome import Outcome
from puzzles.classroom.cli import main
from puzzles.classroom.copies import copy_lessons
from puzzles.classroom.marking.downloads import Download
from puzzles.classroom.marking.learners import read_class
from puzzles.notebook import keeping
from puzzles.notebook.events import Event
from puzzles.notebook.record import Record
from puzzles.practice import predict
from puzzles.practice.predicting import Answers
from tests.classroom.marking.generated import output, timed
from tests.classroom.marking.handing_in import cell, class_of, marks, passes, write
from tests.lessons import added, as_bytes, cell_with, holding, lesson, place_of, without
from tests.practice.drilling import board_of, play
from tests.widgets.player import click, text_of

DOUBLE = "def my_double(n):\n    return n + n\n\n\ncheck(my_double)"
DOUBLED = Event("", "attempt", "my_double", DOUBLE, outcome=Outcome("my_double", "passed", 2))


def files(**notebooks):
    return {f"{name}/lesson.ipynb": as_bytes(each) for name, each in notebooks.items()}


def mark(**notebooks):
    assert main(["mark", write(Path("in"), files(**notebooks))]) == 0
    return text_of(Path("class.html").read_text(encoding="utf-8"))


def edited(*events, start=0):
    notebook = without(lesson("01_digits"), "check(my_tens)")
    added(notebook, cell("code", DOUBLE), before="check(my_digits)")
    return holding(notebook, output(*timed(events, start)))


@pytest.fixture
def recorded(monkeypatch):
    """Gives an output with what was done since the last call."""

    def take():
        events = list(keeping.current())
        monkeypatch.setattr(keeping, "_record", Record())
        return output(*events)

    take()
    return take


def test_the_columns_are_those_of_everyones_notebooks_together(capsys):
    slip = cell("code", "def my_dubble(n):\n    return n\ncheck(my_dubble)\ncheck(my_hits)")
    dodger = without(without(edited(*passes("my_tens"), start=9), "check(my_digits)"), DOUBLE)
    cell_with(dodger, "check(my_hundreds)")["metadata"]["tags"].append("optional")
    mark(
        A=edited(DOUBLED),
        B=dodger,
        C=added(edited(DOUBLED, start=19), slip, before="summary(lesson"),
    )
    assert list(marks()["A"])[2:6] == ["my_hundreds", "my_double", "my_digits", "breaks_rounding"]
    assert list(marks()["A"])[6:] == ["my_digits_test", "my_clock", "id", "out_of"]
    assert [(row["total"], row["out_of"]) for row in marks().values()] == [
        ("1", "3"),
        ("0", "3"),
        ("1", "3"),
    ]
    assert "--exercises" not in capsys.readouterr().out


def test_two_notebooks_of_the_teachers_own_are_one_learners():
    def own(title, start):
        cells = [cell("markdown", title), cell("raw", "Ash", "name"), cell("code", DOUBLE)]
        cells[-1]["outputs"] = [output(*timed([DOUBLED], start))]
        return as_bytes({"cells": cells})

    group = class_of({"a.ipynb": own("# Week 1", 0), "b.ipynb": own("# Week 2", 9)})
    assert [each.name for each in group.learners] == ["Ash"] and not group.cautions


def test_questions_are_reported_in_their_own_words():
    def written(*answers):
        notebook = lesson("01_digits")
        question = cell_with(notebook, "In your own words")
        question["source"] = question["source"].replace("Use 2749", "Use 3851")
        box = place_of(notebook, "In your own words") + 1
        notebook["cells"][box]["source"] = answers[0]
        notebook["cells"][box + 1 : box + 1] = [
            cell("markdown", "Why is ten special?", id="1f"),
            cell("raw", answers[1], id="2f"),
            cell("markdown", "Well done so far.", id="3f"),
        ]
        return notebook

    group = class_of(files(A=written("Leftovers", "Fingers"), B=written("", "Fingers")))
    (reworded, first), (new, second), _ = group.answers.items()
    assert "Use 3851 to explain" in reworded.text and not reworded.rubric
    assert list(first.values()) == [["Leftovers"]]
    assert new == ("", "Why is ten special?", ()) and list(second.values()) == [["Fingers"]] * 2


def test_a_teachers_prediction_is_reported_from_the_notebooks_alone(recorded):
    def predicted(choice):
        asked = predict("Which is <odd>?", answer=3, why="It has a remainder.", choices=[2, 3, 4])
        click(Answers(asked.prediction, lambda: None), choice)
        return holding(lesson("01_digits"), recorded())

    page = mark(A=predicted(2), B=predicted(3), C=predicted(2))
    assert "2 of 3 predicted wrongly Which is <odd>?" in page
    assert "Lesson 1 Which is <odd>? 2 2 3 ✓ 1 4 0" in page


def test_drills_have_columns_after_the_rest_and_stay_out_of_the_total(recorded):
    def drilled(*rounds):
        for lessons, rights in rounds:
            play(board_of(*lessons), rights)
        return holding(edited(DOUBLED, start=len(rounds)), recorded())

    two, five = [True] * 2 + [False] * 4, [True] * 5 + [False]
    one = drilled(([1], two), ([1], five), ([1], two), ([1], [True]), ([1, 2, 3], [True]))
    page = mark(A=one, B=drilled(([1], [False] * 6)), C=drilled())
    assert list(marks()["A"])[-4:] == ["id", "out_of", "drill_1", "drill_1_2_3"]
    assert [(row["total"], row["drill_1"], row["drill_1_2_3"]) for row in marks().values()] == [
        ("1", "5", "1"),
        ("1", "0", ""),
        ("1", "", ""),
    ]
    assert "A 2/6 → 5/6 (3) 1/12… B 0/6 ·" in page
    assert "Lesson 1 2 of 2 missed it the first time" in page


def test_whole_folders_of_copies_are_one_learner_each(tmp_path):
    for seat in ("seat-1", "seat-2"):
        copy_lessons(tmp_path / "in" / seat)
    (tmp_path / "in/seat-1/01_digits.ipynb").write_bytes(as_bytes(edited(DOUBLED)))
    group = read_class(Download(tmp_path / "in", "cp850"))
    assert [each.name for each in group.learners] == ["seat-1", "seat-2"]
    assert len(group.answers) == 2
