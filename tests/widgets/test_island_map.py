import re
from itertools import permutations

import pytest

from puzzles import Board, PuzzleError, is_solvable, solve
from puzzles.solvers.island_layout import islands
from puzzles.widgets import IslandMap
from tests.widgets.player import click, fill, point, status, with_look


def drawing(board):
    return with_look(board, "over")[0].value


def your_dot(board):
    """As shares of the map's width and height."""
    x, y = re.search(r'cx="(.*?)" cy="(.*?)"', drawing(board)).groups()
    return float(x) / 600, float(y) / 330


@pytest.mark.parametrize(("rows", "cols", "slides"), [(2, 2, 12), (2, 3, 420), (3, 2, 420)])
def test_every_board_has_a_dot_of_its_own_on_the_island_of_its_parity(rows, cols, slides):
    solvable, unsolvable = islands(rows, cols)
    for tiles in permutations(range(rows * cols)):
        board = Board([tiles[start : start + cols] for start in range(0, len(tiles), cols)])
        assert board in (solvable if is_solvable(board) else unsolvable).points
    for island in solvable, unsolvable:
        assert len(set(island.points.values())) == len(island.points)
        assert len(island.slides) == slides


def test_slides_leave_a_trail_on_one_island_and_a_swap_jumps_to_the_other():
    board = IslandMap()
    click(board, 3, 2, 5)
    assert drawing(board).count("L") == 3 and your_dot(board)[0] < 0.5
    assert status(board).endswith("Slides to the solved board: 3.")
    fill(board, "Swap mode", True)
    click(board, 1, 4)
    assert your_dot(board)[0] > 0.5 and status(board).startswith("The swap jumped")
    click(board, "Undo")
    assert your_dot(board)[0] < 0.5 and drawing(board).count("L") == 3


def test_a_click_on_a_dot_loads_its_board():
    board = IslandMap()
    click(board, 3, 2, 1, 4)
    reached, dot = board.board, your_dot(board)
    point(board, "islands", x=0.25, y=1)
    assert len(solve(board.board, shortest=True).moves) == 21 and "L" not in drawing(board)
    point(board, "islands", *dot)
    assert board.board == reached


def test_a_board_with_too_many_positions_is_refused():
    with pytest.raises(PuzzleError, match="2x2, 2x3 or 3x2"):
        IslandMap(rows=3, cols=3)
