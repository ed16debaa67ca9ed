"""The puzzle that gives the lines of a right answer, to be put in order."""

from textwrap import dedent

import ipywidgets
import pytest

from puzzles.checker.definitions import FunctionExercise
from puzzles.exercises.catalogue import all_exercises, find_exercise
from puzzles.notebook import keeping
from puzzles.practice.show.hints import HelpButtons
from puzzles.practice.show.line_puzzle import CodeLine, can_be_ordered, code_of, puzzle_for
from puzzles.practice.show.ordering import OrderingBoard
from tests.exercises.projects import starter_of
from tests.practice.cells import run_cell
from tests.widgets.player import arrow, click, control, parts, status, words

FUNCTIONS = [name for name, each in all_exercises().items() if isinstance(each, FunctionExercise)]
ONE_STATEMENT = {"my_judge_test", "my_is_guess"}
WRONG_HITS = """\
def my_hits(s, g):
    found = 0  # none so far
    for i in range(3):
        if s[i] != g[i]:
            found = found + 1
        return found"""


def puzzle(name, code=""):
    return puzzle_for(find_exercise(name), dedent(code))


def passes(made, lines):
    return made.run(lines, made.exercise)[0]


def buttons_of(board, look):
    visible = parts(board, hidden=False)
    return [each for each in visible if f"pz-{look}" in each._dom_classes and each.description]


def shown(board, look):
    return [each.description for each in buttons_of(board, look)]


def pick(board, *texts):
    for text in texts:
        buttons_of(board, "line")[shown(board, "line").index(text)].click()


@pytest.mark.slow
@pytest.mark.parametrize("name", FUNCTIONS)
def test_every_exercise_starts_unsolved_and_can_be_solved(name):
    exercise = find_exercise(name)
    assert can_be_ordered(exercise) == (name not in ONE_STATEMENT)
    if name in ONE_STATEMENT:
        return
    made = puzzle(name, starter_of(exercise))
    assert not passes(made, made.placed) and "..." not in made.spare
    assert len(made.loose) < 2 or made.loose[-1] != made.right[-1].text
    for _ in range(len(made.right) + 1):
        made.ease()
    assert made.placed == made.right and not made.loose and passes(made, made.placed)


def test_it_is_made_from_the_learners_own_code():
    made = puzzle("my_hits", WRONG_HITS)
    assert code_of(made.placed) == (
        "def my_hits(s, g):\n    found = 0\n    for i in range(3):\n            found = found + 1\n"
    )
    assert made.spare == "if s[i] != g[i]:"
    assert sorted(made.loose) == ["if s[i] != g[i]:", "if s[i] == g[i]:", "return found"]


@pytest.mark.parametrize("parameters", ["hits, guess", "range, guess", "guess, secret"])
def test_a_name_that_the_solution_uses_is_not_taken(parameters):
    made = puzzle("my_hits", f"def my_hits({parameters}):\n    n = 0\n    return ...")
    assert made.right[0].text == "def my_hits(secret, guess):"
    assert made.right[1].text == ("hits = 0" if "hits" in parameters else "n = 0")


def test_like_lines_are_told_apart_by_what_is_round_them():
    code = """\
        def my_judge(secret, guess):
            near = 0
            hit = 0
            for place in range(3):
                if secret[place] == guess[place]:
                    hit += 1"""
    assert puzzle("my_judge", code).right[-1].text.startswith("return (hit, ")


@pytest.mark.parametrize(
    "line", ["if guess[place] == secret[place]:", "if secret[place] == wanted:", "if ...:"]
)
def test_a_line_that_may_be_sound_is_no_spare(line):
    code = f"def my_hits(secret, guess):\n    for place in range(3):\n        {line} \n"
    assert puzzle("my_hits", code + "            pass").spare == ""


def test_something_is_left_to_do_when_the_only_fault_is_an_extra_line():
    solution = find_exercise("my_hits").solution
    made = puzzle("my_hits", solution.replace("    return", "    hits *= 2\n    return"))
    assert made.loose == ["return hits"]


