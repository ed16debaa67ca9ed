"""`total` and `out_of` are what a teacher would write down."""

import json
from pathlib import Path

import pytest

from puzzles.checker.outcome import Outcome
from puzzles.classroom.cli import main
from puzzles.notebook.events import Asked, Event
from puzzles.notebook.record import Record
from tests.classroom.marking.generated import timed
from tests.classroom.marking.handing_in import marks, write
from tests.lessons import as_bytes, cell_with, lesson
from tests.widgets.player import text_of

PART_1 = ["score_by_hand", "my_hits", "breaks_first_judge", "breaks_second_judge"]
LESSON_1 = ["my_hundreds", "my_tens", "my_digits", "my_digits_test"]


def passing(*names):
    return [Event("", "attempt", name, outcome=Outcome(name, "passed")) for name in names]


def handed_in(name, *events):
    """With its outputs cleared."""
    notebook = lesson(name)
    notebook["metadata"]["puzzles"] = {"record": Record(events).as_json()}
    return as_bytes(notebook)


@pytest.fixture
def mark(capsys):
    """Gives the rows, and all that the command and the report say."""

    def run(files):
        by_path = {
            f"L{n}_{n}_assignsubmission_file/{name}.ipynb": files[n, name] for n, name in files
        }
        assert main(["mark", write(Path("in"), by_path)]) == 0
        report = text_of(Path("class.html").read_text(encoding="utf-8"))
        return list(marks().values()), (capsys.readouterr().out, report)

    return run


def totals(rows):
    return [(row["total"], row["out_of"]) for row in rows]


def test_only_the_parts_that_half_of_the_class_tried_count(mark):
    files = {(n, "02"): handed_in("02_judging", *timed(passing(*PART_1), 10 * n)) for n in range(3)}
    files[0, "03"] = handed_in("03_parity", *timed(passing("my_inversions"), 90))
    rows, said = mark(files)
    assert totals(rows) == [("4", "4")] * 3 and rows[0]["my_inversions"] == "1"
    assert all(
        "out of 4, and covers the required exercises of: Lesson 2, part 1" in s for s in said
    )


def test_one_copy_of_the_kits_lesson_adds_nothing_to_a_teachers_shorter_one(mark):
    def shortened(content):
        notebook = json.loads(content)
        notebook["cells"].remove(cell_with(notebook, "check(my_digits_test)"))
        return as_bytes(notebook)

    done = [handed_in("01_digits", *timed(passing(*LESSON_1[:3]), 10 * n)) for n in range(3)]
    rows, _ = mark(
        {(0, "01"): done[0], (1, "01"): shortened(done[1]), (2, "01"): shortened(done[2])}
    )
    assert totals(rows) == [("3", "3")] * 3 and "my_digits_test" in rows[0]


def test_an_optional_exercise_changes_nothing(mark):
    events = [*passing(*LESSON_1), Event("", "solution", "my_clock"), *passing("my_clock")]
    rows, _ = mark({(0, "01"): handed_in("01_digits", *timed(events))})
    assert totals(rows) == [("4", "5")] and rows[0]["my_clock"] == "0.5"


def drilled(*rights, start):
    kinds = " ".join(["last_digit"] * 6)
    answers = [Event("", "answer", "drill_1", number=n, right=r) for n, r in enumerate(rights, 1)]
    return timed([Event("", "round", "drill_1", kinds), *answers], start)


def test_with_only_drills_there_is_no_total_and_the_report_gives_their_length(mark):
    rows, said = mark({(0, "09"): handed_in("09_practice", *drilled(*[True] * 6, start=0))})
    assert totals(rows) == [("", "")] and rows[0]["drill_1"] == "6"
    assert "There is no total" in said[0] and "6 problems" in said[1]


@pytest.mark.parametrize(("learners", "holders"), [(3, 3), (5, 3), (6, 3), (2, 2)])
def test_what_most_of_the_class_and_three_learners_hold_counts_for_nobody(mark, learners, holders):
    teachers = timed([Event("", "solution", "my_tens"), *passing("my_digits")])
    files = {}
    for n in range(learners):
        own = timed(passing("my_tens"), 10 * (n + 1))
        files[n, "01"] = handed_in("01_digits", *own, *(teachers if n < holders else []))
    rows, said = mark(files)
    is_discounted = learners in (3, 5)
    assert (rows[0]["my_tens"], rows[0]["my_digits"]) == (
        ("1", "") if is_discounted else ("0.5", "1")
    )
    for words in said:
        assert (f"my_digits: a pass, held by 3 of {learners}" in words) == is_discounted
        assert ("hold the same recorded work" in words) != is_discounted


def test_one_finished_drill_shared_by_16_of_30_counts_for_nobody(mark):
    starts = [0] * 16 + list(range(10, 150, 10))
    files = {
        (n, "09"): handed_in("09_practice", *drilled(*[True] * 6, start=start))
        for n, start in enumerate(starts)
    }
    rows, said = mark(files)
    assert [row["drill_1"] for row in rows] == [""] * 16 + ["6"] * 14
    assert all("drill_1: a drill, held by 16 of 30" in words for words in said)


def test_a_round_that_the_teacher_began_keeps_each_learners_own_answers(mark):
    files = {}
    for n in range(3):
        own = drilled(*[True] * 6, start=10 * (n + 1))[3:]
        files[n, "09"] = handed_in("09_practice", *drilled(True, True, start=0), *own)
    assert [row["drill_1"] for row in mark(files)[0]] == ["4"] * 3


@pytest.mark.parametrize(("opened_at", "earned"), [(0, "0.5"), (20, "1")])
def test_a_solution_opened_in_another_lesson_counts_by_its_time(mark, opened_at, earned):
    solution = timed([Event("", "solution", "my_digits")], opened_at)
    files = {(0, "07"): handed_in("07_build_the_game", *solution)}
    files[0, "01"] = handed_in("01_digits", *timed(passing("my_digits"), 10))
    assert mark(files)[0][0]["my_digits"] == earned


def test_a_prediction_whose_reason_was_corrected_is_one_question(mark):
    asked = Asked("What is 7 // 2?", "3")
    files = {
        (n, "01"): handed_in(
            "01_digits", *timed([Event("", "prediction", name, "4", asked=asked)], n)
        )
        for n, name in enumerate(["asked_0123456789ab", "asked_ba9876543210"])
    }
    assert "2 of 2 predicted wrongly What is 7 // 2?" in mark(files)[1][1]
