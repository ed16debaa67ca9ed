"""Answers that are wrong in a way that no returned value shows, and cards that name the cause."""

import json
import random
import threading

import pytest

from puzzles import PuzzleError, judge, split_digits
from puzzles.exercises import catalogue
from puzzles.guard.calls import noticing
from puzzles.guard.tracing import record
from puzzles.notebook import keeping
from puzzles.notebook.record import Record
from puzzles.practice import check, check_answer
from puzzles.practice.show.report import Report
from tests.practice.cells import run_cell
from tests.practice.conftest import nothing_checked_or_defined_yet  # noqa: F401

EXERCISES = catalogue.all_exercises()
CAN_SLIDE, PRESS = EXERCISES["my_can_slide"].solution, EXERCISES["my_press"].solution


def checked(name, *sources):
    return run_cell("\n".join([*sources, f"check({name})"]))


def saved_card():
    """The last attempt's card, as a teacher gets it from the notebook."""
    saved = Record()
    assert saved.add_json(json.loads(json.dumps(keeping.current().as_json()))) == 0
    *_, event = saved
    return str(Report.restored(event.outcome, event.text))


def changing(name, place, when=lambda value: True):
    """The right answer, after which it empties one argument."""

    def function(*arguments):
        answer = EXERCISES[name].right(*arguments)
        if when(arguments[place]):
            arguments[place].clear()
        return answer

    return function


@pytest.mark.parametrize(
    ("name", "place", "parameter"),
    [
        ("my_largest_group", 0, "candidates"),
        ("my_turn", 0, "secret"),
        ("my_scoreboard", 0, "secret"),
        ("my_scoreboard", 1, "guesses"),
        ("my_press", 0, "tiles"),
        ("my_is_solved", 0, "tiles"),
        ("my_show", 0, "tiles"),
    ],
)
def test_changing_an_argument_that_the_lesson_still_needs_fails(name, place, parameter):
    report = check(changing(name, place), name=name)
    assert (report.status, report.tried) == ("failed", 1)
    assert report.case == EXERCISES[name].cases[0]
    assert f"it changed the list {parameter} that" in saved_card()


def test_a_change_on_one_late_case_is_found():
    report = check(changing("my_show", 0, lambda tiles: len(tiles) == 36), name="my_show")
    assert report.status == "failed" and len(report.case[0]) == 36


def test_a_second_name_for_the_list_is_no_copy():
    report = checked("my_press", CAN_SLIDE, PRESS.replace("list(tiles)", "tiles"))
    assert report.mistake == "changes what it was given" and report.repair is None


@pytest.mark.parametrize(
    ("name", "place", "remarked"),
    [("my_candidates", 0, True), ("my_next_layer", 0, True), ("my_next_layer", 1, False)],
)
def test_elsewhere_a_change_is_a_remark_unless_the_solution_makes_it(name, place, remarked):
    report = check(changing(name, place), name=name)
    assert report.status == "passed" and ("It also changes" in saved_card()) == remarked


@pytest.mark.parametrize(("body", "remarked"), [("items.pop()", True), ("items[-1]", False)])
def test_on_a_teachers_exercise_a_change_is_a_remark(body, remarked):
    cell = """
        @exercise(cases=[([1, 2], object()), ([float("nan"), 3], iter([]))])
        def last(items, other):
            return items[-1]
        def last(items, other):
            return BODY
        check(last)
    """
    report = run_cell(cell.replace("BODY", body))
    assert report.status == "passed"
    assert report.outcome.remarks == (("changes items",) if remarked else ())


FAIR = "[random.randint(0, 9) for _ in range(n)]"


@pytest.mark.parametrize(
    "source",
    [
        f"def my_secret(n):\n    random.seed(1)\n    return {FAIR}",
        f"random.seed(1)\ndef my_secret(n):\n    return {FAIR}",
        "dice = random.Random(4)\ndef my_secret(n):\n    return dice.choices(range(10), k=n)",
        "def my_secret(n):\n    return random.Random(n).choices(range(10), k=n)",
        "def my_secret(n):\n    return [place % 10 for place in range(n)]",
        f"def my_secret(n):\n    return [random.randint(1, 9)] + {FAIR}[1:]",
        f"def my_secret(n):\n    return random.sample(range(10), n) if n < 10 else {FAIR}",
    ],
)
def test_secrets_that_repeat_or_never_come_up_fail(source, monkeypatch):
    dice = random.Random()  # so that no seed outlives the test
    monkeypatch.setattr("random.seed", dice.seed)
    monkeypatch.setattr("random.randint", dice.randint)
    assert checked("my_secret", "import random", source).status == "failed"
    assert "set no seed" in saved_card()


def test_a_seed_that_the_secret_does_not_use_is_no_fault():
    source = f"import random\ndice = random.Random(4)\ndef my_secret(n):\n    return {FAIR}"
    assert checked("my_secret", source).status == "passed"


@pytest.mark.parametrize(
    "test",
    [
        lambda text: len(text) == 3 and set(text) <= set("012356789"),
        lambda text: len(text) == 3 and set(text) <= set("0123456789:"),
        lambda text: len(text) in (3, 5) and text.isdecimal(),
        lambda text: len(text) == 3 and text[1:].isdecimal() and text[0] not in "o-",
    ],
)
def test_a_guess_is_three_of_the_ten_digits(test):
    assert check(test, name="my_is_guess").status == "failed"


