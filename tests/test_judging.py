"""The three judges, on known scores and on all 1,000,000 pairs."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import PuzzleError, Score, judge, judge_by_guess, judge_by_secret

CODES = [f"{number:03}" for number in range(1000)]
JUDGES = [judge, judge_by_guess, judge_by_secret]


def by_counting(secret, guess):
    """Knuth's definition, which counts copies of each digit and pairs nothing up."""
    hits = sum(a == b for a, b in zip(secret, guess, strict=True))
    common = sum(min(secret.count(digit), guess.count(digit)) for digit in set(secret))
    return hits, common - hits, len(secret) - common


@pytest.mark.parametrize(
    ("secret", "guess", "score"),
    [
        ("303", "114", (0, 0, 3)),
        ("303", "113", (1, 0, 2)),
        ("303", "051", (0, 1, 2)),
        ("969", "960", (2, 0, 1)),
        ("960", "969", (2, 0, 1)),
        ("001", "110", (0, 2, 1)),
        ("000", "100", (2, 0, 1)),
        ("001", "000", (2, 0, 1)),
        ("001", "011", (2, 0, 1)),
        ("0011", "1100", (0, 4, 0)),
        ("1234", "1122", (1, 1, 2)),
        ("1234", "1111", (1, 0, 3)),
        ("12", "11", (1, 0, 1)),
    ],
)
def test_known_scores(secret, guess, score):
    assert judge(secret, guess) == score
    for kind in (tuple, list, np.array):
        assert judge(kind([*map(int, secret)]), kind([*map(int, guess)])) == score


def test_all_pairs():
    wrong = {judge_by_secret: set(), judge_by_guess: set()}
    impossible = dict.fromkeys(wrong, 0)
    for secret in CODES:
        for guess in CODES:
            truth = by_counting(secret, guess)
            assert judge(secret, guess) == truth
            for faulty, pairs in wrong.items():
                if (score := faulty(secret, guess)) != truth:
                    pairs.add((secret, guess))
                    impossible[faulty] += score == (2, 1, 0)
    first, second = wrong.values()
    assert len(first) == len(second) == 68_310
    assert list(impossible.values()) == [5_130, 5_130]
    assert len(first & second) == 810
    assert second == {(guess, secret) for secret, guess in first}
    assert {secret for secret, _ in first} == {code for code in CODES if len(set(code)) < 3}


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1, max_size=10))
def test_other_lengths(places):
    secret, guess = zip(*places, strict=True)
    assert judge(secret, guess) == by_counting(secret, guess)


def test_a_score_shows_its_marks():
    assert f"{Score(hits=2, nears=0, misses=1)}" == "○2 △0 ×1"


@pytest.mark.parametrize("any_judge", JUDGES)
@pytest.mark.parametrize(
    ("secret", "guess", "cause"),
    [
        (303, 113, r"split_digits\(303\)"),
        ("303", 113, r"split_digits\(113\)"),
        ("303", (1, 1, 3), "One is a string"),
        ("303", "11", "equal length"),
        ("303", "１１３", "full-width digits"),
        ("", "", "digits"),
        (("3", "0", "3"), (1, 1, 3), "not a code"),
        ((3.0, 0, 3), (1, 1, 3), "not a code"),
        ({3, 0, 1}, (1, 1, 3), "not a code"),
        (None, "113", "not a code"),
    ],
)
def test_refuses(any_judge, secret, guess, cause):
    with pytest.raises(PuzzleError, match=cause):
        any_judge(secret, guess)
