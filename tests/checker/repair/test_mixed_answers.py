"""Wrong answers to every function exercise, model-written and model-labelled."""

from functools import cache

import pytest

from puzzles.practice import check
from puzzles.practice.show.line_puzzle import lines_of, puzzle_for
from tests.checker.repair.answers import (
    SETS,
    defined,
    helped_by_kind,
    read_json,
    report_for,
    shown_by,
)

pytestmark = pytest.mark.slow

ANSWERS = {answer["id"]: answer for name in SETS for answer in read_json(name)}


@cache
def report_of(id):
    return report_for(ANSWERS[id])


@pytest.mark.parametrize("id", ANSWERS)
def test_it_does_not_pass_but_its_repair_does(id):
    report, name = report_of(id), ANSWERS[id]["exercise"]
    assert report.status != "passed"
    if report.repair:
        mended = defined(name, ANSWERS[id]["source"], report.repair.source)
        assert check(mended, name=name).status == "passed"


@pytest.mark.parametrize("name", SETS)
def test_nine_in_ten_slips_get_a_name_or_a_line(name):
    slips = [answer for answer in read_json(name) if answer["kind"] == "slip"]
    helped, count = helped_by_kind(slips, [report_of(slip["id"]) for slip in slips])["slip"]
    assert 10 * helped >= 9 * count


@pytest.mark.parametrize("id", ANSWERS)
def test_with_neither_there_is_the_puzzle_or_a_one_line_solutions_hints(id):
    report = report_of(id)
    assert report.exercise.hints
    if not any(shown_by(report).values()) and len(lines_of(report.exercise.solution)) > 2:
        puzzle = puzzle_for(report.exercise, report.code)
        assert puzzle.loose and puzzle.run(puzzle.right, report.exercise)[0]


@pytest.mark.parametrize("id", ANSWERS)
def test_the_card_says_no_more_than_was_judged_true(id):
    shown, true = shown_by(report_of(id)), ANSWERS[id]["shows"]
    assert shown["mistake"] in (None, true["mistake"])
    assert shown["kind"] in (None, true["kind"])
    assert set(shown["lines"]) <= set(true["lines"])
