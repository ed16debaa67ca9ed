"""Python's errors, put into a beginner's words."""

import pytest

from puzzles.practice import check


def never_starts_the_count(secret, guess):
    hits += 1  # noqa: F821
    return hits


def keeps_what_remove_returns(secret, guess):
    left = list(secret)
    left = left.remove(secret[0])
    return guess[0] in left


@pytest.mark.parametrize(
    ("function", "advice"),
    [
        (never_starts_the_count, "before it has a value"),
        (keeps_what_remove_returns, "give back None"),
        (lambda secret, guess: secret.remove(0), "needs a list"),
        (lambda secret, guess: {}[secret], ".get(key, 0)"),
        (lambda secret, guess: secret[3], "place does not exist"),
        (lambda secret, guess: never_starts_the_count, "not called"),
        (lambda secret, guess: max({}.values), "not called"),
    ],
)
def test_a_common_error_is_explained(function, advice):
    report = check(function, name="my_hits")
    assert len(report.notes) == 1
    assert advice in str(report)


def test_the_failing_call_can_be_pasted_into_a_cell():
    report = check(lambda secret, guess: 3, name="my_hits")
    assert "my_hits((0, 0, 0), (0, 0, 1))" in str(report)
    assert report.notes == ()
