"""The map shows the very pairs that a judge gets wrong."""

from io import BytesIO
from itertools import product

import numpy as np
import pytest
from matplotlib.image import imread

from puzzles import judge, judge_by_guess, judge_by_secret
from puzzles.figures.wrong_scores import plot_wrong_pairs
from puzzles.guard import watchdog
from puzzles.solvers.wrong_pairs import wrong_pairs
from tests.exercises.right_answers import judge_by_crossing_off, judge_in_two_passes

CODES = list(product(range(10), repeat=3))


@pytest.mark.parametrize("faulty", [judge_by_secret, judge_by_guess])
def test_the_numpy_twin_agrees_with_the_judge_on_every_pair(faulty):
    by_hand = [[faulty(s, g) != judge_in_two_passes(s, g) for g in CODES] for s in CODES]
    assert np.array_equal(wrong_pairs(faulty), by_hand)
    title = f"{faulty.__name__} is wrong on 68,310 of the 1,000,000 pairs"
    assert plot_wrong_pairs(faulty).get_suptitle() == title


def test_a_single_wrong_pair_is_counted_and_can_be_seen_in_its_place():
    def my_judge(secret, guess):
        if (secret, guess) == ((1, 2, 3), (8, 7, 6)):
            return [3, 0, 0]
        return judge_by_crossing_off(secret, guess)

    picture = plot_wrong_pairs(my_judge)
    assert picture.get_suptitle() == "my_judge is wrong on 1 of the 1,000,000 pairs"
    pixels = imread(BytesIO(picture.png()))
    rows, cols = (pixels[..., 0] - pixels[..., 2] > 0.3).nonzero()  # the orange ones
    centre = cols.mean() / 2, (len(pixels) - rows.mean()) / 2
    assert len(rows) >= 20
    assert picture.axes[0].transData.inverted().transform(centre) == pytest.approx(
        (876, 123), abs=6
    )


def never_ends(secret, guess):
    while guess == (0, 5, 1):
        pass
    return judge(secret, guess)


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (judge, "judge is wrong on none of the 1,000,000 pairs"),
        (judge_in_two_passes, "judge_in_two_passes is wrong on none"),
        (lambda s, g: ..., "Write <lambda> first"),
        (lambda s, g: (0, ..., 0), "Write <lambda> first"),
        (never_ends, "The call was never_ends((0, 0, 0), (0, 5, 1))"),
        (lambda s, g: {}["$x^$"], "KeyError: '$x^$'"),
        (lambda s, g: print(s), "printed something but returned nothing"),
        (lambda s, g: "○3", "A score is three whole numbers"),
        (lambda s, g: (np.array(s), 0, 0), "A score is three whole numbers"),
        (lambda s: s, "parameters"),
        (judge("123", "456"), "not a function"),
    ],
)
def test_words_take_the_place_of_a_map_that_cannot_be_drawn(function, words, monkeypatch):
    if function is never_ends:
        monkeypatch.setattr(watchdog, "SECONDS_A_CALL", 0.3)
    picture = plot_wrong_pairs(function)
    assert words in repr(picture)
    assert picture.png().startswith(b"\x89PNG")
