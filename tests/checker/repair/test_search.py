"""The search marks the line that is wrong, and says truly what sort of fault it has."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from puzzles.checker import repair
from puzzles.checker.repair.kinds import ADVICE
from puzzles.checker.repair.search import find_repair
from puzzles.exercises.catalogue import find_exercise
from puzzles.practice import exercise
from tests.checker.repair import list_exercises
from tests.checker.repair.answers import defined, repair_of


@pytest.fixture(autouse=True)
def a_teachers_exercises(nothing_checked_or_defined_yet):
    for solution, cases in list_exercises.CASES.items():
        exercise(cases=cases)(solution)


# Lines are separated by | and indented by one space a level. A ! marks each line to blame.
FAULTS = [
    ("operator", "my_hundreds(n)", "!return n / 100"),
    ("operator", "my_tens(n)", "!return n // 10 - 10(n // 100)"),
    ("order", "my_tens(n)", "h = n // 100|!return n - h * 100 // 10"),
    ("order", "my_hits(s, g)", "!return s[0] == g[0] + s[1] == g[1] + s[2] == g[2]"),
    ("number", "my_hundreds(n)", "!h = n // 1000|return h"),
    ("variable", "my_tens(n)", "rest = n % 100|tens = rest // 10|!return rest"),
    ("missing_step", "my_tens(n)", "!return n % 100"),
    ("extra_step", "my_hundreds(n)", "!return n // 100 + n"),
    ("swapped", "my_digits(n)", "!return n % 10, n // 10 % 10, n // 100"),
    ("type", "my_digits(n)", "s = f'{n:03}'|!return s[0], s[1], s[2]"),
    ("return", "my_hundreds(n)", "!print(n // 100)"),
    ("no_return", "my_hundreds(n)", "!h = n // 100"),
    ("not_stored", "my_tens(n)", "!n // 10|return n % 10"),
    ("no_result", "in_order(a)", "!return a.sort()"),
    (
        "function",
        "largest_few(a, k)",
        "r = []|for _ in range(k):|! b = min(a)| a.remove(b)| r += [b]|return r",
    ),
    ("comparison", "occurs_once(a, v)", "n = a.count(v)|!return n <= 1"),
    ("repeat", "my_hundreds(n)", "h = 0|!if n >= 100:| n -= 100| h += 1|return h"),
    ("update", "occurs_once(a, v)", "n = 0|for x in a:| if x == v:|!  n =+ 1|return n == 1"),
    (
        "restart",
        "my_inversions(t)",
        "for i, a in enumerate(t):|! n = 0| for b in t[i:]:|  n += 0 < b < a|return n",
    ),
    ("first_value", "occurs_once(a, v)", "for x in a:|! n += x == v|return n == 1"),
    (
        "indentation",
        "find_first(a, v)",
        "for i, x in enumerate(a):| if x == v:|  return i|! return -1",
    ),
    (
        "too_early",
        "find_first(a, v)",
        "for i, x in enumerate(a):| if x == v:|  return i| else:|!  return -1",
    ),
    ("index", "find_first(a, v)", "for i in range(len(a)):|! if i == v:|  return i|return -1"),
    ("loop_range", "find_first(a, v)", "!for i in a:| if a[i] == v:|  return i|return -1"),
    (
        "no_exit",
        "find_first(a, v)",
        "f = -1|for i, x in enumerate(a):| if x == v:|!  f = i|return f",
    ),
    (
        "branch",
        "my_rows_below(t, c)",
        "n = 0|if c > 0:| n = len(t) // c - 1|!elif 0 in t:| n -= t.index(0) // c|return n",
    ),
    (
        "unsure",  # the condition could grow, or have another under it
        "my_smaller_after(t, p)",
        "n = 0|for i in range(p, len(t)):|! if t[i] < t[p]:|  n += 1|return n",
    ),
    ("condition", "my_is_guess(t)", "!return len(t) == 3 and t.isalpha()"),
    ("and_or", "my_smaller_after(t, p)", "!return sum(x < t[p] or x > 0 for x in t[p:])"),
    (
        "off_by_one",
        "insert_place(x, a)",
        "if not a or x <= a[0]:| return 0|!return insert_place(x, a[1:])",
    ),
    # In each of these, another kind of edit to the same line is nearly as small.
    ("unsure", "my_tens(n)", "!return n % 10 // 10"),
    ("unsure", "my_tens(n)", "h = n // 100|!return n // 10 - 100 * h"),
    ("unsure", "my_tens(n)", "h = n // 100|!return (n - 50 * h + 50 * h) // 10"),
    # Making the test always true would pass too, but would leave it nothing to do.
    ("repeat", "my_tens(n)", "t = n // 10|!if t >= 10:| t = t - 10|return t"),
    ("several", "my_digits(n)", "h = n // 100|!t = n // 10|!o = n % 100|return h, t, o"),
]


@pytest.mark.filterwarnings("ignore::SyntaxWarning")
@pytest.mark.parametrize(("kind", "heading", "body"), FAULTS)
def test_the_line_and_the_kind(kind, heading, body):
    lines = body.split("|")
    cell = f"def {heading}:\n" + "\n".join(" " + line.removeprefix("!") for line in lines)
    found = repair_of(heading.partition("(")[0], cell)
    blamed = tuple(number for number, line in enumerate(lines, 2) if line.startswith("!"))
    assert (found.kind, found.lines) == (kind, blamed)


def test_no_line_is_marked_when_either_of_two_would_do():
    cell = "def my_hundreds(n):\n a = n // 10\n b = a // {}\n return b"
    assert repair_of("my_hundreds", cell.format(100)) is None  # 1 and 100, or 10 and 10?
    assert repair_of("my_hundreds", cell.format(11)).lines == (3,)


def test_every_kind_of_edit_has_its_wording():
    folder = Path(repair.__file__).parent
    code = "".join(path.read_text(encoding="utf-8") for path in folder.glob("*.py"))
    used = set(re.findall(r'(?:yield |Edit\(|\()"(\w+)", \d', code))
    assert len(used) > 30
    assert used <= set(ADVICE)


def test_the_repair_holds_the_learners_own_code_and_where_it_starts():
    own = "def my_tens(n):\n    # the middle digit\n    return n %  100"
    found = repair_of("my_tens", f"x = 1\n\n{own}\n\ny = 2")
    assert (found.code, found.first_line, found.lines) == (own, 3, (5,))


def test_a_lambda():
    found = repair_of("my_tens", "x = 1\nmy_tens = lambda n: n % 10 // 10")
    assert (found.lines, found.code) == ((2,), "my_tens = lambda n: n % 10 // 10")


def test_a_function_with_no_source():
    for function in (eval("lambda n: n // 10"), abs):
        assert find_repair(function, find_exercise("my_tens"), (100,)) is None


def test_a_solution_with_no_source():
    double = eval("lambda n: 2 * n")
    double.__name__ = "double"
    exercise(cases=[(n,) for n in range(5)])(double)
    assert repair_of("double", "def double(n):\n    return n - n").kind == "operator"


def test_a_solution_that_fails_on_a_later_case():
    @exercise(cases=[(n,) for n in range(1000)])
    def share(n):
        return 999 // (999 - n)

    assert repair_of("share", "def share(n):\n    return 999 // (1000 - n)") is None


def test_a_fault_in_a_helper_is_marked_in_its_own_cell():
    helper = "\n".join(["x = 1", "def last(n):", "    return n % 100"])
    found = repair_of("my_tens", helper, "def my_tens(n):\n    return last(n // 10)")
    assert (found.name, found.lines, found.first_line) == ("last", (3,), 2)


def test_the_caller_is_not_made_to_make_up_for_a_helper_that_fails_its_exercise():
    helper = "def my_hundreds(n):\n    return n // 100 + n // 100 + n // 100 - n // 100"
    found = repair_of(
        "my_tens", helper, "def my_tens(n):\n    return n // 10 - 10 * my_hundreds(n)"
    )
    assert found.name == "my_hundreds"
    assert defined("my_hundreds", found.source)(456) == 4


def test_a_helper_that_passes_its_exercise_is_not_blamed():
    helper = "def my_hundreds(n):\n    return n // 100"
    found = repair_of("my_tens", helper, "def my_tens(n):\n    return my_hundreds(n) % 10")
    assert found.name == "my_tens"


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("my_hundreds", "def my_hundreds(n):\n    return 7"),
        ("my_digits", "def my_digits(n):\n    a = str(n)\n    b = a + 'x'\n    return b"),
        ("oldest_first", "def oldest_first(people):\n    return people"),
    ],
)
def test_swapping_in_the_solution_is_no_repair(name, cell):
    assert repair_of(name, cell) is None


def test_an_edit_that_only_fits_the_teachers_few_cases_is_refused():
    cell = """
    def insert_place(x, seq):
        for i in range(len(seq) - 1):
            if seq[i] < x <= seq[i + 1]:
                return i + 1
        return 0
    """  # adding `return len(seq) % x` passes all six cases
    assert repair_of("insert_place", cell) is None


def test_a_case_that_only_the_proof_finds():
    @exercise(cases=[(n,) for n in range(5000)])
    def is_large(n):
        return n >= 4001

    found = repair_of("is_large", "def is_large(n):\n    return n < 4001")  # > fails only at 4001
    assert "n >= 4001" in found.source


IN_A_NOTEBOOK = r"""
import sys
from IPython.core.interactiveshell import InteractiveShell
from puzzles.exercises.catalogue import find_exercise
from puzzles.checker.repair.search import find_repair

shell = InteractiveShell()
shell.run_cell("# mine\ndef my_digits(n):\n h = n // 100\n t = n // 10\n return h, t, n % 100")
print(find_repair(shell.user_ns["my_digits"], find_exercise("my_digits"), (10,)))
assert "numpy" not in sys.modules
"""


def test_a_real_cell_gets_the_same_repair_whatever_the_hash_order(tmp_path):
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", IN_A_NOTEBOOK],
            env={**os.environ, "PYTHONHASHSEED": seed, "IPYTHONDIR": str(tmp_path)},
            text=True,
        )
        for seed in "12"
    )
    assert first == second
    assert "lines=(4, 5)" in first


def test_neither_copy_of_a_line_is_marked_when_either_could_change():
    cell = """def my_hits(s, g):
    ours = list(s)
    theirs = list(s)
    return sum(a == b for a, b in zip(ours, theirs))"""
    assert repair_of("my_hits", cell) is None
