"""The one rule for what counts as a score."""

import numpy as np
import pytest

from puzzles import GuessingGame, PuzzleError, possible_secrets
from puzzles.judging import as_score


@pytest.mark.parametrize(
    "answer",
    [(1, 0.0, 2), [True, False, 2], np.array([1.0, 0, 2]), (np.True_, np.uint8(0), np.float32(2))],
)
def test_whatever_equals_three_whole_numbers_is_a_score(answer):
    assert repr(as_score(answer)) == "○1 △0 ×2"
    assert repr(GuessingGame("303", judge=lambda s, g: answer).guess("113")) == "○1 △0 ×2"
    assert possible_secrets([("123", answer)]) == possible_secrets([("123", (1, 0, 2))])


@pytest.mark.parametrize(
    "answer",
    [(1, 0.5, 2), ("1", "0", "2"), "102", {1, 0, 2}, (1, 0), (1, 0, 2, 0), (1, None, 2), 3, None]
    + [(1, odd, 2) for odd in (np.nan, np.inf, np.zeros(2))],
)
def test_anything_else_is_refused(answer):
    with pytest.raises(PuzzleError, match="not a score"):
        as_score(answer)
