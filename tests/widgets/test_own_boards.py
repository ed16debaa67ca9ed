"""The projects' boards show what the learner's functions do, right or wrong."""

import pytest

from puzzles import Board, judge, solve
from puzzles.widgets import OwnGuessingBoard, OwnSlidingBoard
from puzzles.widgets.own_boards import CAP
from tests.exercises.projects import GAME, PUZZLE, starter_of, work_through
from tests.exercises.wrong_projects import scoreboard
from tests.widgets.player import (
    arrow,
    click,
    fill,
    guess,
    status,
    tiles_with_look,
    words,
)


def endless(*_):
    while True:
        pass


def guessing(**changes):
    names = work_through(GAME) | {"my_secret": lambda length: [1, 2, 3]} | changes
    return OwnGuessingBoard(names["my_secret"], names["my_is_guess"], names["my_scoreboard"])


def tiles_on_show(board):
    return tiles_with_look(board, "tile")


def test_a_right_game_is_cleared_and_starts_again():
    board = guessing()
    guess(board, "145", "12")
    assert "my_is_guess says that" in status(board) and words(board, "secret") == "? ? ?"
    guess(board, "123")
    assert words(board, "scores") == "1 145 ○×× (○1 △0 ×2) 2 123 ○○○ (○3 △0 ×0)"
    assert status(board) == "Cleared! The secret was 123."
    guess(board, "456")
    assert "is over" in status(board) and words(board, "counts") == "Attempts: 2"
    click(board, "New game")
    fill(board, "Show the secret", True)
    assert (words(board, "counts"), words(board, "secret")) == ("Attempts: 0", "1 2 3")


def test_counts_that_are_not_reset_clear_the_game_with_a_wrong_guess():
    board = guessing(my_scoreboard=scoreboard())
    guess(board, "145", "145", "145")
    assert words(board, "scores").endswith("2 145 ○○×××× (○2 △0 ×4) 3 145 ○○○×××××× (○3 △0 ×6)")
    assert status(board).startswith("Cleared!")


def test_a_four_digit_game_needs_four_hits():
    def rows(secret, guesses):
        return [(1, *judge(secret, [*map(int, text)])) for text in guesses]

    board = OwnGuessingBoard(lambda length: [7] * length, str.isdecimal, rows, length=4)
    guess(board, "abc")
    assert status(board).endswith("Type 4 digits.")
    guess(board, "7770")
    assert status(board) == "Not yet. 7770 scores ○○○× (○3 △0 ×1)."
    guess(board, "7777")
    assert status(board) == "Cleared! The secret was 7777."


def test_attempts_are_the_learners_count():
    board = guessing(my_scoreboard=scoreboard(*"a○△×"))
    guess(board, "145", "456")
    assert words(board, "counts") == "Attempts: 1"


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"my_secret": lambda length: [1, 10, 3]}, "returned [1, 10, 3]. A secret is"),
        ({"my_secret": lambda length: ...}, "is not finished yet"),
        ({"my_is_guess": lambda text: True}, "ValueError"),
        ({"my_is_guess": endless}, "endless was still running"),
        ({"my_is_guess": len, "my_scoreboard": lambda *_: [1, 2]}, "a row of four whole numbers"),
    ],
)
def test_a_fault_in_the_game_is_a_sentence(changes, sentence):
    board = guessing(**changes)
    guess(board, "1<b")
    assert sentence in status(board) and words(board, "counts") == "Attempts: 0"


def test_a_seed_goes_to_the_first_deal_only():
    names = work_through(PUZZLE)
    board = OwnSlidingBoard(names["my_press"], deal=names["my_deal"], difficulty=200, seed=7)
    first = names["my_deal"](4, 200, CAP, 7)
    assert board.tiles == first
    click(board, "New deal")
    assert board.tiles != first


def test_a_dealt_puzzle_is_restarted_and_solved():
    names = work_through(PUZZLE)
    board = OwnSlidingBoard(
        names["my_press"], is_solved=names["my_is_solved"], deal=names["my_deal"], cols=3
    )
    start = Board.from_tiles(board.tiles, 3)
    click(board, start.moves()[0], "Restart", *(moves := solve(start).moves))
    assert status(board) == f"Solved! Moves: {len(moves)}."
    click(board, 1)
    assert status(board) == "You pressed square 1, and my_press moved nothing."
    arrow(board, "down")
    arrow(board, "left")  # there is no tile to the right of the blank
    assert board.tiles == [1, 2, 3, 4, 5, 0, 7, 8, 6]
    assert tiles_on_show(board) == [1, 2, 3, 4, 5, 7, 8, 6]


def test_the_starters_doubled_tile_is_on_show():
    board = OwnSlidingBoard(work_through(PUZZLE, starter_of)["my_press"], cols=2)
    click(board, 1)
    assert tiles_on_show(board) == [1, 2, 3, 1]
    click(board, 2)
    assert "ValueError" in status(board)
    arrow(board, "up")
    assert "The blank has gone" in status(board)
    click(board, "Restart")
    assert tiles_on_show(board) == [1, 2, 3]


@pytest.mark.parametrize(
    ("press", "sentence"),
    [
        (endless, "endless was still running"),
        (lambda tiles, position, cols: tiles[1:], "needs a list of 16 whole numbers"),
        (lambda tiles, position, cols: tiles.clear(), "returned nothing"),
    ],
)
def test_a_fault_in_the_puzzle_is_a_sentence(press, sentence):
    board = OwnSlidingBoard(press)
    click(board, 15)
    assert sentence in status(board) and board.tiles == list(Board.solved().tiles)
