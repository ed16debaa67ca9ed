"""Words in place of digits: the judges, the game, the board and the trace."""

import re
from itertools import product

import pytest

from puzzles import GuessingGame, PuzzleError, judge, judge_by_guess, judge_by_secret, set_language
from puzzles.widgets import GuessingBoard, JudgeTrace
from tests.widgets.player import click, fill, guess, parts, status, words

JUDGES = [judge, judge_by_secret, judge_by_guess]


@pytest.mark.parametrize("chosen", JUDGES)
def test_letters_in_any_form_score_as_digits_do(chosen):
    plain, typed = str.maketrans("012", "aBz"), str.maketrans("012", "ＡｂZ")
    for secret, tried in product(map("".join, product("012", repeat=4)), repeat=2):
        assert chosen(secret.translate(plain), tried.translate(typed)) == chosen(secret, tried)


@pytest.mark.parametrize("score", [*JUDGES, JudgeTrace, lambda s, g: GuessingGame(s).guess(g)])
@pytest.mark.parametrize(
    ("secret", "tried", "cause"),
    [
        ("123", "abc", '"abc" (is a word|has "a")'),
        ("123", "1o3", "digit"),
        ("abc", "123", '"123" is not a word'),
        ("level", "he1lo", '"he1lo" is not a word'),
        ("he1lo", "level", '"he1lo" is not a word'),
        ("cafe", "café", "letters a to z"),
        ("level", "hell", "length 4.*length 5"),
        ("abc", (1, 2, 3), "not a string"),
    ],
)
def test_a_slip_is_named(score, secret, tried, cause):
    with pytest.raises(PuzzleError, match=cause):
        score(secret, tried)


def test_a_word_is_typed_or_tapped():
    board = GuessingBoard("Digit")
    guess(board, "12345", " ＬＩＧＨＴ ")
    assert words(board, "scores") == "1 light ○○○×× (○3 △0 ×2)"
    click(board, *"digiz", "⌫", "t", "Guess")
    assert status(board) == "Cleared! The secret was digit. Every score was right."
    assert repr(board) == "<GuessingBoard: 5 letters, attempts=2, ○3 △0 ×2, ○5 △0 ×0>"


def test_a_learners_judge_gets_only_words_and_is_marked():
    def my_judge(secret, guess):
        return judge_by_guess(secret.upper(), guess.upper())

    board = GuessingBoard("hello", judge=my_judge)
    assert status(board).startswith("Type a 5-letter guess")
    guess(board, "LEVEL")
    assert words(board, "scores") == "1 level ○△△△× (○1 △3 ×1) Wrong: it should be ○△△×× (○1 △2 ×2)"


def test_a_new_game_asks_for_a_word_of_any_length():
    board = GuessingBoard("level")
    click(board, "New game")
    assert "no dictionary" in status(board)
    assert "Set secret" in labels(board) and "Seed" not in labels(board)
    for slip in ["12345", "he1lo", "a" * 11, ""]:
        fill(board, "Your own secret", slip)
        click(board, "Set secret")
        assert status(board) == "The secret was not set. Type up to 10 letters, each from a to z."
    fill(board, "Your own secret", "Banana")
    click(board, "Set secret")
    assert (board.game.secret, words(board, "secret")) == ("banana", "? ? ? ? ? ?")


def test_a_game_of_digits_takes_no_word_for_its_secret():
    board = GuessingBoard("303")
    fill(board, "Your own secret", "cat")
    click(board, "Set secret")
    assert "not set" in status(board) and board.game.secret == (3, 0, 3)


def test_the_trace_goes_from_digits_to_words():
    trace = JudgeTrace("969", "960", judge=judge_by_guess)
    fill(trace, "Secret", "Hello")
    fill(trace, "Guess", "level")
    click(trace, *["Step"] * 4)
    assert status(trace).endswith("another letter uses that partner too: a near, △.")


def labels(board):
    shown = parts(board, hidden=False)
    return " ".join(f"{getattr(p, 'description', '')} {getattr(p, 'label', '')}" for p in shown)


@pytest.mark.parametrize(
    ("language", "untrue", "step"),
    [("en", "(?i)digit|number|seed", "Step"), ("ja", "(?<![関回])数(?!え)|桁", "次へ")],
)
def test_nothing_on_a_board_of_letters_speaks_of_digits(language, untrue, step):
    set_language(language)
    board = GuessingBoard("level", helper=True, judge=judge_by_secret)
    said = [words(board)]
    board._opener.value = True
    for word in "hello", "level":
        board._act(board.game.guess, word)
        said += [words(board), labels(board)]
    for chosen in JUDGES:
        trace = JudgeTrace("level", "hello", judge=chosen, show_code=False)
        for _ in range(10):
            said += [words(trace), labels(trace)]
            click(trace, step)
    assert re.findall(untrue, " ".join(said)) == []
