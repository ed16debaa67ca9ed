"""Lesson 1's exercise in which the learner writes a test."""

import pytest

from puzzles.exercises.lesson_01.my_digits_test import SUSPECTS
from puzzles.practice import check
from puzzles.practice.show.report import Report


def digits(n):
    return tuple(map(int, f"{n:03}"))


def checked(test):
    return check(test, name="my_digits_test")


def adding_up_with(allowed):
    def test(split):
        answers = enumerate(map(split, range(1000)))
        return all(100 * h + 10 * t + u == n and allowed(t, u) for n, (h, t, u) in answers)

    return test


@pytest.mark.parametrize("suspect", [case[0] for case in SUSPECTS.cases], ids=repr)
def test_a_suspect_is_faulty_exactly_when_it_says_so(suspect):
    wrong = [(n,) for n in range(1000) if suspect(n) != digits(n)]
    assert suspect.wrong_on in wrong if suspect.wrong_on else not wrong


@pytest.mark.parametrize(
    "test",
    [
        adding_up_with(lambda tens, ones: 0 <= tens <= 9 and 0 <= ones <= 9),
        lambda split: all(split(n) == digits(n) for n in range(1000)),
    ],
)
def test_properties_and_a_referee_both_pass(test):
    assert checked(test).message.endswith("catches all 8 faulty ones.")


@pytest.mark.parametrize(
    ("test", "through"),
    [
        (lambda split: True, "one_too_many"),
        (adding_up_with(lambda tens, ones: True), "slipped_digits"),
        (adding_up_with(lambda tens, ones: 0 <= tens <= 9), "no_tens"),
        (adding_up_with(lambda tens, ones: tens <= 9 and ones <= 9), "early_ten"),
        (adding_up_with(lambda tens, ones: tens <= 9 and 0 <= ones <= 9), "rounds_up"),
        (lambda split: all(split(n) == digits(n) for n in range(1000) if n != 77), "wrong_on_77"),
        (adding_up_with(lambda tens, ones: tens >= 0 and 0 <= ones <= 9), "late_hundred"),
        (lambda split: all(split(n) == digits(n) for n in range(999)), "stops_short"),
    ],
)
def test_each_gap_in_a_test_lets_a_bug_through(test, through):
    report = checked(test)
    assert (report.status, repr(report.case[0])) == ("failed", through)
    assert report.message.startswith("Your test missed a bug")


@pytest.mark.parametrize("test", [lambda split: False, adding_up_with(lambda t, u: 0 < t <= 9)])
def test_a_test_that_is_too_strict_refuses_a_right_function(test):
    report = checked(test)
    assert report.status == "failed" and report.message.startswith(
        "Your test rejected a right function"
    )


def test_a_saved_card_still_shows_the_bug():
    card = str(Report.restored(checked(adding_up_with(lambda tens, ones: True)).outcome))
    assert "It takes the tens from the hundreds digit." in card
    assert "slipped_digits(456) gives (4, -40, 456)." in card
