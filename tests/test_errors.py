"""A slip in an argument gives a sentence that names the cause, and that a learner can act on."""

import inspect
from contextlib import suppress
from itertools import count

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

import puzzles
from puzzles import Board, Dice, GuessingGame, PuzzleError, figures

BOARD = Board([[1, 2, 3], [4, 0, 5]])
HISTORY = [("145", (1, 0, 2))]
GOOD_ARGUMENTS = {
    Board: [BOARD.grid],
    Board.from_tiles: [BOARD.tiles, 3],
    Board.solved: [],
    BOARD.press: [1],
    BOARD.slide: [5],
    BOARD.swap: [1, 2],
    Dice: [1],
    Dice(1).below: [3],
    Dice(1).shuffled: [[1, 2]],
    GuessingGame: [],
    GuessingGame("987").guess: ["123"],
    puzzles.board_parity: [BOARD],
    puzzles.count_inversions: [BOARD],
    puzzles.deal: [],
    puzzles.distance_counts: [],
    puzzles.guess_counts: ["first"],
    puzzles.inversions_by_tile: [BOARD],
    puzzles.is_solvable: [BOARD],
    puzzles.join_digits: [(1, 0)],
    puzzles.judge: ["123", "321"],
    puzzles.judge_by_guess: [(1, 2, 3), (3, 2, 1)],
    puzzles.judge_by_secret: ["123", "321"],
    puzzles.next_guess: [HISTORY],
    puzzles.parse_board: ["1 2 3 0"],
    puzzles.parse_code: ["123"],
    puzzles.possible_secrets: [HISTORY],
    puzzles.scramble: [5],
    puzzles.set_language: ["en"],
    puzzles.solve: [BOARD],
    puzzles.split_digits: [5],
    figures.plot_blank_squares: [[BOARD]],
    figures.plot_board: [BOARD],
    figures.plot_candidates: [HISTORY],
    figures.plot_counts: [{1: 2}],
    figures.plot_curves: [{"a": {1: 2}}],
    figures.plot_inversions: [BOARD],
    figures.plot_islands: [],
    figures.plot_place_value: [5],
    figures.plot_side_by_side: [figures.plot_board(BOARD)] * 2,
}


def slips():
    yield from [None, True, 0, -1, 2026, 10**9, 2.5, np.inf, np.array(2), "", "123", "$\\x$"]
    yield from [[], [[]], [1, 2, 0, 3], ["1", "2"], [[1, 2], [3, 0]], [[1, 2], 3], np.ones(3)]
    yield from [{1, 2, 3}, {1: None}, {"a": [1, 2], "b": 3}, range(10**12), iter([1, 2, 3])]
    yield from [BOARD, Board, GuessingGame("123"), puzzles.judge, puzzles.split_digits]


def test_every_public_function_is_tried():
    names = {*puzzles.__all__, *figures.__all__} - {call.__name__ for call in GOOD_ARGUMENTS}
    # Three only hold values, and the last shows its message as a picture.
    assert names == {"PuzzleError", "Score", "Solution", "plot_wrong_pairs"}


@pytest.mark.parametrize("call", GOOD_ARGUMENTS, ids=lambda call: call.__qualname__)
def test_no_slip_gives_a_raw_error(call):
    signature = inspect.signature(call)
    good = signature.bind(*GOOD_ARGUMENTS[call]).arguments
    assert call(**good) is not None or call is puzzles.set_language
    for name in signature.parameters:
        for slip in slips():
            with suppress(PuzzleError):
                call(**good | {name: slip})


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (lambda: GuessingGame({3, 1, 2}), "order matters"),
        (lambda: GuessingGame("123").guess({3, 1, 2}), "order matters"),
        (lambda: puzzles.join_digits({5, 1}), "order matters"),
        (lambda: Board([{2, 1}, {3, 0}]), "order matters"),
        (lambda: Board.from_tiles({1, 2, 3, 0}, 2), "order matters"),
        (lambda: Dice(1).below(0), "count is 0.*1 or more"),
        (lambda: Dice(1).below(2.5), "whole number"),
        (lambda: Dice(1).shuffled(3), "items is 3.*Use a list"),
        (lambda: GuessingGame(judge=puzzles.split_digits).guess("123"), r"takes \(secret, guess\)"),
        (lambda: puzzles.guess_counts(puzzles.judge), r"takes \(history\)"),
        (lambda: puzzles.scramble(5, backtrack="False"), "True or False"),
        (lambda: Dice(1).shuffled(count()), "1,000,000 or fewer"),
        (lambda: puzzles.count_inversions(range(10**6)), "10,000 or fewer"),
        (lambda: puzzles.join_digits([1] * 10**6), "100,000 or fewer"),
        (lambda: puzzles.judge("1" * 10**6, "2" * 10**6), "10,000 or less"),
        (lambda: puzzles.split_digits(5, length=10**9), "100,000 or less"),
        (lambda: puzzles.split_digits(1 << 10**7, length=None), "100,000 or less"),
    ],
)
def test_refuses(action, cause):
    with pytest.raises(PuzzleError, match=cause):
        action()


def test_dice_take_what_plainly_means_something():
    assert Dice(1).below(20 / 2) == 1
    assert sorted(Dice().shuffled("abc")) == sorted(Dice().shuffled({"a", "b", "c"})) == [*"abc"]


@pytest.mark.parametrize(
    ("action", "name"),
    [
        (lambda: puzzles.judge(303, 113), "split_digits"),
        (lambda: puzzles.judge("1 2", "123"), "parse_code"),
        (lambda: Board("1 2 / 3 0"), "parse_board"),
        (lambda: puzzles.is_solvable(15), "Board"),
    ],
)
@pytest.mark.parametrize("language", ["en", "ja"])
def test_advice_to_use_a_name_spells_out_its_import(action, name, language):
    puzzles.set_language(language)
    with pytest.raises(PuzzleError, match=f"from puzzles import {name}"):
        action()


def test_a_notebook_shows_the_learners_lines_and_the_sentence():
    cell = "from puzzles import deal\ndef start():\n    return deal(rows=1)\nstart()"
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
    NotebookClient(notebook, allow_errors=True).execute()
    (error,) = notebook.cells[0].outputs
    assert error.traceback == [
        "----> 4 start()",
        "----> 3 return deal(rows=1)",
        "PuzzleError: rows is 1, which is too small. Use 2 or more.",
    ]
