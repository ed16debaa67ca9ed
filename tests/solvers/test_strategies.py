"""Code breaking, against published totals and against plain loops."""

from collections import Counter
from itertools import combinations_with_replacement, product
from math import log, prod

import numpy as np
import pytest

from puzzles import (
    GuessingGame,
    PuzzleError,
    guess_counts,
    judge,
    judge_by_guess,
    judge_by_secret,
    next_guess,
    possible_secrets,
    split_digits,
)
from puzzles.solvers.score_tables import size_times_log

CODES = list(product(range(10), repeat=3))
COSTS = {
    "first": lambda sizes: 0,
    "minimax": max,
    "most_parts": lambda sizes: -len(sizes),
    "entropy": lambda sizes: prod(size**size for size in sizes),  # exact: no logs, no floats
}


def choose_by_hand(strategy, secrets, codes):
    def rank(guess):
        sizes = Counter(judge(secret, guess) for secret in secrets).values()
        return COSTS[strategy](sizes), guess not in secrets, guess

    return min(codes, key=rank)


def total(counts):
    return sum(guesses * secrets for guesses, secrets in counts.items())


@pytest.mark.parametrize(
    ("strategy", "guesses", "worst"),
    [("first", 8146, 12), ("minimax", 5505, 7), ("most_parts", 5377, 7), ("entropy", 5310, 7)],
)
def test_totals_over_the_thousand_secrets(strategy, guesses, worst):
    counts = guess_counts(strategy)
    assert (total(counts), max(counts), sum(counts.values())) == (guesses, worst, 1000)
    assert list(counts) == sorted(counts)
    assert {type(number) for pair in counts.items() for number in pair} == {int}


@pytest.mark.parametrize(
    ("strategy", "guesses", "worst"),
    [("minimax", 5801, 5), ("most_parts", 5668, 6), ("first", 7471, 9)],
)
def test_published_totals_for_mastermind(strategy, guesses, worst):
    counts = guess_counts(strategy, length=4, base=6)
    assert (total(counts), max(counts), sum(counts.values())) == (guesses, worst, 1296)


@pytest.mark.parametrize("strategy", COSTS)
@pytest.mark.parametrize(("length", "base"), [(3, 5), (4, 3), (2, 7), (1, 4)])
def test_every_choice_in_every_game_follows_the_rule(strategy, length, base):
    codes = list(product(range(base), repeat=length))
    counts, games = Counter(), [([], codes)]
    while games:
        history, secrets = games.pop()
        guess = choose_by_hand(strategy, secrets, codes)
        assert next_guess(history, strategy=strategy, length=length, base=base) == guess
        counts[len(history) + 1] += guess in secrets
        for score in {judge(secret, guess) for secret in secrets if secret != guess}:
            left = [secret for secret in secrets if judge(secret, guess) == score]
            games.append(([*history, (guess, score)], left))
    assert guess_counts(strategy, length=length, base=base) == +counts


def test_entropies_that_are_equal_tie_exactly():
    weight = size_times_log(1000)
    # Two splits have equal entropy when their products of size ** size are equal.
    totals = {}
    for sizes in combinations_with_replacement(range(1, 13), 5):
        totals.setdefault(prod(n**n for n in sizes), []).append(weight[list(sizes)].sum())
    ties = [each for each in totals.values() if len(each) > 1]
    assert ties and all(len(set(each)) == 1 for each in ties)
    assert weight[1:] / 1e12 == pytest.approx([n * log(n) for n in range(1, 1001)], rel=1e-11)


def by_place_alone(secret, guess):
    hits = sum(a == b for a, b in zip(secret, guess, strict=True))
    return np.array([hits, 0, 3 - hits])


@pytest.mark.parametrize("any_judge", [judge, judge_by_secret, judge_by_guess, by_place_alone])
def test_possible_secrets_are_those_that_the_judge_scores_alike(any_judge):
    game = GuessingGame("969", judge=any_judge)
    assert possible_secrets(game.history, judge=any_judge) == CODES
    left = CODES
    for guess in [(1, 2, 3), (6, 6, 7), (9, 6, 0)]:
        score = game.guess(guess)
        left = [secret for secret in left if tuple(any_judge(secret, guess)) == score]
        assert possible_secrets(game.history, judge=any_judge) == left
    assert (9, 6, 9) in left


