"""An edited function always stops, prints nothing, and changes nothing of the learner's."""

import pytest

from puzzles.checker.repair.editable import Editable
from puzzles.checker.repair.metering import OutOfSteps
from puzzles.checker.repair.search import find_repair
from puzzles.exercises.catalogue import find_exercise
from tests.checker.repair.answers import defined

RUNAWAYS = [
    "while True: pass",
    "while True:\n  try:\n   while True: pass\n  except: pass",
    "while True:\n  try: f(n)\n  finally: continue",
    "f(n)",
    "(lambda g: g(g))(lambda g: g(g))",
    "spin()",
    "9 ** 9 ** 9",
    "pow(9, 9 ** 9)",
    "1 << 10 ** 12",
    "round(n, -(10 ** 9))",
    "while True: n *= n",
    "while True: n **= 2",
    "[0] * 10 ** 11",
    "10 ** 11 * 'a'",
    "sum(range(10 ** 12))",
    "[a * b for a in range(9999) for b in range(9999) for c in range(9999)]",
    "a = [0] * 100\n for _ in range(50): n in a",
    "a = [0] * 100\n for _ in range(50): n not in a",
    "'1'.zfill(10 ** 11)",
    "f'{n:{10 ** 11}}'",
    "s = 'a'\n while True: s += s",
    "s = 'a'\n while True: s = s + s",
    "s = 'a'\n while True: s = f'{s}{s}'",
    "s = 'aa'\n while True: s = s.replace('a', s)",
    "a = [0]\n while True: a.extend(a)",
    "a = [0]\n for x in a: a.append(x)",
    "a = [0]\n a.extend(map(abs, a))\n sum(a)",
    "a = ()\n for _ in range(99): a = (a, a)\n {a}",
    "a = []\n for _ in range(99): a = a + [a]\n str(a)",
]


@pytest.mark.parametrize("body", RUNAWAYS)
def test_a_runaway_is_stopped_by_its_own_steps(body):
    program = Editable(defined("f", f"def spin():\n while True: pass\ndef f(n):\n {body}"))
    tree = program.definitions["f"].tree
    for function in (program.with_def(tree), program.for_proof(tree)):
        program.meter.left = 500
        with pytest.raises(OutOfSteps):
            function(3)


def tens_repair(cell, names=None):
    return find_repair(defined("my_tens", cell, names=names), find_exercise("my_tens"), (100,))


def test_the_learners_variables_are_left_alone_and_nothing_is_printed(capfd, recwarn):
    names = {}
    cell = """
    calls, log = 0, {"seen": []}
    def my_tens(n, memo=[]):
        global calls
        calls += 1
        log["seen"].append(n)
        memo.append(n)
        print("n is", n)
        return n // 10
    """
    assert tens_repair(cell, names).lines == (8,)
    assert (names["calls"], names["log"]) == (0, {"seen": []})
    assert names["my_tens"].__defaults__ == ([],)
    assert capfd.readouterr() == ("", "")
    assert not recwarn


@pytest.mark.parametrize(
    ("above", "line"),
    [
        ("", "open('made', 'w').close()"),
        ("import os", "os.mkdir('made')"),
        ("from os import mkdir", "mkdir('made')"),
        ("", "import os; os.mkdir('made')"),
        ("", "__import__('os').mkdir('made')"),
        ("from pathlib import Path\nfile = Path('made')", "file.touch()"),
        ("from pathlib import Path\nfiles = [Path('made')]", "files[0].touch()"),
        ("def note():\n open('made', 'w').close()", "note()"),
        ("import random", "random.random()"),
        ("from puzzles import Board", "Board.made = 1"),
        ("from puzzles import judge", "judge.__dict__['made'] = 1"),
        ("", "input()"),
    ],
)
def test_code_that_reaches_outside_is_declined(above, line, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert tens_repair(f"{above}\ndef my_tens(n):\n {line}\n return n // 10") is None
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    "cell",
    [
        "import math\ndef my_tens(n):\n return math.floor(n / 10)",
        "def my_tens(n):\n from math import floor\n return floor(n / 10)",
        "TEN = 10\ndef my_tens(n: int) -> int:\n 'Tens.'\n return n // TEN",
        "def make(ten):\n def my_tens(n):\n  return n // ten\n return my_tens\nmy_tens = make(10)",
    ],
)
def test_harmless_imports_and_values_are_no_obstacle(cell):
    assert tens_repair(cell).kind == "missing_step"


def test_no_repair_uses_a_built_in_that_the_learner_has_hidden():
    cell = "def my_hundreds(n):\n return [1 for _ in range(100, n + 1, 100)]"
    exercise = find_exercise("my_hundreds")
    assert "len(" in find_repair(defined("my_hundreds", cell), exercise, (0,)).source
    assert "sum(" in find_repair(defined("my_hundreds", "len = 0", cell), exercise, (0,)).source
