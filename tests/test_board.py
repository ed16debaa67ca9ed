"""The board and its moves."""

import pickle

import numpy as np
import pytest

from puzzles import Board, PuzzleError
from tests.by_hand import steps_between

BOARD = Board([[1, 2, 3], [4, 0, 5]])


def test_describes_itself():
    assert BOARD.tiles == (1, 2, 3, 4, 0, 5)
    assert BOARD.grid == ((1, 2, 3), (4, 0, 5))
    assert (BOARD.rows, BOARD.cols, BOARD.blank, BOARD.is_solved) == (2, 3, 4, False)
    assert str(BOARD) == "1 2 3\n4 _ 5"
    assert Board.solved(rows=3, cols=2).grid == ((1, 2), (3, 4), (5, 0))


def test_is_a_value():
    same = [BOARD, Board(np.array(BOARD.grid)), BOARD.slide(2).slide(2)]
    assert len({*same, pickle.loads(pickle.dumps(BOARD))}) == 1
    assert Board.from_tiles(BOARD.tiles, 2) != BOARD
    with pytest.raises(AttributeError):
        BOARD.tiles = ()


def test_slide_press_and_swap():
    assert BOARD.slide(2).grid == BOARD.press(2).grid == ((1, 0, 3), (4, 2, 5))
    assert BOARD.press(1) == BOARD.press(5) == BOARD
    assert BOARD.swap(1, 5).grid == ((5, 2, 3), (4, 0, 1))


@pytest.mark.parametrize(("rows", "cols"), [(1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (4, 4)])
def test_a_tile_never_wraps_round_an_edge(rows, cols):
    for blank in range(rows * cols):
        tiles = list(range(1, rows * cols))
        tiles.insert(blank, 0)
        board = Board.from_tiles(tiles, cols)
        for index, tile in enumerate(tiles):
            adjacent = steps_between(index, blank, cols) == 1
            assert (tile in board.moves()) == (board.press(index + 1) != board) == adjacent
            if not adjacent:
                with pytest.raises(PuzzleError):
                    board.slide(tile)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: Board([]), "no board"),
        (lambda: Board([1, 2, 3, 0]), "list of rows"),
        (lambda: Board([1, 2, 3, 0]), "from_tiles"),
        (lambda: Board([[1, 2], [0]]), "Row 2"),
        (lambda: Board([[1, 2], [3, 4]]), "no blank"),
        (lambda: Board([[1, 1], [3, 0]]), "Repeated: tile 1. Missing: tile 2"),
        (lambda: Board([[1.0, 2], [3, 0]]), "1.0 is not a tile"),
        (lambda: Board([range(101)]), "100x100"),
        (lambda: Board.solved(rows=10**9, cols=10**9), "100x100"),
        (lambda: BOARD.slide(1), "can slide: 2, 4, 5"),
        (lambda: BOARD.slide("2"), "not a tile"),
        (lambda: BOARD.press(0), "1 or more"),
        (lambda: BOARD.press(7), "6 or less"),
        (lambda: BOARD.swap(0, 1), "not a tile"),
        (lambda: BOARD.swap(1, 1), "different"),
    ],
)
def test_refuses(action, cause):
    with pytest.raises(PuzzleError, match=cause):
        action()


def test_a_row_cannot_be_longer_than_the_list():
    assert Board.from_tiles(BOARD.tiles, 6).rows == 1
    with pytest.raises(PuzzleError, match=r"cols is 7.*6 or less"):
        Board.from_tiles(BOARD.tiles, 7)
