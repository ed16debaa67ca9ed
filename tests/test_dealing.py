"""The two ways to deal."""

from collections import Counter

import pytest

from puzzles import PuzzleError, deal, scramble
from tests.by_hand import reachable, solvable_by_determinant


@pytest.mark.parametrize(("rows", "cols"), [(4, 4), (2, 2), (3, 4), (4, 3)])
def test_a_thousand_deals_hold_each_tile_once_and_can_be_solved(rows, cols):
    for seed in range(1000):
        board = deal(rows=rows, cols=cols, seed=seed)
        assert sorted(board.tiles) == list(range(rows * cols))
        assert solvable_by_determinant(board)
        assert not board.is_solved


def test_deals_are_uniform():
    solved = (1, 2, 3, 4, 5, 0)
    counts = Counter(deal(rows=2, cols=3, seed=seed).tiles for seed in range(359 * 50))
    assert set(counts) == reachable(solved, 3) - {solved}
    chi_squared = sum((count - 50) ** 2 / 50 for count in counts.values())
    assert chi_squared < 446  # the 99.9% point for 358 degrees of freedom


def test_a_seed_always_deals_the_same_board():
    assert deal(seed=7).tiles == (11, 8, 14, 1, 15, 7, 3, 13, 10, 12, 4, 6, 0, 9, 2, 5)
    assert deal(rows=3, cols=3, seed=2026).tiles == (6, 2, 8, 7, 0, 5, 3, 4, 1)
    assert scramble(30, seed=7).tiles == (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 15, 11, 13, 0, 14, 12)
    assert scramble(30, rows=3, cols=3, seed=7, backtrack=False).tiles == (
        0,
        4,
        2,
        3,
        7,
        5,
        1,
        8,
        6,
    )


@pytest.mark.parametrize(("slides", "chance"), [(0, 1), (1, 0), (2, 0.333), (4, 0.176), (6, 0.108)])
def test_a_scramble_comes_home_as_often_as_theory_says(slides, chance):
    solved = sum(scramble(slides, seed=seed).is_solved for seed in range(2000))
    assert solved / 2000 == pytest.approx(chance, abs=0.03)


def test_without_backtracking_the_2x2_goes_round_its_ring_of_twelve():
    for slides in range(1, 25):
        board = scramble(slides, rows=2, cols=2, seed=slides, backtrack=False)
        assert board.is_solved == (slides % 12 == 0)


def test_scrambles_can_be_solved():
    assert all(solvable_by_determinant(scramble(51, cols=5, seed=seed)) for seed in range(100))


def test_the_default_cap_is_ample_on_the_largest_board():
    for seed in range(200):
        assert not scramble(1, rows=10, cols=10, seed=seed).is_solved


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: scramble(100, max_draws=50), "cap of 50 draws"),
        (lambda: scramble(100_001), "100,000"),
        (lambda: scramble(-1), "difficulty"),
        (lambda: scramble(5, rows=11), "10x10"),
        (lambda: deal(cols=101), "100x100"),
        (lambda: deal(rows=1), "2 or more"),
        (lambda: deal(seed=1.5), "seed"),
    ],
)
def test_refuses(action, cause):
    with pytest.raises(PuzzleError, match=cause):
        action()
