"""Parity, checked against search."""

from itertools import combinations, permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import (
    Board,
    PuzzleError,
    board_parity,
    count_inversions,
    inversions_by_tile,
    is_solvable,
    parse_board,
    solve,
)
from tests.by_hand import reachable, solvable_by_determinant


@pytest.mark.parametrize(("rows", "cols"), [(2, 2), (2, 3), (3, 2), (2, 4), (4, 2), (1, 4), (4, 1)])
@pytest.mark.parametrize("blank_first", [False, True])
def test_every_arrangement_against_search(rows, cols, blank_first):
    target = tuple(range(rows * cols)) if blank_first else (*range(1, rows * cols), 0)
    goal = Board.from_tiles(target, cols) if blank_first else None
    found = reachable(target, cols)
    for tiles in permutations(target):
        assert is_solvable(Board.from_tiles(tiles, cols), goal=goal) == (tiles in found)


@given(st.integers(2, 10), st.integers(2, 10), st.data())
def test_large_boards(rows, cols, data):
    tiles = data.draw(st.permutations(range(rows * cols)))
    board = Board.from_tiles(tiles, cols)
    inversions = sum(a > b > 0 for a, b in combinations(tiles, 2))
    assert count_inversions(board) == count_inversions(tiles) == inversions
    assert sum(inversions_by_tile(board).values()) == inversions
    assert is_solvable(board) == (board_parity(board) == 0) == solvable_by_determinant(board)


def test_the_goal_matters():
    board = parse_board("0 1 / 3 2")
    assert is_solvable(board)
    assert not is_solvable(board, goal=parse_board("0 1 / 2 3"))


def test_even_parity_is_not_enough_in_a_single_line():
    board = Board([[3, 1, 2, 0]])
    assert count_inversions(board) == 2
    assert not is_solvable(board)


def test_the_published_example_has_28_inversions():
    tiles = [1, 8, 2, 4, 5, 14, 3, 9, 10, 6, 13, 15, 11, 12, 7]
    counts = [0, 6, 0, 1, 1, 8, 0, 2, 2, 0, 3, 3, 1, 1, 0]
    assert list(inversions_by_tile(tiles).items()) == list(zip(tiles, counts, strict=True))
    assert count_inversions(tiles) == 28


def test_a_boards_rows_stand_for_the_board():
    assert (board_parity([[1, 2], [3, 0]]), board_parity([[2, 1], [3, 0]])) == (0, 1)
    assert count_inversions([[3, 1], [0, 2]]) == 2
    assert not is_solvable([[1, 2], [3, 0]], goal=[[2, 1], [3, 0]])
    assert solve([[1, 2], [0, 3]]).moves == (3,)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: is_solvable([1, 2, 3, 0]), "not a Board"),
        (lambda: is_solvable(Board.solved(), goal=Board.solved(rows=2, cols=8)), "same shape"),
        (lambda: count_inversions({3, 1, 2}), "order matters"),
        (lambda: count_inversions("123"), "flat list"),
        (lambda: count_inversions([2, 1, 2]), "2 times"),
        (lambda: count_inversions([2, None]), "not a tile"),
    ],
)
def test_refuses(action, cause):
    with pytest.raises(PuzzleError, match=cause):
        action()
