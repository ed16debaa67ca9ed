import pytest

from puzzles import Board, solve
from puzzles.widgets.parts.sliding_game import SlidingGame, place_going


@pytest.mark.parametrize(
    ("grid", "tiles"),
    [
        ([[1, 2, 3], [4, 0, 5], [6, 7, 8]], [7, 2, 5, 4]),
        ([[1, 2, 0], [3, 4, 5]], [5, None, None, 2]),
        ([[1, 2, 3], [0, 4, 5]], [None, 1, 4, None]),
    ],
)
def test_a_direction_picks_the_tile_that_can_go_that_way(grid, tiles):
    board = Board(grid)
    places = [place_going(way, board.tiles, board.cols) for way in ["up", "down", "left", "right"]]
    assert [None if place is None else board.tiles[place] for place in places] == tiles


def test_the_plan_is_kept_while_followed_and_dropped_otherwise(monkeypatch):
    searched = []
    monkeypatch.setattr(
        "puzzles.widgets.parts.sliding_game.solve",
        lambda board: searched.append(board) or solve(board),
    )
    game = SlidingGame(Board([[0, 1, 2], [4, 5, 3]]))
    game.slide(game.hint())
    assert (game.hint(), len(searched)) == (2, 1)
    game.slide(5)
    assert game.hint() == 5
    game.undo()
    assert game.hint() == 2
    game.swap(4, 5)
    assert not game.plan
