import pytest

from puzzles import GuessingGame, PuzzleError, join_digits, judge_by_guess, judge_by_secret
from puzzles.widgets import GuessingBoard
from tests.widgets.player import click, control, fill, guess, status, words


def test_a_game_from_first_guess_to_cleared():
    board = GuessingBoard("303")
    guess(board, "114", " ０５１ ")
    assert status(board) == "Not yet. 051 scores △×× (○0 △1 ×2)."
    assert words(board, "scores") == "1 114 ××× (○0 △0 ×3) 2 051 △×× (○0 △1 ×2)"
    assert words(board, "secret") == "? ? ?"
    click(board, 3, 0, 9, "⌫", 3, "Guess")
    assert status(board) == "Cleared! The secret was 303. Every score was right."
    assert (words(board, "secret"), words(board, "counts")) == ("3 0 3", "Attempts: 3")
    guess(board, "303")
    assert "over" in status(board) and board.game.attempts == 3


@pytest.mark.parametrize("typed", ["51", "1234", "-56", "o51", "12¹", "<b>1</b>", "{secret}"])
def test_a_refused_guess_is_quoted_and_costs_nothing(typed):
    board = GuessingBoard("303")
    guess(board, typed)
    assert f'"{typed}"' in status(board)
    assert board.game.attempts == 0


def test_attempts_can_run_out():
    board = GuessingBoard("303", max_attempts=2)
    guess(board, "111", "222")
    assert status(board).startswith("No attempts are left. The secret was 303.")
    assert words(board, "counts") == "Attempts: 2 of 2"


def test_a_built_in_judge_is_marked_only_in_the_review():
    board = GuessingBoard("969", judge=judge_by_secret)
    guess(board, "960", "123")
    assert "Wrong" not in words(board)
    click(board, "Give up")
    assert (
        words(board, "scores")
        == "1 960 ○○△ (○2 △1 ×0) Wrong: it should be ○○× (○2 △0 ×1) 2 123 ××× (○0 △0 ×3)"
    )
    assert status(board) == "The secret was 969. The judge got 1 of 2 wrong."


def test_another_judge_scores_the_same_guesses_again():
    board = GuessingBoard("969", judge=judge_by_secret)
    guess(board, "960")
    fill(board, "Judge", "second judge (loops over the guess)")
    assert board.game.history == [((9, 6, 0), (2, 0, 1))]
    click(board, "New game")
    assert board.game.judge is judge_by_guess


def test_a_learners_judge_gets_digits_and_is_marked_at_once():
    calls = []

    def my_judge(secret, guess):
        calls.append((secret, guess))
        return [0, 0, 3]

    board = GuessingBoard("303", judge=my_judge)
    guess(board, "113")
    assert calls[-1] == ((3, 0, 3), (1, 1, 3))
    assert words(board, "scores") == "1 113 ××× (○0 △0 ×3) Wrong: it should be ○×× (○1 △0 ×2)"
    assert control(board, "Judge").label == "your judge (my_judge)"


def unwritten(secret, guess): ...


@pytest.mark.parametrize(
    ("broken", "said"),
    [
        (unwritten, "not finished yet"),
        (lambda secret, guess: (0, ..., 0), "not finished yet"),
        (lambda secret, guess: secret[3], "IndexError"),
        (lambda secret, guess: "<b>two</b>", '"<b>two</b>" is not a score'),
        (lambda secret: 0, "parameters"),
    ],
)
def test_a_broken_judge_is_reported_from_the_start_and_costs_no_attempt(broken, said):
    board = GuessingBoard("303", judge=broken)
    assert said in status(board)
    guess(board, "113")
    assert said in status(board) and board.game.attempts == 0

    fill(board, "Judge", "right judge")
    guess(board, "113")
    control(board, "Judge").value = broken
    assert said in status(board)
    assert control(board, "Judge").label == "right judge"
    assert board.game.history == [((1, 1, 3), (1, 0, 2))]


def test_new_games_are_repeatable_and_a_seed_can_be_typed():
    board = GuessingBoard(seed=7, length=4, base=6)
    assert board.game.secret == GuessingGame(seed=7, length=4, base=6).secret
    click(board, "New game")
    assert board.game.secret == GuessingGame(seed=8, length=4, base=6).secret
    fill(board, "Seed", "１２")
    click(board, "Use seed")
    assert (board.seed, words(board, "counts")) == (12, "Attempts: 0 Seed: 12")
    game = board.game
    fill(board, "Seed", "1+1")
    click(board, "Use seed")
    assert '"1+1"' in status(board) and board.game is game


