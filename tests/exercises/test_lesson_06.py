"""The searches of lesson 6, with estimates as learners write them."""

from functools import reduce

import pytest

from puzzles import Board, PuzzleError
from puzzles.exercises.lesson_06.my_manhattan import my_manhattan
from puzzles.exercises.lesson_06.searching import search_with
from tests.exercises.wrong_later import WRONG

HARDEST = Board([[4, 5, 0], [1, 2, 3]])  # the one 2x3 board that needs 21 moves


def solves(board, moves):
    return reduce(Board.slide, moves, board).is_solved


def untouched(tiles, cols):
    return ...


def endless(tiles, cols):
    while True:
        pass


def test_a_better_estimate_finds_as_short_a_solution_sooner(capsys):
    looked_at = []
    for estimate in (lambda tiles, cols: 0, my_manhattan):
        moves = search_with(estimate, HARDEST)
        assert len(moves) == 21 and solves(HARDEST, moves)
        looked_at.append(int(capsys.readouterr().out.split()[-1]))
    assert 360 == looked_at[0] > looked_at[1]


def test_an_estimate_that_is_too_high_is_pointed_out(capsys):
    board = Board([[8, 6, 7], [2, 5, 4], [3, 0, 1]])
    moves = search_with(lambda tiles, cols: 9 * my_manhattan(tiles, cols), board)
    assert len(moves) > 31 and solves(board, moves)
    assert "31 moves would do" in capsys.readouterr().out


@pytest.mark.parametrize("mistake", WRONG["my_manhattan"])
def test_a_wrong_estimate_gives_a_real_solution_or_a_sentence(mistake, capsys):
    moves = search_with(WRONG["my_manhattan"][mistake][0], HARDEST)
    assert solves(HARDEST, moves) != ("from 0 up" in capsys.readouterr().out)


@pytest.mark.parametrize(
    ("estimate", "said"),
    [
        (untouched, "not finished yet"),
        (endless, "still running"),
        (lambda tiles, cols: tiles[99], "IndexError"),
        (lambda tiles, cols: "3", "from 0 up"),
        (lambda tiles, cols: float("nan"), "from 0 up"),
        (lambda tiles: 0, "parameters"),
    ],
)
def test_a_faulty_estimate_gives_a_sentence_and_no_moves(estimate, said, capsys):
    assert search_with(estimate, HARDEST) == []
    assert said in capsys.readouterr().out


def test_an_impossible_board_is_refused_before_any_search():
    with pytest.raises(PuzzleError):
        search_with(my_manhattan, Board.solved().swap(14, 15))
