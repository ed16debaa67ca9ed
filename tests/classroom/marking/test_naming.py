"""Who is who."""

import json
from pathlib import Path

import pytest

from puzzles.classroom.marking.downloads import Download
from puzzles.classroom.marking.learners import read_class
from puzzles.notebook.events import Event
from tests.classroom.marking.handing_in import class_of, notebook, passes, tens, write

CASES = json.loads(Path(__file__).with_name("handed_in.json").read_bytes())["cases"]
# Each piece of work: what it passes, and the minute at which it began.
WORK = {
    "A1": (["my_hundreds", "my_tens", "my_digits"], 0),
    "A1 early": (["my_hundreds"], 0),
    "B1": (["my_tens"], 10),
    "C1": (["my_tens", "my_digits"], 20),
    "A2": (["my_hits"], 30),
    "B2": (["my_hits"], 40),
}
MOODLE = "{}_{}_assignsubmission_file/{}.ipynb".format
BLACKBOARD = "{}_attempt_2026-03-03-11-00-00{}".format


def handed_in(*files):
    return class_of(
        {
            path: notebook(*passes(*WORK[work][0]), name=name, start=WORK[work][1])
            for path, work, name in files
        }
    )


def totals(group):
    return {learner.name: int(learner.total(group.exercises)) for learner in group.learners}


def said(group, words):
    return [each for text, listed in group.cautions.items() if words in text for each in listed]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["title"])
@pytest.mark.parametrize("order", [1, -1])
def test_each_learner_has_one_row(case, order):
    found = totals(group := handed_in(*case["files"][::order]))
    assert (sorted(found.values()) if isinstance(case["rows"], list) else found) == case["rows"]
    assert not said(group, "same recorded work") and not said(group, "kept apart")


@pytest.mark.parametrize(
    ("path", "name", "id"),
    [
        ("Learner One_1234_assignsubmission_file/01_digits.ipynb", "Learner One", "1234"),
        ("Learner One_1234_assignsubmission_file_/work.zip/ja/a.ipynb", "Learner One", "1234"),
        ("week.zip/生徒 一_1234_assignsubmission_file_01_digits.ipynb", "生徒 一", "1234"),
        ("onelearner_1234_56789_01_digits.ipynb", "onelearner", "1234"),
        ("one_learner_LATE_1234_56789_01_digits-1.ipynb", "one_learner", "1234"),
        (BLACKBOARD("Week 1_s123", "_01_digits.ipynb"), "s123", "s123"),
        (BLACKBOARD("Week 1_Digits_s123", "_01_digits.ipynb"), "Typed", ""),
        ("Submitted files/Learner One/Digits/Version 1/a.ipynb", "Learner One", ""),
        ("Learner One - 01_digits.ipynb", "Typed", ""),
        ("Learner One/01_digits.ipynb", "Typed", ""),
        ("01_digits_2026_1225_v2.ipynb", "Typed", ""),
        ("maths_2026_12_25.ipynb", "Typed", ""),
    ],
)
def test_only_a_platform_outranks_the_name_cell_of_a_lone_file(path, name, id):
    group = handed_in((path, "A1", " Typed\n"), ("other.ipynb", "B1", "Other"))
    assert {each.name: each.id for each in group.learners} == {name: id, "Other": ""}


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("Digits/01_digits (1) - Learner One.ipynb", "Learner One"),
        ("Learner_01_01_digits.ipynb", "Learner 01"),
        ("か\u3099くせい/01_digits.ipynb", "がくせい"),
        ("20261234_ja_01_digits (2).ipynb", "20261234"),
    ],
)
def test_what_is_left_of_the_files_name_is_the_last_resort_and_has_a_note(path, name):
    group = handed_in((path, "A1", ""), ("other.ipynb", "B1", "Other"))
    assert totals(group) == {name: 3, "Other": 1} and said(group, "named after the file") == [path]


def test_a_folder_each_outranks_the_name_cell_and_spans_assignments():
    files = [("1/Ash.zip/a.ipynb", "A1", "ash"), ("1/Birch/my-lessons/ja/a.ipynb", "B1", "")]
    files += [("2/Ash/b.ipynb", "A2", "Ash Learner"), ("2/Birch/b.ipynb", "B2", "B")]
    assert totals(handed_in(*files)) == {"Ash": 4, "Birch": 2}


@pytest.mark.parametrize(
    "paths",
    [
        ["Mon/01.ipynb", "Tue/01.ipynb", "Tue/02.ipynb", "Mon/02.ipynb"],
        ["all/a.ipynb", "all/b.ipynb", "all/c.ipynb", "all/d.ipynb"],
    ],
)
def test_a_folder_that_holds_two_names_is_no_learner(paths):
    work = zip(paths, ["A1", "B1", "A2", "B2"], ["Ash", "Birch"] * 2, strict=True)
    assert totals(handed_in(*work)) == {"Ash": 4, "Birch": 2}


def test_a_folder_a_lesson_is_no_learner():
    assert totals(handed_in(("Digits/a", "A1", "Ash"), ("Judging/a", "A2", "Ash"))) == {"Ash": 4}


def test_one_odd_folder_costs_the_others_nothing_but_a_note():
    files = [("Ash/01_digits.ipynb", "A1", ""), ("Birch/01_digits.ipynb", "B1", "")]
    group = handed_in(*files, ("Late/a", "B2", "Birch"), ("Late/b", "A2", "Ash"))
    assert totals(group) == {"Ash": 4, "Birch": 2}
    assert said(group, "were not used") == ["Late/a", "Late/b"]


