"""Playing the guessing game."""

import numpy as np
import pytest

from puzzles import GuessingGame, PuzzleError, judge_by_secret


def test_a_game_from_start_to_win():
    game = GuessingGame("303")
    assert [game.guess(code) for code in ("114", (1, 1, 3), "０５１")] == [
        (0, 0, 3),
        (1, 0, 2),
        (0, 1, 2),
    ]
    assert not game.over
    assert game.guess("303") == (3, 0, 0)
    assert (game.won, game.over, game.attempts) == (True, True, 4)
    assert game.history[1] == ((1, 1, 3), (1, 0, 2))
    with pytest.raises(PuzzleError, match="over"):
        game.guess("303")


@pytest.mark.parametrize("guess", ["51", "", "o51", "126", 126, (1, 2), (1, 2, -3), None])
def test_a_refused_guess_costs_no_attempt(guess):
    game = GuessingGame("303", base=6)
    with pytest.raises(PuzzleError):
        game.guess(guess)
    assert game.attempts == 0


def test_running_out_of_attempts_and_giving_up():
    limited, resigned = GuessingGame("303", max_attempts=1), GuessingGame("303")
    limited.guess("114")
    resigned.give_up()
    assert limited.over and resigned.over
    assert not limited.won and not resigned.won


def test_plays_by_the_chosen_judge():
    assert GuessingGame("969", judge=judge_by_secret).guess("960") == (2, 1, 0)


def test_a_faulty_judge_cannot_hand_out_a_win():
    game = GuessingGame("969", judge=lambda secret, guess: np.array([3, 0, 0]))
    assert repr(game.guess("123")) == "○3 △0 ×0"
    assert not game.won


def test_length_is_the_secrets_or_three():
    assert GuessingGame("0395").guess("0000") == (1, 0, 3)
    assert len(GuessingGame().secret) == 3


def test_a_seed_always_draws_the_same_secret():
    # random.Random(1).random() starts 0.134, 0.847, 0.763, 0.255, and seed 42 with 0.639, 0.025.
    assert GuessingGame(seed=1).secret == (1, 8, 7)
    assert GuessingGame(seed=1, length=4, base=6).secret == (0, 5, 4, 1)
    assert GuessingGame(seed=42, length=2).secret == (6, 0)


def test_an_unseeded_game_can_be_replayed_from_its_seed():
    game = GuessingGame(length=10)
    assert GuessingGame(length=10, seed=game.seed).secret == game.secret


def test_printing_a_game_keeps_the_secret():
    assert repr(GuessingGame("987")) == repr(GuessingGame("123"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"length": 11}, "10 or less"),
        ({"secret": "1" * 11}, "10 or less"),
        ({"secret": "123", "length": 4}, "too short"),
        ({"secret": 51}, "quotes"),
        ({"secret": "789", "base": 6}, "0 to 5"),
        ({"base": 11}, "base"),
        ({"seed": "seven"}, "seed"),
        ({"max_attempts": 0}, "max_attempts"),
        ({"judge": "judge"}, "function"),
    ],
)
def test_refuses(options, cause):
    with pytest.raises(PuzzleError, match=cause):
        GuessingGame(**options)
