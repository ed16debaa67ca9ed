"""`compare`, on functions that agree, differ, fail and never end."""

from itertools import count, permutations

import numpy as np
import pytest

from puzzles import PuzzleError, all_boards, all_codes, is_solvable, judge, judge_by_secret
from puzzles.notebook import keeping
from puzzles.practice import check, compare
from puzzles.practice.comparing import TraceButtons
from tests.widgets.player import click, words


def counts(found):
    return found.tried, found.differences, found.case


def test_every_combination_is_tried_and_nothing_is_recorded():
    codes = all_codes(base=4)
    wrong = [(s, g) for s in codes for g in codes if judge_by_secret(s, g) != judge(s, g)]
    found = compare(judge_by_secret, judge, codes, codes)
    assert counts(found) == (64 * 64, len(wrong), wrong[0])
    assert repr(found).count("judge_by_secret: ○") == 3 and "secret: (0, 0, 0)" in repr(found)
    assert list(keeping.current()) == []


@pytest.mark.parametrize(
    ("one", "other", "agree"),
    [
        ([1, [2]], (1, (2,)), True),
        (np.array([1, 2]), [1, 2], True),
        (0.1 + 0.2, 0.3, True),
        (3, 3.0000000000001, True),
        (np.array([1, 2]), np.array([1, 3]), False),
        ("1", 1, False),
        (None, 0, False),
    ],
)
def test_answers_are_compared_as_in_a_check_whichever_comes_first(one, other, agree):
    for first, second in (one, other), (other, one):
        found = compare(lambda _, a=first: a, lambda _, a=second: a, range(5))
        assert found.differences == (0 if agree else 5)


def test_an_error_is_a_difference_even_if_both_have_it(capsys):
    def tenth(n):
        print("noise")
        return 10 // (n % 5)

    found = compare(tenth, tenth, range(100))
    assert counts(found) == (100, 20, (0,)) and capsys.readouterr().out == ""
    assert "the second function stopped with an error. ZeroDivisionError" in repr(found)


def test_a_call_that_never_ends_stops_the_search():
    def stuck(n):
        while n >= 7:
            pass
        return n

    found = compare(abs, stuck, range(1000))
    assert counts(found) == (8, 1, (7,)) and "stuck was still running" in repr(found)


def test_each_call_gets_its_own_copy_of_a_list():
    lists = [[3, 1, 2], [1]]
    assert compare(lambda row: row.pop(), lambda row: row[-1], lists).differences == 0
    assert lists == [[3, 1, 2], [1]]


def test_two_functions_that_return_nothing_get_a_remark():
    assert "returned nothing" in repr(compare(lambda n: print(n), lambda n: print(-n), [1]))


def test_generators_sets_and_flat_tiles_are_inputs_too():
    assert counts(compare(abs, int, (n for n in range(-2, 3)))) == (5, 2, (-2,))
    assert compare(str.upper, str.lower, {"b", "a", "1"}).case == ("a",)
    found = compare(lambda tiles, cols: True, is_solvable, permutations(range(4)), [2])
    assert (found.tried, found.differences) == (24, 12)
    assert compare(lambda board: True, is_solvable, all_boards(2, 3)).differences == 360


@pytest.mark.parametrize(
    ("inputs", "said"),
    [
        ([range(10_000), range(1001)], "over 10,000,000"),
        ([range(10**30), [1]], "over 10,000,000"),
        ([count(), [1]], "does not seem to end"),
        ([(n for n in count() if n < 0), [1]], "does not seem to end"),
        ([(1 // 0 for _ in "a"), [1]], "ZeroDivisionError"),
        ([[], [1]], "is empty"),
        ([5, [1]], "not a collection"),
        (["123", [1]], "not a collection"),
        ([[1]], "for each parameter of pair"),
        ([], "for each parameter of pair"),
    ],
)
def test_inputs_that_cannot_be_used_are_refused_before_any_call(inputs, said):
    calls = []

    def pair(a, b):
        calls.append((a, b))

    with pytest.raises(PuzzleError, match=said):
        compare(pair, divmod, *inputs)
    assert calls == []


def test_either_function_can_be_stepped_through():
    found = compare(judge_by_secret, judge, ["969"], ["960"])
    buttons = TraceButtons(found._sides, found.case)
    click(buttons, "Step through judge_by_secret", "Step through judge")
    assert "secret_left" in words(buttons) and "misses += 1" not in words(buttons)


def test_check_sends_a_function_that_is_no_exercise_to_compare():
    def double(n):
        return 2 * n

    with pytest.raises(PuzzleError, match=r"compare\(yours, other"):
        check(double)


def test_two_functions_that_only_print_get_no_tick():
    card = repr(compare(lambda n: print(n * 2), lambda n: print(n * n), range(5)))
    assert card.startswith("No answers to compare") and card.count("use return") == 2


def test_inputs_that_neither_function_can_use_are_pointed_out():
    assert "check your inputs" in repr(compare(judge_by_secret, judge, [123], all_codes()))
    only_one_fails = compare(lambda n: 1 // n, abs, range(3))
    assert "check your inputs" not in repr(only_one_fails)
