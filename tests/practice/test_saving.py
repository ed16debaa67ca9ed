"""A learner's program is gathered whole, or refused in plain words, and no edit is ever lost."""

import subprocess
import sys
from pathlib import Path

import pytest

from puzzles import PuzzleError
from tests.practice.cells import run_cell

SAVE = 'save_program(play, "game.py")'


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(*cells):
    names = {"__name__": "__main__"}
    return [run_cell(cell, names) for cell in (*cells, SAVE)][-1]


def printed_by(file):
    return subprocess.check_output([sys.executable, "-S", file], text=True).strip()


def saying(text):
    return f"def play():\n    print({text!r})"


def test_gathers_helpers_constants_and_imports():
    card = saved(
        "import math as m\nfrom random import randint, random as chance\n"
        "from functools import cache\nfrom collections import Counter",
        "from puzzles import judge\nindex = judge\nSIZE = 3\nNAMES = {'a': [1, (2,)]}",
        "@cache\ndef factorial(n):\n    return n * factorial(n - 1) if n else 1  # 階乗",
        "def old(n=SIZE):\n    return [factorial(k) for k in range(n)].index(2)\nnew = old",
        """
        def play():
            global total
            judge = total = m.floor(chance()) + randint(4, 4)
            print(new(), judge, total, NAMES, Counter("aa")["a"])
        """,
    )
    assert str(card).startswith("Saved: game.py")
    assert printed_by("game.py") == "2 4 4 {'a': [1, (2,)]} 2"
    assert "# 階乗" in Path("game.py").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("cell", "sentence"),
    [
        ("from puzzles import judge as part", "play uses part, which is part of the kit"),
        ("import puzzles as part", "play uses part, which is part of the kit"),
        ("from puzzles import Dice\npart = Dice(1)", "play uses part, which is part of the kit"),
        ("def part():\n    from puzzles import judge", "part uses puzzles, which is part of"),
        ("def part():\n    return gone()", "part uses gone, which is not defined"),
        ("def part():\n    while ...:\n        print()", "part is not finished yet"),
        ("def part():\n    pass", "part is not finished yet"),
        ("def part():\n    display(1)", "display cannot go in the file"),
        ("part = lambda: 1", "part cannot go in the file"),
        ("class part: pass", "part cannot go in the file"),
        ("from puzzles import Score\npart = [Score(1, 0, 2)]", "part cannot go in the file"),
    ],
)
def test_says_why_the_file_would_not_run_and_writes_nothing(cell, sentence, tmp_path):
    assert sentence in str(saved(cell, "def play():\n    print(part)"))
    assert list(tmp_path.iterdir()) == []


def test_warns_of_a_function_that_failed_its_check():
    card = saved("def my_tens(n):\n    return n\ncheck(my_tens)", "def play():\n    my_tens(1)")
    assert card.status == "passed" and "my_tens has not passed its check" in str(card)


def test_replaces_its_own_file_but_never_an_edited_one(tmp_path):
    saved(saying("one"))
    saved(saying("two"))
    with Path("game.py").open("a", encoding="utf-8") as file:
        file.write("print('mine')\n")
    saved(saying("three"))
    card = saved(saying("four"))
    assert "game.py holds other work" in str(card) and str(card).endswith(" game_2.py")
    files = {path.name: printed_by(path).split() for path in tmp_path.iterdir()}
    assert files == {"game.py": ["two", "mine"], "game_2.py": ["four"]}


def test_a_folder_that_cannot_be_written_to_gets_a_sentence(monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr("puzzles.practice.saving.write_whole", refuse)
    assert "could not be written: Permission denied" in str(saved(saying("one")))


@pytest.mark.parametrize("file", ["random.py", "puzzles.py", "07.ipynb", "../g.py", "a b.py", 7])
def test_refuses_a_name_that_would_cause_trouble(file):
    with pytest.raises(PuzzleError, match="will not do"):
        run_cell(f"{saying('one')}\nsave_program(play, {file!r})")


def test_refuses_a_function_that_needs_arguments():
    with pytest.raises(PuzzleError, match="no parameters"):
        saved("def play(size):\n    print(size)")