def test_a_secret_that_is_set_stays_hidden_until_it_is_shown():
    board = GuessingBoard(seed=1)
    fill(board, "Show the secret", True)
    fill(board, "Your own secret", "969")
    click(board, "Set secret")
    assert board.game.secret == (9, 6, 9)
    assert words(board, "secret") == "? ? ?" and control(board, "Your own secret").value == ""
    fill(board, "Show the secret", True)
    assert words(board, "secret") == "9 6 9"


@pytest.mark.parametrize("slip", ["51", "4721", "47o", "-47", "478"])
def test_a_slip_in_the_masked_box_is_not_quoted(slip):
    board = GuessingBoard("303", base=8)
    fill(board, "Your own secret", slip)
    click(board, "Set secret")
    assert status(board) == "The secret was not set. Type 3 digits, each from 0 to 7."
    assert board.game.secret == (3, 0, 3)


@pytest.mark.parametrize(
    ("fail", "detail"),
    [
        (lambda secret: 1 / 0, "(4, 7, 2)"),
        (lambda secret: {}[secret], "KeyError: (4, 7, 2)"),
        (lambda secret: print(secret), "(4, 7, 2)"),
        (lambda secret: str(secret), '"(4, 7, 2)" is not a score'),
        (lambda secret: secret, "○4 △7 ×2"),
        (lambda secret: sorted(secret), "○2 △4 ×7"),
        (lambda secret: (join_digits(secret), 0, 0), "○472"),
    ],
)
def test_a_judge_that_fails_mid_game_tells_the_secret_only_when_it_is_shown(fail, detail, capsys):
    def my_judge(secret, guess):
        return fail(secret) if guess == (1, 1, 1) else (0, 0, 3)

    board = GuessingBoard("472", judge=my_judge)
    guess(board, "111")
    assert status(board).startswith("my_judge could not score the guess 111.")
    fill(board, "Judge", "right judge")
    guess(board, "111")
    fill(board, "Judge", "your judge (my_judge)")
    assert not set("472") & set(words(board) + capsys.readouterr().out)

    fill(board, "Show the secret", True)
    fill(board, "Judge", "your judge (my_judge)")
    assert detail in words(board)


def test_an_emptied_box_is_not_submitted_and_a_new_game_empties_it():
    board = GuessingBoard("303")
    guess(board, "303")
    click(board, "Guess")
    assert status(board).startswith("Cleared!")
    click(board, 1, 2, "New game")
    assert control(board, "Your guess").value == ""


def test_the_helper_counts_secrets_and_its_suggestions_win():
    board = GuessingBoard("969")
    assert "remain" not in words(board)
    fill(board, "Show secrets that remain", True)
    assert "Secrets that remain: 1,000" in words(board)
    guess(board, "123")
    assert f"Secrets that remain: {7**3}" in words(board)
    for _ in range(7):
        click(board, "Suggest a guess", "Guess")
    assert board.game.won


def test_a_buggy_judge_can_leave_no_secret():
    board = GuessingBoard("969", judge=judge_by_secret, helper=True)
    guess(board, "960")
    assert "Secrets that remain: 0 No secret fits" in words(board)
    click(board, "Suggest a guess")
    assert status(board).startswith("No secret fits")


def test_the_helper_names_its_limit_and_the_game_goes_on():
    board = GuessingBoard("12345", helper=True)
    assert "10,000" in words(board, "remaining")
    click(board, "Suggest a guess")
    assert "10,000" in status(board)
    guess(board, "12345")
    assert board.game.won


@pytest.mark.parametrize("options", [{"secret": 303}, {"judge": "judge"}, {"length": 11}])
def test_bad_options_are_refused(options):
    with pytest.raises(PuzzleError):
        GuessingBoard(**options)


def test_new_game_takes_a_typed_seed_once_and_use_seed_asks_for_one():
    board = GuessingBoard(seed=1)
    fill(board, "Seed", "42")
    click(board, "New game", "New game")
    assert board.seed == 43
    click(board, "Use seed")
    assert status(board).startswith("The box “Seed” is empty.")


def test_a_judge_that_fills_the_memory_is_told_so_without_the_secret():
    def my_judge(secret, guess):
        kept = []
        while guess == (1, 1, 1):
            kept.append(bytearray(b"x") * 10**7)
        return 0, 0, 3

    board = GuessingBoard("472", judge=my_judge)
    guess(board, "111")
    assert "filling the memory" in status(board) and not set("472") & set(words(board))
