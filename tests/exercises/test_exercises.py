"""Each exercise's starter, solution and marking, and the notebook cells that hold them."""

import ast
import re
from itertools import permutations, product
from pathlib import Path

import nbformat
import pytest

from puzzles import Board, Score, exercises, judge, solve
from puzzles.checker.definitions import FunctionExercise, ValueExercise
from puzzles.exercises.catalogue import all_exercises
from puzzles.practice import check_answer
from tests.by_hand import reachable, steps_between
from tests.exercises.projects import starter_of
from tests.practice.cells import run_cell
from tests.refresh_notebooks import all_notebooks

EXERCISES = all_exercises()
FOLDER = Path(exercises.__file__).parent
# Every 2x2, 2x3 and 3x2, 60 of each of ten larger shapes, and 6 of each of eight unusual ones.
BOARDS = 24 + 720 + 720 + 10 * 60 + 8 * 6
CASES = {
    **dict.fromkeys(["my_hundreds", "my_tens", "my_digits"], 1000),
    "my_clock": 24 * 60 * 60,
    **dict.fromkeys(["my_hits", "my_leftovers", "my_judge"], 1000 * 1000),
    "my_nears": 1 + 90 + 90**2 + 90**3,  # up to three places, each with two different digits
    **dict.fromkeys(["my_rows_below", "my_is_solvable", "my_neighbours", "my_manhattan"], BOARDS),
    # With no `cols`, the 3x2 boards repeat the 2x3, and five other shapes repeat a solved board.
    **dict.fromkeys(["my_inversions", "my_flip"], BOARDS - 720 - 5),
    "my_smaller_after": 24 * 3
    + 720 * 5
    + 60 * (7 + 7 + 8 + 9 + 11 + 11 + 15 + 19 + 24 + 35)
    + 6 * (13 + 13 + 17 + 23 + 19 + 35 + 48 + 89)
    - (7 + 11 + 13 + 19 + 35),
    "my_can_slide": sum(side**4 for side in [4, 6, 7, 8, 9, 10]) + 8**2 + 21**2 + 60**2,
    "my_scramble": (4 + 4**2 + 4**3) * 3 + 5 * 60 + 1,
    "my_candidates": 2 * (6 * 40 + 10 + 2 + 26),
    "my_largest_group": 6 * 40 + 10 + 2 + 26,
    "my_next_layer": 2 * (7 + 22 + 8 + 6),  # layers of the 2x2, 2x3, 3x3 and 4x4, from two starts
}
FUNCTIONS = [name for name, each in EXERCISES.items() if isinstance(each, FunctionExercise)]
VALUES = [name for name, each in EXERCISES.items() if isinstance(each, ValueExercise)]


def earlier_solutions(name):
    names = {}
    for earlier in FUNCTIONS[: FUNCTIONS.index(name)]:
        run_cell(EXERCISES[earlier].solution, names)
    return {each: names[each] for each in FUNCTIONS if each in names}


def passing(name, values):
    return [value for value in values if check_answer(name, value).status == "passed"]


@pytest.mark.parametrize("name", FUNCTIONS)
def test_the_starter_is_not_attempted_and_the_solution_passes(name):
    exercise = EXERCISES[name]
    untouched = run_cell(f"{starter_of(exercise)}\ncheck({name})", earlier_solutions(name))
    assert (untouched.status, untouched.mistake) == ("unattempted", None)
    assert (untouched.case is not None) == exercise.is_repair
    assert str(untouched).endswith(f'show_hint("{name}").')
    solved = run_cell(f"{exercise.solution}\ncheck({name})", earlier_solutions(name))
    assert solved.status == "passed"
    if name in CASES:  # the others are counted in their own lesson's tests
        assert solved.tried == CASES[name]


@pytest.mark.parametrize("name", VALUES)
def test_dots_are_not_attempted_and_the_solution_passes(name):
    assert check_answer(name, ...).status == "unattempted"
    assert check_answer(name, ("123", ...)).status == "unattempted"
    assert run_cell(EXERCISES[name].solution).status == "passed"


@pytest.mark.parametrize("name", VALUES)
def test_an_unreadable_value_is_a_failure_and_never_an_error(name):
    for value in ["", "<b>", -1, 1.5, True, 10**5000, [], [[]], {}, {1: 2}, (1, 2), len, object()]:
        report = check_answer(name, value)
        assert report.status == "failed" and report.message
        assert "<b>" not in report._repr_html_() and "0x" not in str(report)


