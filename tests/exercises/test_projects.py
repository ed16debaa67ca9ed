"""Lessons 7 and 8: the files that learners take home are played to a win, without the kit."""

import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from puzzles import Board, judge, solve
from puzzles.practice import check, save_program
from tests.exercises.projects import GAME, PUZZLE, starter_of, work_through
from tests.exercises.wrong_projects import in_rows, pressing, scoreboard

SLIPS = ["", "abc", "1234", "-1", "1.5", "あ", "99 9"]
PYTHON = [sys.executable, "-S", "-u"]  # with no site-packages
# A Japanese Windows console has the fewest characters.
CONSOLE = {"PYTHONIOENCODING": "cp932", "SYSTEMROOT": os.environ.get("SYSTEMROOT", "")}

each_way = pytest.mark.parametrize("edition", ["", "ja/"], ids=["English", "Japanese"])


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def playing(file):
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen([*PYTHON, file], env=CONSOLE, encoding="cp932", **pipes) as game:
        yield game
    assert game.returncode == 0


def score_for(game, code):
    print(code, file=game.stdin, flush=True)
    line = next(line for line in game.stdout if "○" in line)
    attempt, *score = [int(word) for word in line.split() if word.isdecimal()][-4:]
    return attempt, tuple(score)


def test_the_kit_is_out_of_the_players_reach():
    done = subprocess.run([*PYTHON, "-c", "import puzzles"], env=CONSOLE, capture_output=True)
    assert b"ModuleNotFoundError" in done.stderr


@each_way
def test_the_guessing_game_is_played_to_a_win(edition):
    assert save_program(work_through(edition + GAME)["play"], "g.py").status == "passed"
    candidates = [f"{number:03}" for number in range(1000)]
    with playing("g.py") as game:
        print(*SLIPS, sep="\n", file=game.stdin)
        for number in range(1, 13):
            guess = candidates[0]
            attempt, score = score_for(game, f" {guess[:2]}{chr(ord('０') + int(guess[2]))} ")
            assert attempt == number
            candidates = [each for each in candidates if judge(each, guess) == score]
            if score == (3, 0, 0):
                break
        ending, _ = game.stdout.read(), game.stdin.close()
    assert ending.strip() == ("クリア！" if edition else "Cleared!")


@each_way
def test_the_puzzle_is_played_to_a_win(edition):
    assert save_program(work_through(edition + PUZZLE)["play"], "p.py").status == "passed"
    with playing("p.py") as game:
        rows = [game.stdout.readline().replace(".", "0").split() for _ in range(4)]
        board = Board([list(map(int, row)) for row in rows])
        stuck = min(set(range(1, 16)) - set(board.moves()))
        print(*SLIPS, 0, stuck, *solve(board).moves, sep="\n", file=game.stdin)
        game.stdin.close()
        ending = game.stdout.read().split()
    assert ending[-5:] == ["13", "14", "15", ".", "完成！" if edition else "Solved!"]


@pytest.mark.parametrize("notebook", [GAME, PUZZLE])
@pytest.mark.parametrize("typed", [b"q\nabc\n", b""], ids=["q", "end of input"])
def test_a_player_can_leave(notebook, typed):
    save_program(work_through(notebook)["play"], "game.py")
    done = subprocess.run([*PYTHON, "game.py"], env=CONSOLE, input=typed, capture_output=True)
    assert (done.returncode, done.stderr, done.stdout.count(b"q to stop")) == (0, b"", 1)


@pytest.mark.parametrize(
    ("notebook", "unfinished"),
    [(GAME, "my_secret my_is_guess my_turn my_scoreboard"), (PUZZLE, "my_press my_deal my_show")],
)
def test_nothing_is_saved_while_the_exercises_are_untouched(notebook, unfinished, tmp_path):
    card = save_program(work_through(notebook, starter_of)["play"], "game.py")
    assert all(f"{name} is not finished yet." in str(card) for name in unfinished.split())
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("goes_on", "said"), [("hits == 3", "ends before it asks"), ("1 // hits", "ZeroDivisionError")]
)
def test_a_game_that_does_not_reach_its_first_question_has_bugs(goes_on, said):
    card = save_program(work_through(GAME, goes_on=goes_on)["play"], "game.py")
    assert str(card).startswith("Saved, with bugs") and said in str(card)


@each_way
def test_the_game_is_not_saved_until_its_while_line_is_written(edition, tmp_path):
    card = save_program(work_through(edition + GAME, goes_on="...")["play"], "game.py")
    assert card.status == "unattempted" and "play" in str(card)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("goes_on", "asked"),
    [("hits < 3", 3), ("hits != 3", 3), ("hits == 3", 0), ("hits == 0", 2), ("hits <= 3", 4)],
)
def test_each_while_line_behaves_as_the_lesson_says(goes_on, asked):
    names, typed = work_through(GAME, goes_on=goes_on), ["777", "177", "123", "q"]
    names.update(my_secret=lambda length: [1, 2, 3], input=lambda message: typed.pop(0))
    names["play"]()
    assert 4 - len(typed) == asked


@each_way
def test_the_puzzle_comes_with_a_right_neighbour_test(edition):
    names = work_through(edition + PUZZLE, starter_of)
    assert check(names["my_can_slide"]).status == "passed"


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("my_secret", lambda n: tuple(byte % 10 for byte in os.urandom(n))),
        ("my_is_guess", lambda text: len(text) == 3 and set(text) <= set("0123456789")),
        ("my_turn", lambda secret, text: judge(secret, [int(digit) for digit in text])),
        ("my_scoreboard", scoreboard(*"○△×")),
        ("my_press", lambda tiles, at, cols: pressing()(list(tiles), at, cols)),
        ("my_press", lambda tiles, at, cols: [*Board.from_tiles(tiles, cols).press(at).tiles]),
        ("my_is_solved", lambda tiles: tiles == [*sorted(tiles)[1:], 0]),
        ("my_show", in_rows),
    ],
)
def test_right_answers_in_other_styles_pass(name, function):
    assert check(function, name=name).status == "passed"


def test_a_wrong_secret_gets_the_same_card_each_time():
    def my_secret(length):
        return [byte % 6 for byte in os.urandom(length)]

    card = str(check(my_secret))
    assert "length 500, made of [0, 1, 2, 3, 4, 5]" in card and "Asked again" not in card
