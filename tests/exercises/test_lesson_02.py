"""Lesson 2's opening game, its trace and handout, and the exercise of writing a test."""

from collections import Counter
from itertools import product

import pytest

from puzzles import GuessingGame, judge_by_secret
from puzzles.chance import Dice
from puzzles.exercises.lesson_02.my_judge_test import SUSPECTS
from puzzles.figures import plot_place_value
from puzzles.figures.canvas import plot_side_by_side
from puzzles.handouts.sheets import judging_handout
from puzzles.practice import check
from puzzles.widgets import JudgeTrace
from tests.refresh_notebooks import NOTEBOOKS, read
from tests.widgets.player import click, status

PAIRS = list(product(product(range(4), repeat=3), repeat=2))


def score(secret, guess):
    hits = sum(one == other for one, other in zip(secret, guess, strict=True))
    shared = (Counter(secret) & Counter(guess)).total()
    return hits, shared - hits, 3 - shared


def checked(test):
    return check(test, name="my_judge_test")


def by_examples(*pairs):
    return lambda a_judge: all(a_judge(*pair.split()) == score(*pair.split()) for pair in pairs)


def test_the_opening_guesses_meet_the_bug():
    cells = read(NOTEBOOKS / "02_judging.ipynb").cells
    place = next(n for n, cell in enumerate(cells) if cell.source.startswith("GuessingBoard("))
    names = {"GuessingBoard": GuessingGame, "judge_by_secret": judge_by_secret}
    assert "123 and 456" in cells[place - 1].source
    assert eval(cells[place].source, names).guess("456") == (2, 1, 0)


@pytest.mark.parametrize("suspect", [case[0] for case in SUSPECTS.cases], ids=repr)
def test_a_suspect_is_faulty_exactly_when_it_says_so(suspect):
    if suspect.wrong_on:
        assert suspect(*suspect.wrong_on) != score(*suspect.wrong_on)
        assert suspect("472", "274") == (1, 2, 0)  # it takes a well-chosen pair to catch it
    else:
        assert all(suspect(*pair) == score(*pair) for pair in PAIRS)


@pytest.mark.parametrize(
    "test",
    [
        by_examples("969 960", "960 969", "001 110", "550 505", "123 433"),
        lambda a_judge: all(a_judge(*pair) == score(*pair) for pair in PAIRS),
    ],
)
def test_the_cards_examples_pass_and_so_does_a_referee_on_a_sample(test):
    assert checked(test).status == "passed"


@pytest.mark.parametrize(
    ("test", "through"),
    [
        (lambda a_judge: all(sum(a_judge(*pair)) == 3 for pair in PAIRS), "judge_by_secret"),
        (by_examples("303 114", "303 113", "303 051"), "judge_by_guess"),
        (lambda a_judge: all(a_judge(s, g) == a_judge(g, s) for s, g in PAIRS), "asks_both"),
        (by_examples("001 110"), "repeats_once"),
        (by_examples("001 110", "112 121"), "one_loop"),
    ],
)
def test_each_gap_in_a_test_lets_a_bug_through(test, through):
    report = checked(test)
    assert (report.status, repr(report.case[0])) == ("failed", through)


@pytest.mark.parametrize("test", [lambda j: False, lambda j: j("969", "960") == (2, 1, 0)])
def test_a_wrong_example_refuses_a_right_judge(test):
    report = checked(test)
    assert report.status == "failed" and report.message.startswith(
        "Your test rejected a right function"
    )


@pytest.mark.parametrize(
    ("guess", "steps", "said"),
    [
        ("110", 5, "Every 1 on the other side has a partner already"),  # a △
        ("151", 4, "Every 1 on the other side has a partner already"),  # a ○
        ("151", 5, "The other side has no 5"),
    ],
)
def test_the_trace_tells_a_taken_digit_from_a_missing_one(guess, steps, said):
    trace = JudgeTrace("001", guess)
    click(trace, *["Step"] * steps)
    assert said in status(trace)


def test_the_handouts_key_marks_the_wrong_scores():
    rows = judging_handout(Dice(7)).problems[2].parts[1].rows
    marked = [[str(cell.answer).endswith("(wrong)") for cell in row[2:]] for row in rows]
    assert marked == [[0, 0, 0], [1, 0, 0], [0, 1, 0], [1, 1, 0]]


def test_two_pictures_stand_side_by_side():
    both = plot_side_by_side(plot_place_value(456), plot_place_value(51))
    left, right = both.axes
    assert left.get_position().x1 <= right.get_position().x0
    assert left.images[0].get_array().tobytes() != right.images[0].get_array().tobytes()
    assert repr(both).index("456") < repr(both).index("51")
