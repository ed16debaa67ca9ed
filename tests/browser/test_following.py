"""A board offers to use a function that the learner has defined again."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, status

WRONG = "def my_judge(secret, guess):\n    return judge_by_secret(secret, guess)"
RIGHT = "def my_judge(secret, guess):\n    return judge(secret, guess)"


def test_a_game_starts_again_with_the_new_judge_and_a_trace_stays(play):
    play(WRONG, boards=0)
    game = play("GuessingBoard('969', judge=my_judge)", cell=2)
    trace = play("FunctionTrace(my_judge, '969', '960')", cell=3)
    game.get_by_label("Your guess").press_sequentially("960\n")
    expect(game.locator(".pz-correction")).to_be_visible()
    offer = button(game, "Use the new my_judge")
    expect(offer).to_be_hidden()

    play(RIGHT, boards=0)
    expect(offer).to_be_visible()
    expect(game.locator(".pz-correction")).to_be_visible()
    expect(trace).to_contain_text("judge_by_secret")
    expect(button(trace, "Use the new my_judge")).to_have_count(0)
    offer.click()
    expect(offer).to_be_hidden()
    expect(game.locator(".pz-attempt")).to_have_count(0)
    game.get_by_label("Your guess").press_sequentially("960\n")
    expect(status(game)).to_contain_text("○○×")


@pytest.mark.parametrize(
    ("before", "board", "after", "said"),
    [
        (
            "def mine(secret, guess): return ...",
            "PairMap(mine)",
            "def mine(secret, guess): return 0, 0, 3",
            "mine is wrong on",
        ),
        (
            "def mine(tiles, cols): return False",
            "SlidingBoard(rule=mine)",
            "def mine(tiles, cols): return True",
            "They agree.",
        ),
    ],
)
def test_other_boards_follow_too(play, before, board, after, said):
    play(before, boards=0)
    shown = play(board, cell=2)
    expect(shown).not_to_contain_text(said)
    play(after, boards=0)
    button(shown, "Use the new mine").click()
    expect(shown).to_contain_text(said)


def test_a_new_helper_counts_as_a_new_function(play):
    play("def helper(tiles): return tiles\ndef my_press(t, p, c): return helper(t)", boards=0)
    board = play("OwnSlidingBoard(my_press)", cell=2)
    play("def helper(tiles): return tiles[::-1]", cell=3, boards=0)
    expect(button(board, "Use the new my_press")).to_be_visible()
