"""check() passes every right function, and is plain about every other."""

import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from puzzles import PuzzleError, Score, judge, judge_by_guess, judge_by_secret
from puzzles.exercises.catalogue import all_exercises
from puzzles.guard import watchdog
from puzzles.practice import check, check_answer
from puzzles.widgets import SlidingBoard
from tests.exercises.right_answers import RIGHT, judge_in_two_passes
from tests.exercises.wrong_parity import every_pair

EXERCISES = all_exercises()


@pytest.mark.parametrize(
    ("name", "function"), [(name, each) for name in RIGHT for each in RIGHT[name]]
)
@pytest.mark.slow
def test_a_right_function_passes(name, function, capsys):
    report = check(function, name=name)
    assert (report.status, report.case, report.mistake) == ("passed", None, None)
    assert f"{report.tried:,}" in str(report)
    assert capsys.readouterr().out == ""


def test_a_slow_function_passes(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS_A_CALL", 0.5)
    assert check(lambda n: time.sleep(0.001) or n // 10 % 10, name="my_tens").status == "passed"


def test_the_very_last_pair_is_tried():
    def my_judge(secret, guess):
        return (0, 0, 3) if secret == guess == (9, 9, 9) else judge_in_two_passes(secret, guess)

    report = check(my_judge)
    assert (report.status, report.tried, report.case) == ("failed", 10**6, ((9, 9, 9),) * 2)


@pytest.mark.parametrize(
    ("name", "function", "case", "got", "expected", "tried"),
    [
        ("my_tens", lambda n: n % 100, (1,), 1, 0, 2),
        ("my_judge", judge_by_secret, ((0, 0, 0), (0, 0, 1)), (2, 1, 0), (2, 0, 1), 2),
        ("my_judge", judge_by_guess, ((0, 0, 1), (0, 0, 0)), (2, 1, 0), (2, 0, 1), 1001),
        ("my_inversions", every_pair, ((1, 2, 3, 0),), 3, 0, 1),
        ("my_nears", lambda s, g: s.clear() or g.clear() or 0, ([0, 1], [1, 0]), 0, 2, 173),
    ],
)
def test_reports_the_smallest_failing_input(name, function, case, got, expected, tried):
    report = check(function, name=name)
    assert (report.case, report.got, report.expected, report.tried) == (case, got, expected, tried)


def test_a_wrong_answer_is_reported_ahead_of_a_later_error():
    report = check(lambda n: ([0] * 10 + [1, 1, 9])[n], name="my_tens")
    assert (report.case, report.got) == ((12,), 9)


def test_an_endless_loop_is_named_with_its_input_off_the_main_thread(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS_A_CALL", 0.3)

    def my_tens(n):
        while n == 456:
            print("still going")
        return n // 10 % 10

    with ThreadPoolExecutor(1) as pool:
        report = pool.submit(check, my_tens).result(timeout=60)
    assert (report.status, report.case, report.mistake) == ("failed", (456,), "never ends")
    assert "its printing began" not in str(report)


def test_a_loop_met_during_diagnosis_leaves_the_counterexample(monkeypatch):
    monkeypatch.setattr(watchdog, "SECONDS_A_CALL", 0.3)

    def my_tens(n):
        while n > 300:
            pass
        return n // 10

    report = check(my_tens)
    assert (report.case, report.got, report.mistake) == ((100,), 10, None)


def test_an_error_shows_its_line_and_what_was_printed_for_that_input():
    def my_hits(secret, guess):
        print("guess is", guess)
        if guess[2] == 7:
            guess[2] = None
        return judge(secret, guess).hits

    report = check(my_hits)
    assert (report.mistake, report.case) == ("raises an error", ((0, 0, 0), (0, 0, 7)))
    assert (
        ": guess[2] = None" in report.line and "a tuple, which cannot be changed" in report.notes[0]
    )
    assert report.outcome.printed == "guess is (0, 0, 7)\n"


class Hostile:
    def __eq__(self, other):
        raise RuntimeError

    def __repr__(self):
        raise RuntimeError


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda s, g: 3, "Your answer: 3"),
        (lambda s, g: [3, 0], "Your answer: [3, 0]"),
        (lambda s, g: {3, 0}, "Your answer: {0, 3}"),
        (lambda s, g: {"hits": 3}, "Your answer: {'hits': 3}"),
        (lambda s, g: "○3 △0 ×0", 'Your answer: "○3 △0 ×0"'),
        (lambda s, g: (n for n in (3, 0, 0)), "generator"),
        (lambda s, g: (np.array(s) == g, 0, 0), "array"),
        (lambda s, g: list(range(10**5)), "29, ...]"),
        (lambda s, g: 10**5000, "a huge number"),
        (lambda s, g: Hostile(), "Hostile"),
    ],
)
def test_a_result_of_the_wrong_kind_gets_a_sentence(function, words):
    report = check(function, name="my_judge")
    assert (report.status, report.mistake) == ("failed", None)
    assert "should return three whole numbers" in str(report) and words in str(report)
    assert "0x" not in str(report) and len(report._repr_html_()) < 10_000