def test_a_nameless_file_goes_with_its_record():
    files = [("draft.ipynb", "A1 early", ""), ("b.ipynb", "B1", "Birch"), ("c.ipynb", "A1", "Ash")]
    assert [len(each.notebooks) for each in handed_in(*files).learners] == [2, 1]


@pytest.mark.parametrize(
    ("one", "other", "rows"),
    [
        ("生徒 一", "生徒一", 1),
        ("Learner 1", "ｌｅａｒｎｅｒ　１", 1),
        ("1年 2組　山田", "１年２組山田", 1),
        ("1 12", "11 2", 2),
        ("Jo Anna", "Joan Na", 2),
    ],
)
def test_width_case_and_japanese_spaces_do_not_matter(one, other, rows):
    assert len(handed_in(("a", "A1", one), ("b", "A2", other)).learners) == rows


@pytest.mark.parametrize(
    ("paths", "name", "rows"),
    [
        (["a.ipynb", "b.ipynb"], "Sam", ["Sam (a)", "Sam (b)"]),
        (["Red/Sam/a", "Blue/Sam/a"], "", ["Red", "Blue"]),
        ([MOODLE("Sam", 11, "a"), MOODLE("Sam", 12, "a")], "Sam", ["Sam (11)", "Sam (12)"]),
        (["sam_11_100_a.ipynb", "sam_12_300_a.ipynb"], "", ["sam (11)", "sam (12)"]),
        (["LATE_anon_aB3_100_a.ipynb", "anon_Zq7_200_a.ipynb"], "S", ["anon (aB3)", "anon (Zq7)"]),
        ([BLACKBOARD("D_j_ash", "_a"), BLACKBOARD("D_k_ash", "_a")], "", ["D_j_ash", "D_k_ash"]),
        (["01_digits.ipynb", "01_digits (1).ipynb"], "", ["01_digits", "01_digits (1)"]),
    ],
)
def test_two_learners_are_never_merged(paths, name, rows):
    group = handed_in((paths[0], "A1", name), (paths[1], "B1", name))
    assert totals(group) == dict(zip(rows, [3, 1], strict=True))


def test_rows_that_are_in_doubt_say_so_and_a_resubmission_is_in_none():
    group = handed_in(("Copy of 01_digits", "A1", ""), ("Copy of 01_digits (1)", "B1", ""))
    assert len(said(group, "kept apart")) == len(group.learners) == 2
    group = handed_in(("a.ipynb", "A1 early", "Sam"), ("b.ipynb", "A1", "Sam"))
    assert totals(group) == {"Sam": 3} and not group.cautions


@pytest.mark.parametrize(("name", "rows"), [("Sam", 1), ("", 2)])
def test_canvas_holds_two_starts_at_a_lesson_together_only_if_both_are_signed(name, rows):
    group = handed_in(("sam_11_100_a.ipynb", "B1", name), ("sam_LATE_11_200_a.ipynb", "C1", name))
    assert len(group.learners) == rows and group.cautions


def test_one_moodle_account_is_one_learner_whatever_it_holds():
    group = handed_in((MOODLE("Sam", 11, "a"), "B1", "Sam"), (MOODLE("Sam", 11, "b"), "C1", "Ash"))
    assert totals(group) == {"Sam": 2} and len(said(group, "share a row")) == 2


def test_a_file_that_an_upload_replaced_is_not_marked(tmp_path):
    files = {"a.ipynb": notebook(tens(), name="Ash")}
    files["earlier/2027-01-02_093000_a.ipynb"] = notebook(*passes("my_digits"), start=9)
    group = read_class(
        Download(Path(write(tmp_path / "Ash_1_assignsubmission_file", files)).parent, "")
    )
    assert totals(group) == {"Ash": 1} and len(group.unread) == 1


def test_a_moodle_learner_has_the_number_of_each_assignment():
    files = [(MOODLE("Sam", 11, "a"), "A1 early", ""), (MOODLE("Sam", 57, "a"), "A1", "")]
    assert [(each.name, each.id) for each in handed_in(*files).learners] == [("Sam", "11 57")]


def test_blackboards_receipt_gives_a_row_and_no_complaint():
    files = {BLACKBOARD(f"D_{user}", ".txt"): b"Name: ..." for user in ("ash", "birch")}
    group = class_of(files | {BLACKBOARD("D_ash", "_01_digits.ipynb"): notebook(tens())})
    assert {each.name: each.total(group.exercises) for each in group.learners} == {
        "ash": "1",
        "birch": "",
    }
    assert not group.unread


@pytest.mark.parametrize("copy", ["A1", "A1 early"])
def test_one_record_under_two_names_is_pointed_out(copy):
    group = handed_in(("a", "A1", "Ash"), ("b", copy, "Birch"), ("c", "C1", "Cedar"))
    assert said(group, "same recorded work") == ["Ash, Birch"]


def test_what_was_in_the_teachers_copy_is_not_pointed_out_and_joins_nobody():
    tried_by_the_teacher = Event("", "hint", "my_tens", number=1)
    files = {}
    for number, name in enumerate(["Sam", "Sam", "Birch", ""], start=1):
        files[f"{number}.ipynb"] = json.loads(notebook(tens(), name=name, start=number))
        files[f"{number}.ipynb"]["cells"] += json.loads(notebook(tried_by_the_teacher))["cells"][2:]
    group = class_of({path: json.dumps(data).encode() for path, data in files.items()})
    assert len(group.learners) == 4 and not said(group, "same recorded work")
