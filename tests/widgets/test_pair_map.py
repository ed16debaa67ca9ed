from base64 import b64decode
from io import BytesIO

import numpy as np
import pytest
from matplotlib.image import imread

from puzzles import PuzzleError, judge, judge_by_guess, judge_by_secret
from puzzles.widgets import FunctionTrace, JudgeTrace, PairMap
from tests.widgets.player import arrow, click, control, fill, parts, point, status, with_look, words


def chosen(board):
    return control(board, "Secret").value, control(board, "Guess").value


def choose(board, secret, guess):
    fill(board, "Secret", secret)
    fill(board, "Guess", guess)
    click(board, "Show")


def dots(board):
    """How strong the colour is at each point of the picture."""
    [image] = with_look(board, "dots")
    return imread(BytesIO(b64decode(image.value.split("base64,")[1].split('"')[0])))[:, :, 3]


def test_next_wrong_pair_visits_the_wrong_pairs_in_order():
    codes = [f"{number:03}" for number in range(1000)]
    wrong = [(s, g) for s in codes[:2] for g in codes if judge_by_guess(s, g) != judge(s, g)]
    board = PairMap(judge_by_guess)
    assert "wrong on 68,310 of" in words(board)
    for pair in wrong:
        assert chosen(board) == pair
        click(board, "Next wrong pair")
    choose(board, "999", "999")
    click(board, "Next wrong pair")
    assert chosen(board) == wrong[0]


def test_a_pair_shows_both_scores_and_its_partners():
    board = PairMap(judge_by_secret)
    choose(board, "９６９", "960")
    assert status(board).endswith("says ○○△ (○2 △1 ×0). The right score is ○○× (○2 △0 ×1).")
    assert "used twice" in words(board)
    click(board, "Step through it")
    [trace] = [part for part in parts(board) if isinstance(part, JudgeTrace)]
    assert (trace.secret, trace.guess) == ((9, 6, 9), (9, 6, 0))
    arrow(board, "right")
    assert trace.comm is None and chosen(board) == ("969", "961")


def test_clicks_and_arrows_follow_the_axes_when_they_are_flipped():
    board = PairMap(judge_by_secret)
    point(board, "pair-area", x=0.2505, y=0.7505)
    assert chosen(board) == ("750", "250")
    point(board, "lens", x=0.99, y=0.5)
    assert chosen(board) == ("750", "254")
    click(board, "Flip")
    arrow(board, "down")
    assert chosen(board) == ("750", "255")
    assert words(board, "across") == "000 Secret 999"
    point(board, "pair-area", x=1, y=0)
    arrow(board, "up")
    assert chosen(board) == ("999", "000")


def test_the_first_judges_picture_turned_over_is_the_seconds():
    first, second = dots(PairMap(judge_by_secret)), dots(PairMap(judge_by_guess))
    assert np.array_equal(first.T, second) and not np.array_equal(first, second)


def test_the_right_judge_has_an_empty_map():
    board = PairMap(judge)
    click(board, "Next wrong pair")
    assert status(board) == "There is no wrong pair." and not dots(board).any()


def test_a_learners_single_mistake_is_found_and_can_be_stepped_through():
    def my_judge(secret, guess):
        return (0, 0, 3) if secret == guess == (7, 0, 7) else judge(secret, guess)

    board = PairMap(my_judge)
    assert "my_judge is wrong on 1 of" in words(board) and chosen(board) == ("707", "707")
    assert np.argwhere(dots(board)).tolist() == [[70, 70]]
    click(board, "Step through it")
    assert any(isinstance(part, FunctionTrace) for part in parts(board))


@pytest.mark.parametrize(
    ("faulty", "said"), [(lambda s, g: 1 // 0, "ZeroDivisionError"), (lambda s, g: "near", "near")]
)
def test_a_judge_that_gives_no_score_gets_a_sentence_and_no_map(faulty, said):
    board = PairMap(faulty)
    assert said in status(board) and "1,000,000" not in words(board)


def test_refused_input_changes_nothing():
    board = PairMap(judge_by_secret)
    before = words(board, "trace")
    choose(board, "12", "345")
    assert "too short" in status(board) and words(board, "trace") == before
    with pytest.raises(PuzzleError):
        PairMap("judge")
