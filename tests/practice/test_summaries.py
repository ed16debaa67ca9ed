"""The summary tells what was really done."""

import pytest

from puzzles import PuzzleError, set_language
from puzzles.notebook import keeping
from puzzles.practice import check, check_answer, show_hint, show_solution, summary
from tests.practice.cells import run_cell

WRONG = "def my_tens(n):\n    return n // 10\ncheck(my_tens)"
RIGHT = "def my_tens(n):\n    return tail(n // 10)\ncheck(my_tens)"
HELPER = "def tail(n):\n    return n % 10"


def line_after(*cells):
    names = {}
    for cell in cells:
        run_cell(cell, names)
    lines = str(run_cell("summary()", names)).splitlines()
    return next(line for line in lines if "my_tens" in line).removeprefix("- my_tens: ")


def test_it_tells_the_story_of_each_exercise():
    assert "No exercise has been checked" in str(summary())
    check(lambda n: n // 10, name="my_tens")
    show_hint("my_tens")
    show_hint("my_tens")
    check(lambda n: n // 10 % 10, name="my_tens")
    check_answer("breaks_rounding", 1)
    show_solution("my_clock")
    assert {
        "- my_hundreds: Not attempted",
        "- breaks_rounding: Not yet",
        "- my_tens: Passed | Tries: 2 | Last mistake: hundreds left in the tens | Hints opened: 2",
        "- my_clock: Solution opened | Optional",
    } < set(str(summary()).splitlines())
    assert str(summary()).startswith("Lesson 1, part 1: 1 of 3 passed")


def test_it_covers_the_parts_worked_on_or_the_one_asked_for():
    show_hint("my_flip")
    assert "my_hits" in str(summary(lesson=2)) and "my_judge" in str(summary(lesson=2))
    assert "my_hits" not in str(summary(lesson=2, part=2))
    check_answer("unreachable_square", 2)
    check_answer("inversions_by_hand", ...)
    headings = [line for line in str(summary()).splitlines() if line.startswith("Lesson")]
    assert [line.split(" of ")[0] for line in headings] == [
        "Lesson 3, part 1: 0",
        "Lesson 4, part 1: 0",
        "Lesson 4, part 2: 1",
    ]
    assert "my_is_solvable" not in str(summary())
    for beyond in ({"lesson": 70}, {"lesson": 5, "part": 2}):
        with pytest.raises(PuzzleError, match="or less"):
            summary(**beyond)


@pytest.mark.parametrize(("part", "half"), [(1, "前半"), (2, "後半")])
def test_a_part_has_the_name_that_the_japanese_lessons_give_it(part, half):
    set_language("ja")
    assert str(summary(lesson=2, part=part)).startswith(f"レッスン2（{half}）")


def test_a_prediction_of_an_earlier_release_counts_only_once_it_is_made():
    for name, line in [("last_digit", "1 of 6 made"), ("below_zero", "2 of 7 made")]:
        keeping.happened("prediction", name, text="1")
        assert line in str(summary(lesson=1))


def test_running_a_cell_again_is_no_new_try():
    assert line_after(WRONG, WRONG, WRONG) == "Not yet | Last mistake: hundreds left in the tens"


def test_twelve_tries_are_twelve():
    cells = [f"def my_tens(n):\n    return {n}\ncheck(my_tens)" for n in range(12)]
    assert line_after(*cells, cells[0]) == "Not yet | Tries: 12"


def test_a_changed_helper_makes_a_new_try():
    assert line_after("def tail(n):\n    return 0", RIGHT, HELPER, RIGHT) == "Passed | Tries: 2"


@pytest.mark.parametrize(
    ("later", "noticed"),
    [
        ("def my_tens(n):\n    return 5", True),
        ("def my_tens(n):\n    return ...\ncheck(my_tens)", True),
        ("def tail(n):\n    return n", True),
        (WRONG, True),
        ("def my_tens(n):\n    # Mine.\n    return tail(n//10)", False),
        ("del my_tens", False),
    ],
)
def test_a_pass_stays_and_a_later_change_is_noticed(later, noticed):
    line = line_after(HELPER, RIGHT, later)
    assert line.startswith("Passed") and ("Changed since it passed" in line) == noticed


@pytest.mark.parametrize("cell", [RIGHT, RIGHT.removesuffix("check(my_tens)")])
def test_untouched_code_has_not_changed_just_because_its_helper_is_yet_to_run(cell):
    line_after(HELPER, RIGHT)
    assert "Changed" not in line_after(cell)  # in a new set of variables, as after a restart


def test_the_last_mistake_is_the_last_one_made_or_nothing():
    nameless = "def my_tens(n):\n    return 77\ncheck(my_tens)"
    assert line_after(WRONG, nameless) == "Not yet | Tries: 2"
    assert line_after(HELPER, RIGHT) == "Passed | Tries: 3"
