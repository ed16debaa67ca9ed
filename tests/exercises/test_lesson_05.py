"""The contest of lesson 5, with strategies as learners write them."""

import re

import pytest

from puzzles import judge
from puzzles.digits import all_codes
from puzzles.exercises import entries
from puzzles.exercises.lesson_05.contest import contest
from puzzles.exercises.lesson_05.my_strategy import my_strategy
from puzzles.practice import check


@pytest.fixture(autouse=True)
def time_enough_on_a_busy_machine(monkeypatch):
    monkeypatch.setattr(entries, "SECONDS_A_RUN", 600)


def ranking(text):
    rows = re.findall(r"(\S+) +guesses in all: ([\d,]+) +at worst: (\d+)", text)
    return {name: (int(total.replace(",", "")), int(worst)) for name, total, worst in rows}


def middle(candidates):
    return candidates[len(candidates) // 2]


def untouched(candidates):
    return ...


def endless(candidates):
    while True:
        pass


def guesses_by_hand(candidates, number=1):
    """How many guesses `middle` needs for each of these secrets."""
    guess, groups = middle(candidates), {}
    for code in candidates:
        if code != guess:
            groups.setdefault(judge(code, guess), []).append(code)
    return [number, *(n for group in groups.values() for n in guesses_by_hand(group, number + 1))]


def test_an_entry_is_ranked_among_the_kits_strategies(capsys):
    contest(middle)
    needed = guesses_by_hand(list(all_codes(3, 10)))
    assert list(ranking(capsys.readouterr().out).items()) == [
        ("entropy", (5310, 7)),
        ("most_parts", (5377, 7)),
        ("minimax", (5505, 7)),
        ("middle", (sum(needed), max(needed))),
        ("first", (8146, 12)),
    ]


def test_the_solution_beats_first_and_an_entry_may_empty_its_list(capsys):
    contest(my_strategy)
    assert ranking(capsys.readouterr().out)["my_strategy"] < (6000, 0)
    contest(lambda candidates: candidates.pop(0))
    assert ranking(capsys.readouterr().out)["<lambda>"] == (8146, 12)


@pytest.mark.parametrize(
    ("strategy", "said"),
    [
        (untouched, "not finished yet"),
        (endless, "still running"),
        (lambda candidates: (0, 1, 2), "guessed 012, which can neither win"),
        (lambda candidates: candidates[1], "IndexError"),
        (lambda candidates: print(candidates[0]), "returned nothing"),
        (lambda candidates: (1, 2, 30), "30"),
        (lambda candidates: candidates, "could not take part"),
        (lambda: (0, 1, 2), "parameters"),
        ((0, 1, 2), "not a function"),
    ],
)
def test_a_faulty_entry_gets_a_sentence(strategy, said, capsys):
    contest(strategy)
    text = capsys.readouterr().out
    assert said in text and not ranking(text) and len(text) < 600


def test_a_run_that_takes_too_long_is_stopped(capsys, monkeypatch):
    monkeypatch.setattr(entries, "SECONDS_A_RUN", -1)
    contest(middle)
    assert "The run with middle was stopped" in capsys.readouterr().out


def test_the_check_accepts_any_strategy_that_gets_somewhere():
    for strategy in (middle, max, lambda candidates: list(candidates[0])):
        assert check(strategy, name="my_strategy").status == "passed"
    for strategy in (lambda candidates: (0, 1, 2), lambda candidates: (0.0, 1.0, 2.0), len):
        assert check(strategy, name="my_strategy").status == "failed"


@pytest.mark.parametrize(
    ("fault", "said"),
    [(lambda _: 1 / 0, "ZeroDivisionError"), (endless, "still running"), (print, "printed")],
)
def test_a_strategy_that_gives_no_guess_in_mid_game_fails(fault, said):
    left = [code for code in all_codes(3, 10) if judge(code, (5, 0, 0)) == (0, 0, 3)]

    def strategy(candidates):
        return fault(candidates) if candidates == left else middle(candidates)

    report = check(strategy, name="my_strategy")
    assert report.status == "failed" and said in report.message
