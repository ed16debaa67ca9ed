"""No wrong answer passes: an edited right answer fails, or else is right on other inputs too."""

import random

import pytest

from puzzles.checker.definitions import FunctionExercise, fresh
from puzzles.checker.evaluation import evaluate
from puzzles.checker.trials import try_out
from puzzles.exercises.catalogue import all_exercises
from puzzles.guard.returned_values import same
from tests.exercises.more_inputs import more_inputs
from tests.exercises.mutants import mutants_of
from tests.exercises.right_answers import RIGHT

FUNCTIONS = {n: each for n, each in all_exercises().items() if isinstance(each, FunctionExercise)}


def agrees(exercise, function, case, right):
    arguments = fresh(case)
    try:
        answer = function(*arguments)
        if exercise.keeps_arguments and arguments != case:
            return False
        is_plainly_right = type(answer) is type(right) and answer == right
        return is_plainly_right or same(*(exercise.comparable(case, a) for a in (answer, right)))
    except Exception:
        return False


def passes(exercise, function):
    """The verdict of `check`, without the time that it takes to explain a failure."""
    trial = try_out(exercise, function)
    return trial.case is None and evaluate(exercise, function, trial).status == "passed"


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::RuntimeWarning")  # a NumPy mutant divides by zero
@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_mutant_that_passes_is_right(name, monkeypatch):
    exercise = FUNCTIONS[name]
    monkeypatch.setattr(random, "randint", random.Random(1).randint)
    known = [(case, exercise.right(*fresh(case))) for case in more_inputs(name)]
    wrongly_passed, wrong = [], 0
    for function in [exercise.right, *RIGHT.get(name, [])]:
        for source, mutant in mutants_of(function, exercise.right):
            for place, (case, right) in enumerate(known):
                if not agrees(exercise, mutant, case, right):
                    wrong += 1
                    known.insert(0, known.pop(place))  # the next may well go wrong here too
                    if passes(exercise, mutant):
                        wrongly_passed.append(f"{source}\n# on {case}")
                    break
    assert wrong > 10
    assert not wrongly_passed, "\n\n".join(wrongly_passed)
