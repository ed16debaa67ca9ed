"""Who is who."""

import pytest

from tests.classroom.marking.handing_in import class_of, notebook, tens


def rows(names_by_path):
    """Each learner's number of files. A path's value is what its name cell says."""
    files = {
        path: notebook(tens(), name=name, title="2" if "02_judging" in path else "1")
        for path, name in names_by_path.items()
    }
    return {learner.name: len(learner.notebooks) for learner in class_of(files).learners}


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("Learner One_1234_assignsubmission_file/01_digits.ipynb", "Learner One"),
        ("Learner One_1234_assignsubmission_file_/work.zip/ja/a.ipynb", "Learner One"),
        ("week.zip/生徒 一_1234_assignsubmission_file_01_digits.ipynb", "生徒 一"),
        ("onelearner_1234_56789_01_digits.ipynb", "onelearner"),
        ("onelearner_LATE_1234_56789_01_digits-1.ipynb", "onelearner"),
        ("onelearner_1234_56789_02_judging (1).ipynb", "onelearner"),
        ("Digits/Learner One - 01_digits.ipynb", "Learner One"),
        ("Digits/01_digits (1) - Learner One.ipynb", "Learner One"),
        ("Learner 01/my-lessons/ja/01_digits.ipynb", "Learner 01"),
        ("Week 2/Learner 01/01_digits_better.ipynb", "Learner 01"),
        ("Learner 01.zip/01_digits.ipynb", "Learner 01"),
        ("20261234/01_digits.ipynb", "20261234"),
        ("Learner_01_01_digits_final.ipynb", "Learner 01"),
        ("か\u3099くせい/01_digits.ipynb", "がくせい"),
        ("01_digits(3).ipynb", "Typed"),
        ("01_digits - Copy.ipynb", "Typed"),
        ("01_digits - コピー (2).ipynb", "Typed"),
        ("Copy of 01_digits.ipynb", "Typed"),
        ("01_digits final version.ipynb", "Typed"),
        ("01_digits_2026_12_25_v2.ipynb", "Typed"),
        ("maths_2026_12_25.ipynb", "Typed"),
        ("Lesson 1/Untitled.ipynb", "Typed"),
    ],
)
def test_the_path_names_the_learner_or_else_the_name_cell_does(path, name):
    assert rows({path: " Typed\n", "other.ipynb": "Other"}) == {name: 1, "Other": 1}


def test_a_folder_that_holds_a_class_is_no_learner():
    files = {"Digits/01_digits.ipynb": "A", "Digits/01_digits(1).ipynb": "B"}
    assert rows(files) == {"A": 1, "B": 1}
    assert rows(files | {"Judging/02_judging.ipynb": "A", "Judging/02_judging(1).ipynb": "B"}) == {
        "A": 2,
        "B": 2,
    }
    nested = ["Red/A/01_digits.ipynb", "Red/B/01_digits.ipynb", "Blue/C/x.ipynb", "Blue/D/x.ipynb"]
    assert rows(dict.fromkeys(nested, "")) == dict.fromkeys("ABCD", 1)


def test_one_name_typed_in_several_ways_is_one_learner():
    names = ["生徒 一", "生徒　一", "生徒一", "Learner 1", "ｌｅａｒｎｅｒ　１"]
    assert rows({f"{n}.ipynb": name for n, name in enumerate(names)}) == {
        "Learner 1": 2,
        "生徒 一": 3,
    }


def test_moodles_and_canvass_numbers_tell_namesakes_apart():
    moodle = "{}/Sam_{}_assignsubmission_file/01_digits.ipynb".format
    assert rows({moodle("1", 11): "", moodle("1", 12): ""}) == {"Sam (11)": 1, "Sam (12)": 1}
    assert rows({moodle("1", 11): "", moodle("2", 57): ""}) == {"Sam": 2}
    canvas = ["1/sam_11_100_a.ipynb", "2/sam_LATE_11_200_b.ipynb", "2/sam_12_300_b.ipynb"]
    assert rows(dict.fromkeys(canvas, "")) == {"sam (11)": 2, "sam (12)": 1}
    hidden = ["LATE_anon_aB3x9_100_01_digits.ipynb", "anon_Zq71k_200_01_digits.ipynb"]
    assert rows(dict.fromkeys(hidden, "Sam")) == {"anon (aB3x9)": 1, "anon (Zq71k)": 1}


def test_possible_namesakes_are_pointed_out_but_a_resubmission_is_not():
    first = {"a.ipynb": notebook(tens(), name="Sam")}
    assert not class_of(first | {"b.ipynb": notebook(tens(), tens(), name="Sam")}).cautions
    cautions = class_of(first | {"b.ipynb": notebook(tens(), name="Sam", start=9)}).cautions
    assert list(cautions.values()) == [["a.ipynb", "b.ipynb"]]


def test_files_that_name_nobody_are_never_merged():
    assert rows({"01_digits.ipynb": "", "01_digits (1).ipynb": ""}) == {
        "01_digits": 1,
        "01_digits (1)": 1,
    }
