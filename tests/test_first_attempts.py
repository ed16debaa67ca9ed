"""What a newcomer tries in a blank notebook."""

import doctest
import inspect
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import ipywidgets
import pytest

import puzzles
from puzzles import Board, GuessingGame, PuzzleError, all_boards, all_codes, is_solvable
from tests.examples import public_names
from tests.widgets.player import status, text_of, tiles_with_look, words

NAMES = public_names()
METHODS = {
    f"{kind.__name__}.{name}": getattr(kind, name)
    for kind in (Board, GuessingGame, puzzles.Dice)
    for name in vars(kind)
    if not name.startswith("_") and callable(getattr(kind, name))
}


def test_every_board_and_picture_is_at_the_front_door_but_not_in_all():
    homes = {"compare": "puzzles.practice"}
    for module in "puzzles.widgets", "puzzles.figures":
        homes |= dict.fromkeys(import_module(module).__all__, module)
    assert set(dir(puzzles)) - set(puzzles.__all__) == set(homes)
    for name, module in homes.items():
        assert getattr(puzzles, name) is getattr(import_module(module), name)
    assert not hasattr(puzzles, "SlidingBored")


def test_sizes_can_be_given_by_position_and_a_board_as_text():
    assert Board.solved(2, 3) == Board("1 2 3 / 4 5 0") == Board([[1, 2, 3], [4, 5, 0]])
    assert puzzles.deal(2, 3, seed=1).tiles == (1, 2, 5, 3, 4, 0)
    assert puzzles.split_digits(51, 4) == (0, 0, 5, 1)
    assert puzzles.solve("1 2 / 0 3").moves == (3,)


def test_a_board_slides_any_number_of_tiles():
    board = Board("1 2 3 / 0 4 5")
    assert board.slide(4, 5).is_solved and board.slide() == board
    assert board.slide(tile=4) == Board("1 2 3 / 4 0 5")
    with pytest.raises(PuzzleError, match="Tile 3 is not next to the blank"):
        board.slide(4, 3)


def test_a_board_is_shown_as_a_grid():
    html = Board("1 2 / 0 3")._repr_html_()
    assert html.count("<tr") == 2 and text_of(html) == "1 2 3" and 'aria-label="blank"' in html


def test_flat_tiles_are_solvable_according_to_their_width():
    tiles = [1, 2, 3, 0, 4, 5]
    assert is_solvable(tiles, 3) and not is_solvable(tuple(tiles), cols=2)
    with pytest.raises(PuzzleError, match="3 wide"):
        is_solvable(Board.from_tiles(tiles, 3), 2)


def test_the_lists_of_codes_and_boards_are_complete_and_have_limits():
    assert ["".join(map(str, code)) for code in all_codes(4, 2)] == [f"{n:04b}" for n in range(16)]
    assert len(set(all_boards(3, 2))) == 720 and all_boards(3, 2)[0].cols == 2
    for too_many in (lambda: all_codes(7), lambda: all_boards(2, 5)):
        with pytest.raises(PuzzleError, match="Use"):
            too_many()


def test_a_game_pads_a_number_to_its_length():
    game = GuessingGame("0051")
    for refused in (-51, 12345, True, 10**5000):
        with pytest.raises(PuzzleError):
            game.guess(refused)
    assert game.guess(51).hits == 4 and game.attempts == 1


def test_code_drives_the_boards_on_screen():
    sliding = puzzles.SlidingBoard("1 2 3 / 0 4 5")
    with pytest.raises(PuzzleError, match="not next to the blank"):
        sliding.slide(4, 3)
    assert tiles_with_look(sliding, "home") == [1, 2, 3, 4]
    assert sliding.slide(5).is_solved and status(sliding) == "Solved! Moves: 2."
    guessing = puzzles.GuessingBoard("051")
    assert guessing.guess(150) == (1, 2, 0) and "150 ○△△" in words(guessing, "scores")


@pytest.mark.parametrize("name", NAMES | METHODS)
def test_help_has_an_example_straight_after_the_first_sentence(name):
    assert inspect.getdoc((NAMES | METHODS)[name]).split("\n\n")[1].startswith(">>> ")


def test_the_examples_in_the_manual_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    manual = Path(puzzles.__file__).with_name("README.md")
    failed, tried = doctest.testfile(str(manual), module_relative=False, encoding="utf-8")
    assert failed == 0 and tried > 30


def own_function():
    return 1


SAMPLES = {
    "board": Board.solved(2, 2),
    "boards": [Board.solved(2, 2)],
    "cases": [(1,)],
    "code": "123",
    "counts": [1],
    "curves": {1: 1},
    "digits": [1],
    "file": "game.py",
    "folder": ".",
    "grid": [[1, 0]],
    "guess": "123",
    "history": [],
    "language": "en",
    "name": "my_tens",
    "secret": "123",
    "text": "1 2 / 3 0",
    "tiles": [1, 2, 3, 0],
    "judge": puzzles.judge,
    **dict.fromkeys(["first", "second", "function", "main", "press"], own_function),
    **dict.fromkeys(["is_guess", "scoreboard"], own_function),
}
WRONG = [None, "x", "", -1, 1.5, True, [1, 2], [[1]], {"a": 1}, {1}, b"x", object(), len, ...]
PLAIN_DATA = {"Mistake", "PuzzleError", "Score", "Solution"}


@pytest.mark.parametrize("name", sorted(set(NAMES) - PLAIN_DATA))
def test_a_wrong_argument_is_used_or_refused_but_gives_no_raw_error(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    everything = inspect.signature(NAMES[name]).parameters.values()
    parameters = [each for each in everything if each.kind.name[:3] != "VAR"]
    needed = {p.name: SAMPLES.get(p.name, 2) for p in parameters if p.default is p.empty}
    needed |= {"cases": [(1,)]} if name == "exercise" else {}
    raw = []
    for parameter in parameters:
        for value in WRONG:
            try:
                with suppress(PuzzleError):
                    repr(NAMES[name](**needed | {parameter.name: value}))
            except Exception as error:
                raw.append(f"{parameter.name}={value!r}: {error!r}")
    ipywidgets.Widget.close_all()
    assert raw == []
