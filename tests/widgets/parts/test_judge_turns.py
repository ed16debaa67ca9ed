from itertools import product

import pytest

from puzzles import judge, judge_by_guess, judge_by_secret
from puzzles.widgets.parts.judge_turns import run_of, score_of


@pytest.mark.parametrize("chosen", [judge_by_secret, judge_by_guess, judge])
@pytest.mark.parametrize("length", [3, pytest.param(4, marks=pytest.mark.slow)])
def test_a_digit_is_used_twice_exactly_when_the_score_is_wrong(chosen, length):
    for secret, guess in product(product(range(3), repeat=length), repeat=2):
        turns = run_of(chosen, secret, guess).turns
        assert score_of(turns) == chosen(secret, guess)
        walked, other = (secret, guess) if chosen is judge_by_secret else (guess, secret)
        pairs = [(turn.position, turn.partner) for turn in turns if turn.partner is not None]
        assert all(walked[position] == other[partner] for position, partner in pairs)
        shared = len({partner for _, partner in pairs}) < len(pairs)
        assert shared == (chosen(secret, guess) != judge(secret, guess))
        assert shared == any(turn.is_partner_shared for turn in turns)


def test_the_right_judge_takes_its_hits_first():
    turns = run_of(judge, (0, 0, 1), (1, 0, 1)).turns
    marks = [(turn.mark, turn.position) for turn in turns]
    assert marks == [("", 0), ("○", 1), ("○", 2), ("×", 0)]


def test_each_turn_ends_on_the_line_that_counted_it():
    run = run_of(judge_by_secret, (9, 9, 5), (9, 6, 0))
    lines = [run.lines[turn.lines[-1]].strip() for turn in run.turns]
    assert lines == ["hits += 1", "nears += 1", "misses += 1"]
