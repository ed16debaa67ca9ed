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
        ("exec('part = object()')", "part cannot go in the file"),
        ("from puzzles import Dice\npart = [Dice(1)]", "part uses Dice, which is part of"),
    ],
)
def test_says_why_the_file_would_not_run_and_writes_nothing(cell, sentence, tmp_path):
    assert sentence in str(saved(cell, "def play():\n    print(part)"))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("made", "changed", "read"),
    [
        ("calls = 0", "global calls\n    calls += 1", "calls"),
        ("seen = []", "seen.append(n)", "len(seen)"),
        ("seen = {}\nseen['calls'] = 0", "seen['calls'] += 1", "seen['calls']"),
        ("seen = ([],)", "mine = seen[0]\n    mine.append(n)", "len(seen[0])"),
        ("start = 0\nseen = [start]\nstart = 7", "seen[0] += 1", "seen[0]"),
    ],
)
def test_a_variable_starts_as_the_learner_made_it_not_as_a_check_left_it(made, changed, read):
    function = f"def my_tens(n):\n    {changed}\n    return n // 10 % 10\ncheck(my_tens)"
    saved(made, function, f"def play():\n    my_tens(5)\n    print({read})", "play()")
    assert printed_by("game.py") == "1"


@pytest.mark.parametrize(
    ("cells", "shown"),
    [
        (["import operator\nOPS = {'+': operator.add}\npart = lambda: OPS['+'](1, 2)"], "3"),
        (
            ["import re, numpy\nWORD = re.compile('a+')", "part = lambda: WORD.match('aab')[0]"],
            "aa",
        ),
        (["class part:\n    size = 2\n    def __repr__(self):\n        return 'mine'"], "mine"),
        (
            ["T = []", "for n in range(3):\n    T.append(n)", "def part():\n    return T"],
            "[0, 1, 2]",
        ),
        (["T = []\ndef fill():\n    T.append(4)", "fill()", "def part():\n    return T"], "[4]"),
        (["T = [1]", "T = [2]; print('tried')", "def part():\n    return T"], "[2]"),
        (["def make():\n    return [N]\nN = 3\nT = make()", "def part():\n    return T"], "[3]"),
        (["for size in (3, 4):\n    print(size)", "def part():\n    return size"], "4"),
        (["from bisect import *", "def part():\n    return bisect([1, 3], 2)"], "1"),
        (["def part():\n    return open(__name__ and 'game.py').read(1)"], "#"),
    ],
)
def test_a_value_is_made_again_as_the_notebook_made_it(cells, shown):
    card = saved(*cells, "def play():\n    print(part())")
    assert "cannot" not in str(card) and printed_by("game.py") == shown


def test_a_seed_that_was_only_tried_out_stays_out_of_the_file():
    saved("import random", "random.seed(1)", "def play():\n    print(random.random())")
    assert printed_by("game.py") != printed_by("game.py")


@pytest.mark.parametrize(
    ("cell", "module"),
    [
        ("import numpy as part", "numpy"),
        ("from IPython.display import clear_output as part", "IPython"),
        ("def part():\n    import matplotlib.pyplot", "matplotlib"),
    ],
)
def test_says_when_plain_python_cannot_run_it(cell, module):
    card = saved(cell, "def play():\n    print(part)")
    assert f"Plain Python cannot run it: it needs {module}," in str(card)


@pytest.mark.parametrize(
    "spoiled",
    [
        "def my_tens(n):\n    return 0\ncheck(my_tens)",
        "def my_tens(n):\n    return 0",
        "TEN = 9",
    ],
)
def test_a_program_that_fails_now_says_so_and_leaves_the_working_one(spoiled, tmp_path):
    right = "TEN = 10\ndef my_tens(n):\n    return n // TEN % TEN\ncheck(my_tens)"
    play = "def play():\n    print(my_tens(456))"
    assert str(saved(right, play)).startswith("Saved: game.py")
    for _ in range(2):
        card = str(saved(right, play, spoiled))
        assert card.startswith("Saved, with bugs: game_2.py") and "my_tens does not pass" in card
    assert printed_by("game.py") == "5" and len(list(tmp_path.iterdir())) == 2


def test_a_mended_program_replaces_one_with_bugs():
    play = "def play():\n    print(my_tens(456))"
    saved("def my_tens(n):\n    return 0", play)
    saved("def my_tens(n):\n    return n // 10 % 10", play)
    assert printed_by("game.py") == "5"


@pytest.mark.parametrize("name", ["Score", "Marks"])
def test_the_file_gets_its_own_copy_of_score(name):
    made = f"from puzzles import Score as {name}\nBEST = {name}(3, 0, 0)"
    saved(made, f"def play():\n    print(ascii({name}(1, 0, 2)), BEST.hits)")
    assert printed_by("game.py") == ascii("○1 △0 ×2 3").strip("'")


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

    monkeypatch.setattr("puzzles.practice.programs.write_whole", refuse)
    assert "could not be written: Permission denied" in str(saved(saying("one")))


@pytest.mark.parametrize("file", ["random.py", "puzzles.py", "07.ipynb", "../g.py", "a b.py", 7])
def test_refuses_a_name_that_would_cause_trouble(file):
    with pytest.raises(PuzzleError, match="cannot be used"):
        run_cell(f"{saying('one')}\nsave_program(play, {file!r})")


def test_refuses_a_function_that_needs_arguments():
    with pytest.raises(PuzzleError, match="no parameters"):
        saved("def play(size):\n    print(size)")
