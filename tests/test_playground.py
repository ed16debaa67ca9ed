"""The figures in the notes of lesson 09's experiments with `compare` and the maps."""

from itertools import combinations

import pytest

from puzzles import Board, all_boards, all_codes, is_solvable, judge, judge_by_guess, solve
from tests.practice.cells import run_cell
from tests.test_things_to_try import source_of


def test_the_first_judge_is_right_for_every_secret_with_no_repeat():
    code = source_of("cell-09-compare-note").split("```")[1].removeprefix("python")
    found = run_cell(f"from puzzles import *{code}")
    assert (found.tried, found.differences) == (720_000, 0)


@pytest.mark.parametrize(("guess", "count"), [((1, 2, 3), 0), ((1, 1, 2), 243), ((1, 1, 1), 270)])
def test_the_guess_that_does_most_harm(guess, count):
    assert sum(judge_by_guess(s, guess) != judge(s, guess) for s in all_codes()) == count


@pytest.mark.parametrize(("rows", "cols", "wrong"), [(4, 2, 0), (3, 2, 720), (2, 3, 360)])
def test_the_rule_of_the_rows_above(rows, cols, wrong):
    names = {"is_solvable": is_solvable}
    run_cell(source_of("cell-09-rule-compared"), names)
    rule = names["rows_above_rule"]
    assert sum(rule(board) != is_solvable(board) for board in all_boards(rows, cols)) == wrong


def test_two_swaps_lead_an_even_number_of_slides_away():
    swaps, solved = list(combinations(range(1, 6), 2)), Board.solved(2, 3)
    far = {(a, b): len(solve(solved.swap(*a).swap(*b)).moves) for a in swaps for b in swaps}
    assert max(far.values()) == far[(1, 4), (3, 5)] == 20
    assert all(distance % 2 == 0 for distance in far.values())