def test_any_right_order_is_accepted():
    made = puzzle("my_digits")
    first, hundreds, tens, ones, last = made.right
    assert passes(made, [first, ones, hundreds, tens, last])
    assert not passes(made, [first, ones, hundreds, last, tens])


def test_an_endless_order_is_stopped():
    made = puzzle("my_deal")
    lines = [line for line in made.right if "+=" not in line.text]
    passed, report = made.run(lines, made.exercise)
    assert not passed and "still running" in report.problem


def test_the_learners_earlier_functions_are_neither_needed_nor_changed():
    names = {}
    report = run_cell(
        "my_judge = lambda *_: 0\ndef my_turn(secret, text):\n    return ...\ncheck(my_turn)", names
    )
    before = dict(names)
    made = puzzle("my_turn", report.code)
    assert passes(made, made.right) and names == before and list(keeping.current()) == []


def test_a_teachers_solution_with_imports_helpers_comments_and_long_statements():
    names = {}
    source = '''
        import math
        SEEN = []

        def square(x):
            return x * x

        @exercise(cases=[([3, 4],), ([1],)])
        def my_length(sides):
            """The length."""
            # Add the squares.
            total = sum(  # all of them
                square(side)
                for side in sides
            )
            SEEN.append(total)

            note = """é
          total"""
            return f"{{é}} {math.sqrt(total)} {total}" + note
        '''
    run_cell(source, names)
    code = "def my_length(xs):\n    t = sum(square(x) for x in xs)\n    return t"
    made = puzzle("my_length", code)
    assert made.placed[1] == CodeLine(1, "t = sum(square(x) for x in xs)") and len(made.right) == 5
    assert not passes(made, [made.right[0], CodeLine(1, "SEEN.clear()")]) and names["SEEN"]
    pasted = run_cell(f"{made.given}\n{code_of(made.right)}\nmy_length([3, 4])")
    assert pasted == "{é} 5.0 25é\n  total"


def test_wrong_tries_show_why_and_then_make_it_easier():
    board = OrderingBoard(puzzle("my_hits", WRONG_HITS))
    pick(board, "found = 0")
    click(board, "→", "Try this order", "←")
    assert "Python could not read that order" in words(board) and "extra" in words(board, "counts")
    pick(board, "for i in range(3):", "if s[i] != g[i]:", "found = found + 1", "return found")
    click(board, "←", "←", "Try this order")
    assert "Your answer 0 Right answer 3" in words(board)
    assert "the extra line has been removed" in status(board)
    assert "if s[i] != g[i]:" not in shown(board, "line")
    assert len(shown(board, "fixed")) == 1
    click(board, "Try this order")
    assert shown(board, "fixed")[-1] == "if s[i] == g[i]:"
    pick(board, "found = 0")
    click(board, "Take out", "↓")  # neither moves a fixed line
    pick(board, "return found")
    click(board, "↑", "↑", "↑")
    assert shown(board, "line")[3:] == ["if s[i] == g[i]:", "return found", "found = found + 1"]
    arrow(board, "down")
    click(board, "Try this order")
    assert "It works!" in status(board) and list(keeping.current()) == []


def test_opening_it_asks_first_and_is_recorded_once():
    saves = []
    buttons = HelpButtons(find_exercise("my_tens"), "unattempted", lambda: saves.append(1))
    click(buttons, "Show the solution", "Put it in order")
    assert "a pass counts half" in words(buttons) and list(keeping.current()) == []
    click(buttons, "Yes, open it", "Put it in order")
    click(later := HelpButtons(find_exercise("my_tens"), "failed", print), "Put it in order")
    assert "hundreds = n // 100" in shown(later, "line")
    assert [event.kind for event in keeping.current()] == ["ordering"] and saves == [1]


@pytest.mark.parametrize(
    "name, state, offered",
    [
        ("my_tens", "failed", True),
        ("my_tens", "passed", False),
        ("my_is_guess", "failed", False),
        ("breaks_rounding", "failed", False),
    ],
)
def test_where_the_button_is_offered(name, state, offered):
    buttons = HelpButtons(find_exercise(name), state, print)
    button = control(buttons, "Put it in order", ipywidgets.Button)
    assert ("pz-hidden" not in button._dom_classes) == offered
