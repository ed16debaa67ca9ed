"""An outcome is plain data: it can be saved, and its words are chosen when it is shown."""

import json
import weakref

import pytest

from puzzles import Board, Score, judge, set_language
from puzzles.checker.literals import as_literal, from_literal
from puzzles.practice import check, check_answer
from puzzles.practice.show.report import Report
from tests.exercises.samples import MISTAKES

ONE_OF_EACH = {name: lambda f=f, name=name: check(f, name=name) for name, _, f in MISTAKES[::-1]}
CHECKS = [
    *(pytest.param(run, marks=pytest.mark.slow) for run in ONE_OF_EACH.values()),
    lambda: check(lambda n: [n][1], name="my_tens"),
    lambda: check(lambda n: print(n), name="my_tens"),
    lambda: check(lambda n: iter([n]), name="my_tens"),
    lambda: check(lambda: 1, name="my_tens"),
    lambda: check(lambda n: ..., name="my_tens"),
    lambda: check(lambda n: n // 100, name="my_hundreds"),
    lambda: check(5),
    lambda: check_answer("score_by_hand", (1, 3, 0)),
    lambda: check_answer("breaks_even_rule", Board.solved()),
    lambda: check_answer("breaks_even_rule", "1 1 / 2 0"),
]


@pytest.mark.parametrize("run", CHECKS)
def test_a_saved_report_reads_as_one_made_in_the_language_now_in_use(run):
    english = run()
    saved, as_json = Report.restored(english.outcome, english.code), json.dumps(english.outcome)
    set_language("ja")
    japanese = run()
    assert json.dumps(japanese.outcome) == as_json
    assert str(saved) == repr(Report.card(japanese)) and str(english) == str(japanese)
    assert "Not" not in str(english)


@pytest.mark.parametrize(
    "value", [(5,), set(), {1: [Score(1, 0, 2)]}, {Board.solved()}, -1.5, "it's\n", None]
)
def test_a_literal_is_python_and_reads_back(value):
    text = as_literal(value)
    assert from_literal(text) == eval(text, {"Board": Board, "Score": Score}) == value


@pytest.mark.parametrize("text", ["exit()", "Board([[7]])", "[1, ...]", "(" * 500, "<map object>"])
def test_anything_else_is_only_shown(text):
    assert repr(from_literal(text)) == text


def test_a_huge_answer_is_never_held_more_than_a_few_times():
    class Huge(list):
        __hash__ = object.__hash__

    alive, counts = weakref.WeakSet(), []

    def my_judge(secret, guess):
        if secret < (0, 0, 3):
            return judge(secret, guess)
        alive.add(answer := Huge(range(200_000)))
        counts.append(len(alive))
        return answer

    assert check(my_judge).case == ((0, 0, 3), (0, 0, 0))
    assert max(counts) <= 5
