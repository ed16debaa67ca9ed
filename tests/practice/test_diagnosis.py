"""Mistakes are named from behaviour, and only when the evidence fits."""

import itertools
import re

import pytest

from puzzles import count_inversions, judge, judge_by_guess
from puzzles.checker.definitions import FunctionExercise
from puzzles.checker.diagnosis import fingerprint, modelled
from puzzles.exercises.catalogue import all_exercises
from puzzles.exercises.lesson_02.shared import patterns
from puzzles.practice import check
from puzzles.practice.show.report import Report
from tests.exercises.samples import MISTAKES

EXERCISES = all_exercises()
FUNCTIONS = {name: each for name, each in EXERCISES.items() if isinstance(each, FunctionExercise)}


def first_shown(report):
    """The card with no search for a line to mark, whose proof would take a million pairs."""
    return str(Report.card(report))


@pytest.mark.parametrize(
    ("name", "mistake", "function"),
    MISTAKES,
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_names_the_mistake(name, mistake, function):
    report = check(function, name=name)
    assert (report.status, report.mistake) == ("failed", mistake)
    assert f"Likely mistake: {mistake}" in first_shown(report)


def test_every_known_mistake_has_a_sample():
    known = {
        (name, mistake.translated_name())
        for name, each in FUNCTIONS.items()
        for mistake in each.mistakes
    }
    assert known - {(name, mistake) for name, mistake, _ in MISTAKES} == set()


@pytest.mark.parametrize("name", FUNCTIONS)
def test_no_behaviour_has_two_names(name):
    exercise, names = FUNCTIONS[name], {}
    cases = fingerprint(exercise.cases)
    for mistake in exercise.mistakes:
        for number, model in enumerate(mistake.models):
            behaviour = re.sub(
                r"(\.\d{6})\d+", r"\1", repr([modelled(exercise, model, c) for c in cases])
            )
            assert names.setdefault(behaviour, mistake.name) == mistake.name, number


def wobbling(secret, guess, answers=itertools.cycle([(0, 0, 3), (1, 0, 2)])):  # noqa: B008
    return next(answers)


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("my_tens", lambda n: 0),
        ("my_tens", lambda n: n // 10 if n < 500 else 7),
        ("my_tens", lambda n: n // 10 % 10 + (n == 777)),
        ("my_digits", lambda n: (0, 0, n)),
        ("my_hits", lambda s, g: 1),
        ("my_judge", lambda s, g: (0, 0, 3)),
        ("my_judge", lambda s, g: judge_by_guess(s, g) if len(set(s)) < 3 else judge(s, g)),
        ("my_judge", lambda s, g: judge_by_guess(s, g) if 9 not in s else (0, 0, 3)),
        ("my_judge", wobbling),
        ("my_inversions", lambda t: 0),
        ("my_inversions", lambda t: count_inversions(t) + 1),
        ("my_is_solvable", lambda t, c: True),
        ("my_is_solvable", lambda t, c: t[0] == 1),
        ("my_flip", lambda t: t[::-1]),
    ],
)
def test_gives_only_the_counterexample_when_no_mistake_fits(name, function):
    report = check(function, name=name)
    assert (report.status, report.mistake) == ("failed", None)
    assert report.got != report.expected
    assert "mistake" not in first_shown(report)


def test_the_patterns_cover_every_way_for_six_digits_to_be_equal():
    def shape(row):
        return tuple(map(row.index, row))

    every_shape = set(map(shape, itertools.product(range(6), repeat=6)))
    assert {shape(secret + guess) for secret, guess in patterns()} == every_shape
    assert len(every_shape) == 203
