"""A summary, the rubric and the course go by the saved notebooks."""

import json
import os
import time
from pathlib import Path

import pytest

from puzzles import PuzzleError, set_language
from puzzles.checker.outcome import Outcome
from puzzles.exercises.catalogue import all_exercises
from puzzles.notebook import keeping, open_notebook
from puzzles.notebook.cells import cells_in
from puzzles.notebook.events import Asked, Event
from puzzles.notebook.outline import outline_of
from puzzles.notebook.record import Record
from puzzles.notebook.saved import read_saved
from puzzles.practice import check, drill, exercise, predict, progress, summary
from puzzles.practice.predicting import Answers
from puzzles.practice.summaries import Rubrics
from tests.classroom.marking.generated import output, timed
from tests.classroom.marking.handing_in import cell
from tests.lessons import added, as_bytes, cell_with, holding, lesson, place_of, without
from tests.practice.cells import run_cell
from tests.widgets.player import click, fill, status, words

OLD_LESSON = Path(__file__).parents[1] / "released/folder_0a1294e/01_digits.json"
NAMES = ["01_digits", "02_judging", "03_parity", "04_dealing", "05_code_breaking", "06_search"]
NAMES += ["07_build_the_game", "08_build_the_puzzle"]
DOUBLE = "def my_double(n):\n    return ...\n\n\ncheck(my_double)"


@pytest.fixture
def save(tmp_path, monkeypatch):
    """Saves a notebook. The kernel is that of `own.ipynb`."""
    monkeypatch.setattr(open_notebook, "path", lambda: tmp_path / "own.ipynb")

    def write(notebook, name="own", signed="Ash"):
        for box in (
            each for each in notebook["cells"] if "name" in each["metadata"].get("tags", [])
        ):
            box["source"] = signed
        (path := tmp_path / f"{name}.ipynb").write_bytes(as_bytes(notebook))
        os.utime(path, (time.time(), time.time()))  # the file system's own clock is coarser
        if name == "own":
            keeping.start_from(read_saved(path))

    return write


def done(name, *exercises, start=0):
    passes = (Event("", "attempt", each, outcome=Outcome(each, "passed")) for each in exercises)
    return holding(lesson(name), output(*timed(passes, start)))


def listed(card):
    return [line[2:].split(":")[0] for line in str(card).splitlines() if line.startswith("- ")]


def define_double():
    @exercise(cases=[(1,), (2,)])
    def my_double(n):
        return 2 * n


@pytest.mark.parametrize("folder", ["", "ja/"])
@pytest.mark.parametrize("name", NAMES)
def test_an_unedited_lesson_holds_the_exercises_in_its_folder(folder, name):
    found = outline_of(cells_in(lesson(folder + name)), Record()).exercises
    own = {each.name for each in all_exercises().values() if each.lesson == int(name[:2])}
    assert {each.name for each in found} == own


@pytest.mark.parametrize("name", ["01_digits", "02_judging", "07_build_the_game"])
def test_a_lesson_with_no_tags_or_parts_is_read_as_the_kit_has_it(name):
    cells = cells_in(lesson(name))
    bare = [each._replace(tags=[], text=each.text.replace("part=", "")) for each in cells]
    assert outline_of(bare, Record()).exercises == outline_of(cells, Record()).exercises


def test_a_deleted_exercise_is_not_asked_for(save):
    save(without(done("01_digits", "my_hundreds", "my_digits", "my_digits_test"), "check(my_tens)"))
    assert str(summary(lesson=1)).startswith("Lesson 1: 3 of 4 passed")
    assert str(summary()).startswith("Lesson 1, part 1: 2 of 2 passed")
    assert "my_tens" not in f"{summary(lesson=1)} {summary()}"


@pytest.mark.parametrize(
    ("before", "part", "neighbours"),
    [
        ("check(my_hits)", 1, ["score_by_hand", "my_double", "my_hits"]),
        ("check(my_judge)", 2, ["my_nears", "my_double", "my_judge"]),
    ],
)
def test_an_added_exercise_is_in_its_place_and_part(save, before, part, neighbours):
    define_double()
    save(added(lesson("02_judging"), cell("code", DOUBLE), before=before))
    assert " ".join(neighbours) in " ".join(listed(summary(lesson=2, part=part)))
    assert "0 of 5 passed" in str(summary(lesson=2, part=part))
    assert "my_double" not in listed(summary(lesson=2, part=3 - part))


