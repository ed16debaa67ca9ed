"""The chart of lesson 4."""

import pytest

from puzzles import PuzzleError
from puzzles.exercises.lesson_04.measuring import plot_distances


def test_each_curve_shows_its_own_way_of_scrambling():
    picture = plot_distances(lambda difficulty, backtrack: difficulty / (10 if backtrack else 5))
    ends = {line.get_label(): tuple(line.get_xydata()[-1]) for line in picture.axes[0].lines}
    assert ends == {"may step back": (100, 10), "never steps back": (100, 20)}


def test_a_result_in_place_of_the_function_is_refused():
    with pytest.raises(PuzzleError, match="average_distance"):
        plot_distances(3.94)
