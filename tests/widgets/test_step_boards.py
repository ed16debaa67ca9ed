"""The digit machine and the judge trace."""

import pytest

from puzzles import PuzzleError, judge_by_secret
from puzzles.widgets import DigitMachine, GuessingBoard, JudgeTrace
from tests.widgets.player import arrow, click, control, fill, parts, status, with_look, words


def test_the_machine_asks_before_it_tells():
    machine = DigitMachine(456)
    click(machine, "Back", "Step", "Step")
    assert words(machine, "machine") == "The digits found 4 hundreds ? tens ? ones"
    assert "456 // 10 → 45" in words(machine) and words(machine, "question") == "45 - 10 * 4 →"
    for _ in range(5):
        arrow(machine, "right")
    assert status(machine) == "The digits of 456 are 4, 5, 6."
    click(machine, "Back")
    assert words(machine, "counts") == "Step 3 of 4"


@pytest.mark.parametrize(
    ("typed", "places"),
    [
        ("０５１", "0 hundreds 5 tens 1 ones"),
        ("1,000", "1 thousands 0 hundreds 0 tens 0 ones"),
        ("23456", "2 10000 3 1000 4 100 5 10 6 1"),
    ],
)
def test_the_machine_takes_a_typed_number(typed, places):
    machine = DigitMachine(456)
    fill(machine, "Number", typed)
    click(machine, "Start", *["Step"] * 8)
    assert words(machine, "machine") == f"The digits found {places}"


@pytest.mark.parametrize("typed", ["", "-5", "1.5", "1,5", "2**8", "1000000", "9" * 5000])
def test_a_refused_number_leaves_the_machine_as_it_was(typed):
    machine = DigitMachine(456)
    click(machine, "Step")
    fill(machine, "Number", typed)
    click(machine, "Start")
    assert "number" in status(machine)
    assert repr(machine) == "<DigitMachine: 456, step 1 of 4>"


def test_the_machine_keeps_its_base_for_a_typed_number():
    machine = DigitMachine(11, base=60)
    fill(machine, "Number", "4000")
    click(machine, "Start", *["Step"] * 4)
    assert words(machine, "machine") == "The digits found 1 3600 6 60 40 1"
    assert status(machine) == "In base 60, the digits of 4000 are 1, 6, 40."
    assert words(machine, "counts") == "Base 60 Step 4 of 4"


def test_the_remainder_method_drops_the_last_digit_and_shifts_the_rest():
    machine = DigitMachine(0x1F4, base=16, method="remainder")
    click(machine, "Step")
    assert words(machine, "machine") == "The number now: 500 1 15 4 The digits found ? 256 ? 16 4 1"
    click(machine, "Step")
    assert words(machine, "working") == "500 % 16 → 4 500 // 16 → 31"
    assert words(machine, "machine").startswith("The number now: 31 1 15")
    click(machine, *["Step"] * 4)
    assert status(machine) == "In base 16, the digits of 500 are 1, 15, 4."


@pytest.mark.parametrize(
    ("method", "question", "right"),
    [("subtract", "456 // 100", "４"), ("remainder", "456 % 10", " 6")],
)
def test_a_typed_answer_is_marked_and_only_a_right_one_steps(method, question, right):
    machine = DigitMachine(456, method=method)
    for typed, said in [
        ("45", f"Not quite: {question} is not 45."),
        ("4.56", "is not 4.56. Divide"),
        ("4 5", "digits 0 to 9"),
    ]:
        fill(machine, "Your answer", typed)
        click(machine, "Step")
        assert said in status(machine) and words(machine, "working") == ""
    fill(machine, "Your answer", right)
    click(machine, "Step")
    assert status(machine).startswith(f"Yes, {question} is {int(right)}.")
    assert words(machine, "working") == f"{question} → {int(right)}"


def test_the_trace_shows_the_digit_that_is_used_twice():
    trace = JudgeTrace("969", "960", judge=judge_by_secret)
    click(trace, "Step", "Step")
    assert "used twice" not in words(trace) and "► hits += 1" in words(trace)
    click(trace, "Step")
    assert "used twice" in words(trace) and "► nears += 1" in words(trace)
    assert "Score ○○△ (○2 △1 ×0)" in words(trace)
    assert status(trace).startswith("The secret has 9 at index 2. Its partner is at index 0")
    assert status(trace).endswith("It should be ○○× (○2 △0 ×1).")
    fill(trace, "Judge", "second judge (loops over the guess)")
    assert "used twice" not in words(trace) and status(trace).endswith("is right.")
    assert "def judge_by_guess(secret, guess):" in words(trace)


def test_the_right_judge_strikes_out_both_digits_of_each_pair():
    trace = JudgeTrace("112", "121")
    [picture] = with_look(trace, "trace")
    struck = []
    for _ in range(5):
        click(trace, "Step")
        struck.append(picture.value.count("pz-strike"))
    assert struck == [2, 2, 2, 4, 6]


def test_the_code_can_be_kept_off_the_page():
    assert "secret_left" in words(JudgeTrace("112", "121"))
    hidden = parts(JudgeTrace("112", "121", show_code=False))
    assert not any("secret_left" in str(getattr(part, "value", "")) for part in hidden)


@pytest.mark.parametrize("make", [lambda: JudgeTrace("969", "960"), GuessingBoard])
def test_the_menu_of_judges_is_out_of_sight_until_options_is_opened(make):
    board = make()
    assert control(board, "Judge") not in list(parts(board, hidden=False))
    fill(board, "Options", True)
    assert control(board, "Judge") in list(parts(board, hidden=False))


def test_the_trace_takes_new_codes_or_keeps_the_old_ones():
    trace = JudgeTrace((9, 6, 9), "960")
    fill(trace, "Secret", "0011")
    click(trace, "Start")
    assert "too short" in status(trace) and trace.secret == (9, 6, 9)
    fill(trace, "Guess", "1100")
    click(trace, "Start", *["Step"] * 8)
    assert "Score △△△△ (○0 △4 ×0)" in words(trace)


def test_a_step_acts_on_what_the_boxes_show():
    trace = JudgeTrace("123", "456", judge=judge_by_secret)
    click(trace, *["Step"] * 3)
    fill(trace, "Secret", "969")
    fill(trace, "Guess", "960")
    click(trace, *["Step"] * 3)
    assert status(trace).endswith("It should be ○○× (○2 △0 ×1).")
    fill(trace, "Guess", "96")
    click(trace, "Back")
    assert "too short" in status(trace)
    fill(trace, "Guess", "111")
    fill(trace, "Judge", "right judge")
    assert repr(trace) == "<JudgeTrace: 969 against 111, judge, step 0 of 6>"

    machine = DigitMachine(456)
    fill(machine, "Number", "789")
    arrow(machine, "right")
    click(machine, "Step")
    assert repr(machine) == "<DigitMachine: 789, step 2 of 4>"


def test_bad_options_are_refused():
    with pytest.raises(PuzzleError, match="too small"):
        DigitMachine(-1)
    with pytest.raises(PuzzleError, match="remainder"):
        DigitMachine(5, method="modulo")
    with pytest.raises(PuzzleError, match="base is 1"):
        DigitMachine(5, base=1)
    with pytest.raises(PuzzleError, match=r"FunctionTrace\(divmod, secret, guess\)"):
        JudgeTrace("969", "960", judge=divmod)
    with pytest.raises(PuzzleError, match="split_digits"):
        JudgeTrace(969, 960)
    with pytest.raises(PuzzleError, match="GuessingBoard"):
        JudgeTrace("969", "960", judge=lambda secret, guess: (0, 0, 3))