def test_an_extra_after_a_summary_is_in_that_part_and_can_be_optional(save):
    notebook = lesson("02_judging")
    notebook["cells"].insert(place_of(notebook, "part=1") + 1, cell("code", DOUBLE, "optional"))
    save(notebook)
    assert str(summary(lesson=2, part=1)).endswith("- my_double: Optional")


def test_a_comment_a_slip_or_a_second_check_adds_nothing(save):
    scratch = cell("code", "# check(my_flip)\ncheck(my_tnes)\ncheck(better, name='my_digits')")
    save(added(lesson("01_digits"), scratch, before="check(my_hundreds)"))
    assert listed(summary(lesson=1)) == [
        *["my_hundreds", "my_tens", "my_digits"],
        *["breaks_rounding", "my_digits_test", "my_clock"],
    ]


def test_a_cell_that_is_not_saved_yet_counts_until_a_save_shows_that_it_has_gone(save):
    define_double()
    save(lesson("01_digits"))
    check(lambda n: n + n, name="my_double")
    assert "1 of 6 passed" in str(summary(lesson=1))
    save(holding(lesson("01_digits"), output(*keeping.current())))
    assert "0 of 5 passed" in str(summary(lesson=1))


def test_a_lesson_of_the_teachers_own_has_the_number_that_its_summary_gives(save):
    save({"cells": [cell("code", DOUBLE), cell("code", "check(my_tens)\nsummary(lesson=12)")]})
    assert str(summary(lesson=12)).startswith("Lesson 12: 0 of 2 passed")


def test_a_teachers_prediction_is_asked_recorded_and_summed_up(save):
    code = 'predict("What is -456 // 100?", answer=-5, why="It rounds down.")'
    choice = 'predict(f"Is {7} odd?", answer=True, choices=[True, False])'
    save(added(lesson("01_digits"), cell("code", f"{code}\n{choice}"), before="summary(lesson"))
    typed, chosen = (Answers(eval(each).prediction, lambda: None) for each in (code, choice))
    assert "rounds" not in words(typed) + repr(eval(code))
    fill(typed, "Your prediction", "－５")
    click(typed, "Answer")
    click(chosen, "False", "True")
    assert "Yes! It rounds down." in words(typed) and "Not quite" in words(chosen)
    assert str(summary(lesson=1)).endswith("Predictions: 2 of 8 made, 1 right")


@pytest.mark.parametrize(
    ("change", "is_answered"),
    [
        ({}, True),
        ({"why": "It rounds down."}, True),
        ({"answer": 4}, False),
        ({"choices": [4, 3]}, False),
        ({"name": "What is 6 // 2?"}, False),
    ],
)
def test_only_the_question_the_choices_or_the_answer_make_a_prediction_new(change, is_answered):
    asked = {"name": "What is 7 // 2?", "answer": 3, "why": "It ronuds down.", "choices": [3, 4]}
    # Release 0a1294e named it by its reason too.
    stored = Asked("What is 7 // 2?", "3", ("3", "4"))
    keeping.happened("prediction", "asked_0123456789ab", number=1, asked=stored)
    board = Answers(predict(**asked | change).prediction, lambda: None)
    assert ("You predicted" in words(board)) == is_answered


@pytest.mark.parametrize("name", ["", " \n", "Ash"])
def test_a_summary_and_a_drill_say_when_the_name_box_is_empty(save, name):
    save(lesson("01_digits"), signed=name)
    for card in (summary(lesson=1), drill(1)._card()):
        assert ("The name box is empty" in str(card)) == (name != "Ash")


def test_a_pass_that_came_with_the_notebook_is_made_again_by_the_same_code():
    code = "def my_tens(n):\n    return n // 10 % 10\ncheck(my_tens)"
    run_cell(code)
    (teachers,) = keeping.current()
    keeping.forget()
    keeping.keep([teachers._replace(time="2020-01-01")])
    for _ in range(2):
        run_cell(code)
    assert len(keeping.current().ids) == 2
    assert "my_tens: Passed\n" in str(summary())


@pytest.mark.parametrize(
    "options", [{}, {"why": "So."}, {"answer": 4.5}, {"answer": "c", "choices": ["a", "b"]}]
)
def test_a_prediction_that_nobody_could_get_right_is_refused(options):
    with pytest.raises(PuzzleError, match="answer"):
        predict("What is 9 / 2?", **options)


