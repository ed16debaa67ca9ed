"""Digits, checked against Python's own way of writing numbers."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import PuzzleError, join_digits, split_digits


def test_every_three_digit_number():
    for number in range(1000):
        digits = tuple(map(int, f"{number:03}"))
        assert split_digits(number) == digits
        assert join_digits(digits) == number


@pytest.mark.parametrize(
    ("number", "digits"),
    [(0, (0,)), (11, (1, 1)), (10**24, (1,) + (0,) * 24), (10**24 - 1, (9,) * 24)],
)
def test_as_many_digits_as_it_has(number, digits):
    assert split_digits(number, length=None) == digits


@given(st.integers(0, 10**30), st.sampled_from([(2, "b"), (8, "o"), (10, "d"), (16, "x")]))
def test_other_bases(number, notation):
    base, letter = notation
    digits = tuple(int(character, base) for character in format(number, letter))
    assert split_digits(number, length=None, base=base) == digits
    assert join_digits(digits, base=base) == number


def test_numpy_numbers_become_plain_ints():
    assert repr(split_digits(np.uint8(251))) == "(2, 5, 1)"
    assert join_digits(np.array([9, 9, 9], dtype=np.uint8)) == 999


@pytest.mark.parametrize(
    ("number", "options", "cause"),
    [
        (-5, {}, "-5.*0 or more"),
        (4.0, {}, "float"),
        ("456", {}, "str"),
        (True, {}, "bool"),
        (1000, {}, "1000 has 4 digits.*length=None"),
        pytest.param(10**5000, {}, "5001 digits", id="huge"),
        (5, {"base": 1}, "base"),
        (5, {"length": 0}, "length"),
    ],
)
def test_split_refuses(number, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        split_digits(number, **options)


@pytest.mark.parametrize("digits", [(4, -40, 456), (1, 10), (1.0,), "456", 456])
def test_join_refuses_what_is_not_digits(digits):
    with pytest.raises(PuzzleError, match="digit"):
        join_digits(digits)