@pytest.mark.parametrize(
    ("function", "mistake"),
    [
        (lambda n: print(n // 10 % 10), "prints instead of returning"),
        (lambda n: {}.get(n), "returns nothing"),
        (lambda n: int(input()), "calls input()"),
        (lambda n: exit(), "calls exit()"),
        (lambda: 5, "parameters do not fit"),
        (lambda n: n / 0, "raises an error"),
    ],
)
def test_misbehaviour_is_a_failure_with_a_name(function, mistake):
    report = check(function, name="my_tens")
    assert (report.status, report.mistake) == ("failed", mistake)


@pytest.mark.parametrize("value", [Score(1, 2, 0), 5, None, ..., "my_judge"])
def test_checking_a_call_instead_of_the_function_gets_a_sentence(value):
    report = check(value)
    assert report.status == "failed" and "no brackets" in str(report)


def test_an_unknown_name_is_refused_with_advice():
    def my_ten(n):
        return n

    with pytest.raises(PuzzleError, match='Did you mean "my_tens"'):
        check(my_ten)
    with pytest.raises(PuzzleError, match="say which exercise it is"):
        check(lambda n: n)
    with pytest.raises(PuzzleError, match="Use check_answer"):
        check(my_ten, name="breaks_rounding")
    with pytest.raises(PuzzleError, match=r"Use check\(my_tens\)"):
        check_answer("my_tens", 5)
    with pytest.raises(PuzzleError, match="name in quotes"):
        check_answer(499, "breaks_rounding")


def test_points_to_an_earlier_function_until_that_has_passed():
    cells = {}
    exec("def my_smaller_after(tiles, place): return place", cells)
    exec("def my_inversions(t): return 1 + my_smaller_after(t, 0)", cells)
    assert "It calls my_smaller_after" in str(check(cells["my_inversions"]))
    exec(EXERCISES["my_smaller_after"].solution, cells)
    check(cells["my_smaller_after"])
    assert "It calls" not in str(check(cells["my_inversions"]))


def test_a_repair_starter_is_untouched_whatever_its_comments():
    def my_clock(seconds):
        """時計を直しましょう。"""
        hours = seconds // 3600  # 時

        # 分
        minutes = seconds // 60
        return (hours, minutes, seconds % 60)

    report = check(my_clock)
    assert (report.status, report.case, report.mistake) == ("unattempted", (3600,), None)
    assert "has a bug" in str(report) and "(1, 60, 0)" in str(report)


def test_a_live_board_is_handed_in_as_the_position_that_it_shows():
    rows = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 0], [13, 15, 14, 12]]
    report = check_answer("breaks_even_rule", SlidingBoard(rows))
    assert (report.status, report.attempt.text) == ("passed", f"Board({rows})")
