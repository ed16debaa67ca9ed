"""Guesses as people type them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import PuzzleError, parse_code


@pytest.mark.parametrize(
    "typed", ["051", " 051\n", "０５１", "0 5 1", "0,5,1", "０、５、１", "0\u30005\t1", "\ufeff051"]
)
def test_reads(typed):
    assert parse_code(typed) == (0, 5, 1)


def test_other_lengths():
    assert parse_code("000") == (0, 0, 0)
    assert parse_code("0395", length=4) == parse_code("0395", length=None) == (0, 3, 9, 5)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("51", "too short.*051"),
        ("1234", "4 digits"),
        ("", "Nothing"),
        (" \n", "Nothing"),
        ("-56", "sign"),
        ("−56", "sign"),
        ("+123", "sign"),
        ("1.5", "decimal point"),
        ("o51", 'letter "o"'),
        ("12¹", "¹"),
        ("①23", "①"),
        ("1_23", "_"),
        ("<b>1</b>", "<b>1</b>"),
        ("{text}", "{text}"),
        (51, "not a string"),
        pytest.param("1" * 1_000_001, "1 MB", id="huge"),
    ],
)
def test_refuses_and_names_the_cause(typed, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse_code(typed)


@given(st.text(max_size=6))
def test_any_text_gives_its_own_digits_or_a_puzzle_error(text):
    try:
        digits = parse_code(text, length=None)
    except PuzzleError:
        return
    assert digits == tuple(int(character) for character in text if character.isdecimal())
