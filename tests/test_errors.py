"""A slip in an argument gives a sentence that names the cause, and that a learner can act on."""

import inspect
from itertools import count

import nbformat
import numpy as np
import pytest
from nbclient import NotebookClient

import puzzles
from puzzles import Board, Dice, GuessingGame, PuzzleError, figures

BOARD = Board([[1, 2, 3], [4, 0, 5]])
HISTORY = [("145", (1, 0, 2))]


def slide(tile):
    return BOARD.slide(tile)


GOOD_ARGUMENTS = {
    Board: [BOARD.grid],
    Board.from_tiles: [BOARD.tiles, 3],
    Board.solved: [],
    BOARD.press: [1],
    slide: [5],
    BOARD.swap: [1, 2],
    Dice: [1],
    Dice(1).below: [3],
    Dice(1).shuffled: [[1, 2]],
    GuessingGame: [],
    GuessingGame("987").guess: ["123"],
    puzzles.all_boards: [2, 2],
    puzzles.all_codes: [],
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
    figures.plot_last_digit: [5],
    figures.plot_place_value: [5],
    figures.plot_side_by_side: [figures.plot_board(BOARD)] * 2,
}


def slips():
    """Values that a learner might pass by mistake. They are new each time, for the iterator."""
    return {
        "none": None,
        "true": True,
        "zero": 0,
        "negative": -1,
        "year": 2026,
        "billion": 10**9,
        "fraction": 2.5,
        "infinity": np.inf,
        "array_of_one": np.array(2),
        "no_text": "",
        "code": "123",
        "markup": "$\\x$",
        "no_items": [],
        "empty_row": [[]],
        "tiles": [1, 2, 0, 3],
        "texts": ["1", "2"],
        "rows": [[1, 2], [3, 0]],
        "ragged": [[1, 2], 3],
        "ones": np.ones(3),
        "set": {1, 2, 3},
        "dict": {1: None},
        "mixed_dict": {"a": [1, 2], "b": 3},
        "vast_range": range(10**12),
        "iterator": iter([1, 2, 3]),
        "board": BOARD,
        "class": Board,
        "game": GuessingGame("123"),
        "judge": puzzles.judge,
        "function": puzzles.board_parity,
    }


# The slips that a parameter takes: under "call.parameter", or else under its name in any call.
# A parameter that is not here takes none.
ANYTHING = " ".join(slips())  # a label is shown as `print` would show it
ACCEPTS = {
    "board": "board rows",
    "goal": "none board",  # the rows are of another shape
    "tiles": "board rows tiles iterator no_items",
    "history": "no_items",
    "seed": "none zero year billion",
    "title": ANYTHING,
    "across": ANYTHING,
    "up": ANYTHING,
    "Board.grid": "board rows",
    "from_tiles.tiles": "",  # none fills rows of three
    "below.count": "year billion",
    "shuffled.items": "no_text code markup no_items empty_row tiles texts rows ragged ones "
    "dict mixed_dict iterator",
    "GuessingGame.secret": "none code tiles iterator",
    "GuessingGame.length": "none",
    "GuessingGame.judge": "judge",
    "GuessingGame.max_attempts": "none year billion",
    "guess.code": "code iterator zero",
    "is_solvable.cols": "none",
    "join_digits.digits": "no_items tiles iterator",
    "join_digits.base": "year billion",
    "judge.secret": "code",
    "judge.guess": "code",
    "judge_by_secret.secret": "code",
    "judge_by_secret.guess": "code",
    "parse_board.rows": "none",
    "parse_board.cols": "none",
    "parse_code.text": "code",
    "parse_code.length": "none",
    "possible_secrets.judge": "judge",
    "scramble.difficulty": "zero year",
    "scramble.max_draws": "none year billion",
    "scramble.backtrack": "true zero",
    "solve.shortest": "true zero",
    "solve.max_boards": "year billion",
    "split_digits.number": "zero",
    "split_digits.length": "none year",
    "split_digits.base": "year billion",
    "plot_blank_squares.boards": "board",
    "plot_board.marked": "zero no_items tiles set dict iterator",
    "plot_candidates.history": "no_items game",
    "plot_counts.counts": "no_items tiles ones iterator",
    "plot_curves.curves": "no_items tiles ones iterator",
    "plot_inversions.tiles": "board rows tiles iterator",
    "plot_last_digit.number": "zero",
    "plot_place_value.number": "zero",
}


def accepts(call, arguments):
    """Any error but a PuzzleError fails the test."""
    try:
        call(**arguments)
    except PuzzleError:
        return False
    return True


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
        accepted = {slip for slip, value in slips().items() if accepts(call, good | {name: value})}
        allowed = ACCEPTS.get(f"{call.__name__}.{name}", ACCEPTS.get(name, ""))
        assert accepted == set(allowed.split()), name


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
        (lambda: Dice(1).shuffled({"a", "b"}), r"no fixed order.*sorted\(items\)"),
        (lambda: Dice(1).shuffled(frozenset([1, 2])), "no fixed order"),
        (lambda: Dice(1).below(2**53 + 1), "9,007,199,254,740,992 or less"),
        (lambda: Dice(1).shuffled(3), "items is 3.*Use a list"),
        (lambda: GuessingGame(judge=puzzles.board_parity), r"takes \(secret, guess\)"),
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
    assert (
        sorted(Dice().shuffled("abc"))
        == sorted(Dice().shuffled(dict.fromkeys("abc").keys()))
        == [*"abc"]
    )


@pytest.mark.parametrize(
    ("action", "name"),
    [
        (lambda: puzzles.judge(303, 113), "split_digits"),
        (lambda: puzzles.judge("1 2", "123"), "parse_code"),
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