def test_every_exercise_has_up_to_three_hints():
    assert all(1 <= len(each.hints) <= 3 for each in EXERCISES.values())


def test_each_exercise_is_one_file_with_its_name_in_its_lessons_folder():
    files = {path.stem: path.parent.name for path in FOLDER.glob("*/*.py")}
    for name, exercise in EXERCISES.items():
        assert files[name] == f"lesson_{exercise.lesson:02}"
        ids = [mistake.id for mistake in exercise.mistakes]
        assert len(ids) == len(set(ids))


def test_a_solution_imports_only_what_a_learner_can():
    imported = {
        module
        for exercise in EXERCISES.values()
        for module in re.findall(r"^(?:from|import) (\S+)", exercise.solution, re.MULTILINE)
    }
    assert imported == {"puzzles", "random"}


def test_numbers_that_break_rounding():
    halves = [150, 350, 550, 750, 950]  # Python rounds a half to the even neighbour
    assert passing("breaks_rounding", range(1100)) == [
        n for n in range(1000) if n % 100 > 50 or n in halves
    ]


def test_answers_worked_by_hand():
    assert passing("score_by_hand", product(range(4), repeat=3)) == [(1, 2, 0)]
    assert len(passing("score_by_hand", [Score(1, 2, 0), [1, 2, 0]])) == 2
    assert check_answer("score_by_hand", (1, 3, 0)).mistake == "○ also counted as △"
    assert passing("inversions_by_hand", range(30)) == [7]
    assert check_answer("inversions_by_hand", 11).mistake == "blank counted as a tile"
    assert passing("unreachable_square", range(20)) == [2, 4, 5, 7, 10, 12, 13, 15]


def test_pairs_that_break_a_judge():
    own = [("112", "134"), [(1, 1, 2), (1, 3, 4)], "112/134", ("１１２", [1, 3, 4])]
    from_the_lesson = [("969", "960"), ((3, 0, 3), (1, 1, 3))]
    assert passing("breaks_first_judge", [*own, *from_the_lesson, ("134", "112")]) == own
    assert passing("breaks_second_judge", [*own, ("134", "112")]) == [("134", "112")]


def test_boards_that_break_the_even_rule():
    odd = Board.solved().swap(14, 15)
    board = odd.slide(12)
    forms = [board, board.grid, board.tiles, str(board)]
    others = [odd, Board.solved(), Board.solved().slide(12), Board([[1, 0], [2, 3]]), "1 0 / 2 3"]
    assert passing("breaks_even_rule", forms + others) == forms


def test_guesses_that_split_the_secrets():
    guesses = [f"{n:03}" for n in range(1000)]
    # One of 3, 4 and 5 is last, one more is elsewhere, and the third is absent.
    splitting = [g for g in guesses if g[2] in "345" and len(set(g) & set("345")) == 2]
    assert passing("splits_them_all", guesses) == splitting
    # A fourth secret would make the exercise impossible.
    assert max(len({judge(f"12{last}", g) for last in "3456"}) for g in guesses) == 3


def test_boards_that_fool_manhattan():
    solvable = reachable((1, 2, 3, 4, 5, 0), 3)
    for tiles in list(permutations(range(6)))[::11]:
        board = Board.from_tiles(tiles, 3)
        estimate = sum(steps_between(i, tile - 1, 3) for i, tile in enumerate(tiles) if tile)
        fools = tiles in solvable and len(solve(board, shortest=True).moves) > estimate
        assert (check_answer("fools_manhattan", board).status == "passed") == fools


@pytest.mark.parametrize(
    "path", all_notebooks(), ids=lambda path: f"{path.parent.name}/{path.name}"
)
def test_a_lesson_holds_its_exercises_untouched(path):
    cells = nbformat.read(path, as_version=4).cells
    sources = [cell.source for cell in cells if "exercise" in cell.metadata.get("tags", [])]
    names = {}
    run_cell("from puzzles import *", names)
    reports = [run_cell(source, names) for source in sources]
    own = [each for each in EXERCISES.values() if each.lesson == int(path.name[:2])]
    assert sorted(report.exercise.name for report in reports) == sorted(each.name for each in own)
    for source, report in zip(sources, reports, strict=True):
        assert report.status == "unattempted"
        if isinstance(report.exercise, FunctionExercise):
            starter = ast.parse(report.exercise.starter).body[0]
            part = ast.dump if report.exercise.is_repair else lambda node: ast.dump(node.args)
            defs = [node for node in ast.parse(source).body if isinstance(node, ast.FunctionDef)]
            assert part(starter) in map(part, defs)
