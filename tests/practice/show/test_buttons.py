"""The buttons under a card, and under a prediction."""

import pytest

from puzzles import PuzzleError
from puzzles.exercises.catalogue import all_predictions, find_exercise
from puzzles.notebook import keeping
from puzzles.practice import check, predict, show_solution, summary
from puzzles.practice.predicting import Answers
from puzzles.practice.show.hints import HelpButtons
from tests.widgets.player import click, fill, words


def help_buttons(saves):
    return HelpButtons(find_exercise("my_tens"), "failed", lambda: saves.append(1))


def answers(name):
    return Answers(all_predictions()[name], lambda: None)


def test_hints_open_one_at_a_time_and_stay_open_on_the_next_card():
    saves = []
    buttons = help_buttons(saves)
    assert "Hint 1" not in words(buttons)
    click(buttons, "Show a hint")
    click(buttons, "Next hint")
    assert "Hint 2 of 3" in words(help_buttons([])) and "Hint 3" not in words(buttons)
    assert len(saves) == 2 and "Hints opened: 2" in str(summary())


def test_the_solution_asks_once():
    buttons = help_buttons([])
    click(buttons, "Show the solution")
    click(buttons, "Keep trying")
    click(buttons, "Show the solution")
    assert "def my_tens" not in words(buttons) and list(keeping.current()) == []
    click(buttons, "Yes, show it")
    assert "def my_tens" in words(buttons) and "Solution opened" in str(summary())
    click(later := help_buttons([]), "Show the solution")
    assert "def my_tens" in words(later)


def test_comparing_after_a_pass_takes_one_click_and_is_not_recorded():
    assert "Compare" not in words(help_buttons([]))
    check(lambda n: n // 10 % 10, name="my_tens")
    buttons = HelpButtons(find_exercise("my_tens"), "passed", lambda: None)
    assert "def my_tens" not in words(buttons)
    click(buttons, "Compare with the kit's answer")
    show_solution("my_tens")
    assert "def my_tens" in words(buttons)
    assert [event.kind for event in keeping.current()] == ["attempt"]


def test_only_the_first_choice_counts():
    board = answers("first_score")
    assert "in its place" not in words(board)
    click(board, "○○○ (○3 △0 ×0)")
    click(board, "○△△ (○1 △2 ×0)")
    click(answers("first_score"), "○×× (○1 △0 ×2)")
    assert [event.number for event in keeping.current()] == [3]
    text = words(answers("first_score"))
    assert "You predicted “ ○○○ (○3 △0 ×0)”. Not quite." in text
    assert "The answer is “ ○△△ (○1 △2 ×0)”." in text


def test_a_slip_in_a_typed_prediction_is_not_the_answer():
    board = answers("all_moved")
    for typed, reply in [("none", "Type a whole number"), (" ０ ", "You predicted “0”. Yes!")]:
        fill(board, "Your prediction", typed)
        click(board, "Answer")
        assert reply in words(board)
    assert [event.text for event in keeping.current()] == ["0"]


@pytest.mark.parametrize("name", all_predictions())
def test_a_prediction_has_its_answer_and_keeps_it_out_of_view(name):
    prediction = all_predictions()[name]
    is_chosen = prediction.right in prediction.choices
    assert is_chosen or (isinstance(prediction.right, int | None) and prediction.why)
    shown = repr(predict(name)) + answers(name)._repr_mimebundle_()[0]["text/html"]
    for reason in filter(None, [prediction.why, *prediction.choices.values()]):
        assert reason.replace("`", "") not in shown


@pytest.mark.parametrize("choice", ["0", "1", "2"])
def test_a_poll_has_no_wrong_answer(choice):
    click(board := answers("word_for_word"), choice)
    assert f"You chose “{choice}”" in words(board) and "no wrong answer" in words(board)
    assert "Not quite" not in words(board) and "The answer is" not in words(board)


def test_an_unknown_prediction_is_refused():
    with pytest.raises(PuzzleError, match='Did you mean "first_score"'):
        predict("first score")