def compared(part=None):
    click(board := Rubrics(part), "Compare your written answer")
    return words(board, "opened"), status(board)


def answered(notebook, text):
    next(c for c in notebook["cells"] if "answer" in c["metadata"].get("tags", []))["source"] = text
    return notebook


def test_the_rubric_opens_once_the_answer_is_written(save):
    save(answered(lesson("01_digits"), " \n"))
    assert compared() == ("", "First write your answer in the box above, and save.")
    save(answered(lesson("01_digits"), "<b>Leftovers</b>"))
    assert "<b>Leftovers</b>" in compared()[0] and "2. The tens digit is now" in compared()[0]


def test_the_rubric_is_for_its_own_part_and_wording(save):
    save(answered(lesson("02_judging"), "Because."))
    assert compared(1)[0] and not compared(2)[0]
    notebook = answered(lesson("01_digits"), "Because.")
    question = cell_with(notebook, "In your own words")
    question["source"] = question["source"].replace("each step.", "each step. Give an example.")
    save(notebook)
    assert not compared()[0]


def test_a_question_is_known_by_its_id_whatever_leads_up_to_it(save):
    notebook = answered(lesson("01_digits"), "Because.")
    question = cell_with(notebook, "In your own words")
    question["source"] = question["source"].replace("**In your own words:**", "Now tell me,")
    save(notebook)
    assert "The tens digit is now" in compared()[0]


def test_a_question_of_an_earlier_release_is_known_by_its_words(save):
    save(answered(json.loads(OLD_LESSON.read_bytes()), "Because."))
    assert "So an error in the tens" in compared()[0]


@pytest.mark.parametrize(
    ("code", "is_listed"),
    [
        ("def my_tens(n):\n    return 0", True),
        ("def my_tens(n)\n    return 0", True),
        ("my_tens = lambda n: 0", True),
        ("print('A teacher has put something else here, in place of my_tens.')", False),
        (DOUBLE, False),
    ],
)
def test_a_cell_with_no_check_line_holds_the_exercise_that_it_defines(save, code, is_listed):
    cell_with(notebook := lesson("01_digits"), "check(my_tens)")["source"] = code
    save(notebook)
    assert listed(summary(lesson=1)).count("my_tens") == is_listed


def test_a_check_line_wins_over_the_metadata_of_a_split_cell(save):
    notebook = lesson("02_judging")
    whole = cell_with(notebook, "check(my_hits)")
    whole["source"] = "def my_hits(secret, guess):\n    return 0"
    save(added(notebook, whole | {"source": "check(my_hits)"}, before="check(my_judge)"))
    assert "my_hits" in listed(summary(lesson=2, part=2))
    assert "my_hits" not in listed(summary(lesson=2, part=1))


def test_the_course_is_read_from_the_folder_and_nothing_is_changed(save, tmp_path):
    save(lesson("00_start_here"))
    first = ["my_hundreds", "my_tens", "my_digits", "my_digits_test", "my_clock"]
    first.append("breaks_rounding")
    save(done("01_digits", *first), "01")
    save(lesson("02_judging"), "02")
    save(done("07_build_the_game", "my_digits", "my_secret", "my_is_guess", start=9), "07 & more")
    (tmp_path / "damaged.ipynb").write_bytes(b"{")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    course, card = progress(), summary(lesson=1)
    assert [line.rpartition(": ")[2] for line in str(course).splitlines()[:3]] == [
        "6 of 6",
        "0 of 8",
        "2 of 4",
    ]
    assert course._repr_html_().rpartition("href=")[2].startswith('"07%20%26%20more.ipynb"')
    assert str(card).startswith("01.ipynb\nLesson 1: 6 of 6 passed")
    assert "Lesson 7: 2 of 4 passed" in str(summary(lesson=7))
    assert not card.record.ids and not keeping.current().covers and not course.record
    assert before == {path: path.read_bytes() for path in tmp_path.iterdir()}


def test_two_copies_of_a_lesson_are_named_and_never_added_up(save):
    save(lesson("ja/00_start_here"))
    save(done("ja/01_digits", "my_tens"), "01")
    save(done("ja/01_digits", "my_hundreds", start=9), "01_old")
    set_language("ja")
    assert str(progress()).count(".ipynb): 5問中1問") == 2
    assert [line for line in str(summary(lesson=1)).splitlines() if "ipynb" in line] == [
        "01.ipynb",
        "01_old.ipynb",
    ]
