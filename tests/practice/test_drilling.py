"""A drill, played with no browser."""

import json
import re
from collections import Counter

import pytest

from puzzles import PuzzleError
from puzzles.exercises.catalogue import all_kinds
from puzzles.notebook import keeping
from puzzles.notebook.record import Record
from puzzles.practice import drill
from tests.practice.drilling import answer, board_of, play
from tests.widgets.player import click, fill, parts, status, words


def rounds():
    return keeping.current().rounds()


def test_a_round_asks_every_kind_and_counts_the_right_answers():
    board = board_of(2)
    assert rounds() == []
    play(board, [True, False, True, True, False, True])
    assert "4 of 6 right" in status(board)
    assert {all_kinds()[kind].lesson for kind in rounds()[0].kinds} == {2}
    assert len(set(rounds()[0].kinds)) == 5


def test_a_mixed_test_has_four_from_each_lesson():
    play(board_of(3, 1, 2), [True] * 12)
    (only,) = rounds()
    assert (only.drill, only.score) == ("drill_1_2_3", 12)
    assert Counter(all_kinds()[kind].lesson for kind in only.kinds) == {1: 4, 2: 4, 3: 4}


def test_numbers_are_new_unless_there_is_a_seed():
    assert len({repr(drill(1)) for _ in range(10)}) == 10
    before = repr(drill(1, 2, 3, seed=7))
    play(board_of(1), [False] * 6)
    assert before == repr(drill(1, 2, 3, seed=7)) != repr(drill(1, 2, 3, seed=8))
    assert before.count("Problem ") == 12 and "answer is" not in before


def test_a_seeded_round_is_played_once_and_apart_from_the_learners_own():
    board = board_of(1, seed=7)
    play(board, [True] * 6)
    click(board_of(1, seed=7), "New round")
    assert [each.drill for each in rounds()] == ["drill_1_seed_7"]
    assert "Round finished" not in status(board_of(1))


def test_the_next_round_leans_on_what_was_missed():
    board = board_of(3)
    play(board, [False] + [True] * 5)
    missed = rounds()[0].kinds[0]
    play(board, [True] * 6)
    assert Counter(rounds()[1].kinds).most_common(1) == [(missed, 2)]
    assert rounds()[0].seed != rounds()[1].seed


def test_a_wrong_answer_gets_its_name_and_the_working():
    firsts = {seed: repr(drill(1, seed=seed)).splitlines()[1] for seed in range(50)}
    seed = next(seed for seed in firsts if " % " in firsts[seed])
    n, size = (int(word) for word in firsts[seed].split() if word.isdigit())
    click(board := board_of(1, seed=seed), "Start")
    fill(board, "Your answer", str(n // size))
    click(board, "Answer")
    assert "// and % mixed up" in words(board, "opened")
    assert f"{n} is {n // size} × {size} + {n % size}" in words(board, "opened")


def test_an_unreadable_answer_or_a_skip_costs_nothing():
    board = board_of(2)
    click(board, "Start")
    asked = words(board, "opened")
    fill(board, "Your answer", "no idea")
    click(board, "Answer")
    assert "no idea" in status(board)
    click(board, "Next problem")
    assert words(board, "opened") == asked and rounds()[0].rights == []


def test_only_the_first_answer_counts_even_from_a_second_board():
    one = board_of(2)
    click(one, "Start")
    other = board_of(2)
    answer(one, right=False)
    click(one, "Answer")
    answer(other, right=True)
    assert rounds()[0].rights == [False]


def test_a_restart_goes_on_from_the_saved_record(monkeypatch):
    board = board_of(3)
    play(board, [True, False])
    click(board, "Next problem")
    (saved := Record()).add_json(json.loads(json.dumps(keeping.current().as_json())))
    monkeypatch.setattr(keeping, "_record", saved)
    assert words(board_of(3), "opened") == words(board, "opened")
    assert words(board, "opened").startswith("Problem 3 of 6")
    assert rounds()[0].rights == [True, False]


@pytest.mark.parametrize("call", ["drill(4)", "drill(0)", "drill('x')", "drill(1, seed=-1)"])
def test_what_has_no_drill_is_refused(call):
    with pytest.raises(PuzzleError):
        eval(call)


def test_dots_show_what_was_right_missed_and_is_still_to_come():
    board = board_of(1, seed=3)
    play(board, [True, False])
    [dots] = [
        part.value
        for part in parts(board)
        if 'class="pz-progress-dots"' in str(getattr(part, "value", ""))
    ]
    assert "Answered: 2 of 6. Right: 1." in dots and dots.count("<i") == 6


@pytest.mark.parametrize("lesson", [1, 2, 3])
def test_a_round_never_repeats_a_problem(lesson):
    for seed in range(400):
        problems = re.split(r"Problem \d+ of \d+", repr(drill(lesson, seed=seed)))[1:]
        assert len({problem.strip() for problem in problems}) == 6