@pytest.mark.parametrize("number", [0, 517, 999])
def test_the_kits_own_answer_is_noticed_on_any_case(number):
    before = split_digits.__code__, split_digits.__kwdefaults__
    report = check(lambda n: split_digits(n)[1] if n == number else n // 10 % 10, name="my_tens")
    assert report.mistake == "uses the kit's own answer"
    assert (split_digits.__code__, split_digits.__kwdefaults__) == before


def test_a_call_from_another_thread_is_not_the_learners():
    called, scores = set(), []
    with noticing([judge, split_digits], called):
        board = threading.Thread(target=lambda: scores.append(judge("123", "132")))
        board.start()
        board.join()
        assert split_digits(5, length=2) == (0, 5)
    assert (called, scores) == ({"split_digits"}, [(1, 2, 0)])


def test_a_wrong_place_value_is_not_called_a_missing_one():
    assert check(lambda n: n // 10 - 100 * (n // 100), name="my_tens").mistake is None


def test_an_exchange_that_is_not_returned_is_not_called_no_exchange():
    source = EXERCISES["my_flip"].solution.replace("return flipped", "return tiles")
    report = checked("my_flip", source)
    assert (report.status, report.mistake) == ("failed", None)


@pytest.mark.parametrize(
    ("helper", "where"),
    [
        ("def first(n):\n    return n // 0", "In first, line 2: return n // 0"),
        ("def first(n):\n    return [n // 0 for _ in 'a']", "In first, line 2: return [n"),
        ("first = lambda n: n // 0", "In first, line 1: first ="),
        ("def first(n):\n    return 'a'", "    Line 4: return n - first(n)"),
    ],
)
def test_an_error_names_the_helper_that_it_is_in(helper, where):
    checked("my_tens", helper, "def my_tens(n):\n    return n - first(n)")
    assert where in saved_card()


@pytest.mark.parametrize(
    "helper",
    [
        "def my_can_slide(position, blank, cols):\n    return ...",
        "def my_can_slide(position, blank, cols):\n    near = ...\n    return near",
        EXERCISES["my_can_slide"].starter,
    ],
)
def test_an_unfinished_helper_costs_no_try(helper):
    report = checked("my_press", helper, PRESS)
    assert (report.status, report.mistake) == ("unattempted", None)
    assert "calls my_can_slide, which is not finished" in str(report)
    assert not list(keeping.current())


def test_dots_that_never_run_leave_a_helper_finished():
    report = checked("my_press", CAN_SLIDE + "\n    return ...", PRESS.replace("= 0", "= 1"))
    assert report.status == "failed"


def test_a_missing_helper_may_never_have_been_pasted():
    card = str(checked("my_press", PRESS))
    assert "paste it in" in card and "restart" in card


def test_a_slow_strategy_is_told_so_first():
    def my_strategy(candidates):
        while len(candidates) > 1:
            pass
        return candidates[0]

    report = check(my_strategy)
    card = str(Report.card(report))
    assert "too much work" in report.message
    assert card.count("still running") == 1 and "three digits" not in card


@pytest.mark.parametrize(
    ("opening", "above", "status"),
    [("012", 999, "passed"), ("01", 999, "failed"), ("012", 100, "failed")],
)
def test_an_opening_is_judged_as_in_the_contest(opening, above, status):
    report = check(lambda left: opening if len(left) > above else left[0], name="my_strategy")
    assert report.status == status


def compares_afterwards(a_judge):
    scores = [a_judge("969", "960"), a_judge("123", "123")]
    return scores == [(2, 1, 0), (3, 0, 0)]


@pytest.mark.parametrize(
    ("name", "test", "call"),
    [
        (
            "my_judge_test",
            lambda j: j("123", "123") == (3, 0, 0) and j("969", "960") == (2, 1, 0),
            'right_judge("969", "960") → ○2 △0 ×1',
        ),
        (
            "my_digits_test",
            lambda split: all(0 <= split(n)[1] < 9 for n in range(1000)),
            "by_remainder(90) → (0, 9, 0)",
        ),
        ("my_judge_test", compares_afterwards, ""),
        ("my_judge_test", lambda j: False, ""),
        ("my_judge_test", lambda j: j("123", "123") == (3, 0, 0), ""),
    ],
)
def test_a_refusal_says_which_call_disagreed_if_that_is_known(name, test, call):
    assert check(test, name=name).outcome.disputed == call
    assert (f"stopped at this call: {call}" in saved_card()) == bool(call)


@pytest.mark.parametrize("use", ["list(split)", "split[0]", "split.digits", "split + 1", "[split]"])
def test_the_function_under_test_is_called_a_function(use):
    report = checked("my_digits_test", f"def my_digits_test(split):\n    return {use}")
    assert "Suspect" not in f"{report}{report.outcome}{record(report.function, report.case)}"


def test_full_width_digits_in_quotes_are_named():
    with pytest.raises(PuzzleError, match="full-width"):
        judge("１２３", "123")
    reports = [
        check_answer("breaks_rounding", "４９９"),
        check_answer("score_by_hand", ("１", 2, 0)),
        checked("my_judge_test", 'my_judge_test = lambda j: j("１２３", "123") == (3, 0, 0)'),
        checked("my_is_guess", 'my_is_guess = lambda t: set(t) <= set("０１２３４５６７８９")'),
    ]
    assert [str(report).count("full-width digits") for report in reports] == [1, 1, 1, 1]
    assert "full-width" not in str(check_answer("breaks_first_judge", ("１２３", "456")))


@pytest.mark.parametrize(("digit", "is_sound"), [("n // 100", True), ("n // 10", False)])
def test_an_error_in_a_sound_helper_points_back_to_its_caller(digit, is_sound):
    cell = f"def my_hundreds(n):\n return {digit}\ndef my_tens(n):\n return my_hundreds(str(n))"
    card = str(run_cell(f"{cell}\ncheck(my_tens)"))
    assert ("my_hundreds works on its own inputs" in card) == is_sound