@pytest.mark.parametrize(
    "turn",
    [
        ("123", (1, 2, 0)),
        [" １２３ ", [1, 2, 0]],
        ((1, 2, 3), judge("132", "123")),
        (np.array([1, 2, 3]), np.array([1, 2, 0])),
    ],
)
def test_a_turn_can_be_written_in_any_usual_way(turn):
    assert possible_secrets(iter([turn])) == [(1, 3, 2), (2, 1, 3), (3, 2, 1)]
    assert repr(next_guess([turn], strategy="first")) == "(1, 3, 2)"


@pytest.mark.parametrize(
    "history",
    [
        [("960", judge_by_secret("969", "960"))],
        [("123", (3, 0, 0)), ("456", (3, 0, 0))],
        [("123", (1, 0, 0))],
        [("123", (0, 4, -1))],
        [("123", (10**30, 0, 0))],
    ],
)
def test_a_history_that_no_secret_fits(history):
    assert possible_secrets(history) == []
    for strategy in ("minimax", lambda history: "000"):
        with pytest.raises(PuzzleError, match="No secret fits"):
            next_guess(history, strategy=strategy)


def test_a_strategy_can_be_a_function():
    def first_as_text(history):
        guess = possible_secrets(history)[0]
        history.clear()  # its own copy
        return "".join(map(str, guess))

    assert total(guess_counts(first_as_text)) == 8146
    assert next_guess([("000", (0, 0, 3))], strategy=first_as_text) == (1, 1, 1)


def test_a_slow_strategy_that_does_finish_is_counted():
    def count_up_twice_over(history):
        return split_digits(len(history) // 2, length=2, base=5)

    def count_up(history):
        return split_digits(len(history), length=2)

    assert guess_counts(count_up_twice_over, length=2, base=5) == dict.fromkeys(range(1, 50, 2), 1)
    assert guess_counts(count_up, length=2) == dict.fromkeys(range(1, 101), 1)


@pytest.mark.parametrize(
    "stuck", [lambda history: "123", lambda history: split_digits(len(history) % 70)]
)
def test_a_strategy_that_never_finishes_is_stopped(stuck):
    with pytest.raises(PuzzleError, match=r"not found the secret \d\d\d .* keeps repeating"):
        guess_counts(stuck)


@pytest.mark.parametrize("answer", [None, ..., 123, "12", (1, 2, 30)])
def test_a_strategy_must_return_a_code(answer):
    with pytest.raises(PuzzleError, match=r"The strategy returned .* not a guess"):
        guess_counts(lambda history: answer)


def test_ten_thousand_codes_are_allowed_and_more_are_not():
    assert possible_secrets([("9999", (4, 0, 0))], length=4) == [(9, 9, 9, 9)]
    for call in (possible_secrets, next_guess):
        with pytest.raises(PuzzleError, match=r"15,625 codes.*10,000"):
            call([], length=6, base=5)
    with pytest.raises(PuzzleError, match="10,000"):
        guess_counts(length=10)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: guess_counts("best"), 'no strategy "best".*"most_parts"'),
        (lambda: next_guess([], strategy=None), "no strategy None"),
        (lambda: guess_counts(length=0), "length is 0"),
        (lambda: guess_counts(base=1), "base is 1"),
        (lambda: guess_counts(length=10**24), "over the limit"),
        (lambda: possible_secrets(None), "not a history"),
        (lambda: possible_secrets("123"), "not a history"),
        (lambda: possible_secrets(("123", (1, 0, 2))), "not a history"),
        (lambda: possible_secrets(GuessingGame()), "game.history"),
        (lambda: possible_secrets([(123, (1, 0, 2))]), "split_digits"),
        (lambda: possible_secrets([("1234", (1, 0, 3))]), "too long"),
        (lambda: possible_secrets([("123", (1, 0))]), "not a score"),
        (lambda: possible_secrets([], judge="judge"), "no quotes"),
        (lambda: possible_secrets([("123", (1, 0, 2))], judge=lambda s, g: None), "not a score"),
    ],
)
def test_bad_input_is_named(call, message):
    with pytest.raises(PuzzleError, match=message):
        call()
