"""The right judge beside the faulty one."""

import pytest

from puzzles import PuzzleError, judge, judge_by_guess
from puzzles.practice import check, show_changes


def total(values):
    result = 0
    for value in values:
        result += value
    return result


def total_of_positives(values):
    result = 0
    for value in values:
        if value > 0:
            result += value
    return result


def marked(card):
    return [line for line in repr(card).splitlines() if line.startswith(("+", "-"))]


def test_only_the_lines_that_differ_are_marked():
    assert marked(show_changes(total, total_of_positives)) == ["+         if value > 0:"]
    assert marked(show_changes(total_of_positives, total)) == ["-         if value > 0:"]


def test_it_is_folded_until_the_exercise_is_passed():
    def is_folded():
        return "<details" in show_changes(total, total, after="my_tens")._repr_html_()

    check(lambda n: n // 10, name="my_tens")
    assert is_folded()
    check(lambda n: n // 10 % 10, name="my_tens")
    assert not is_folded()


def test_an_unknown_exercise_is_refused():
    with pytest.raises(PuzzleError, match='Did you mean "my_judge"'):
        show_changes(judge_by_guess, judge, after="myjudge")
