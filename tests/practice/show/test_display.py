"""What the learner sees: reports, hints, solutions, the summary and the library's source."""

import re
from html.parser import HTMLParser

import pytest

from puzzles import judge_by_guess
from puzzles.exercises.catalogue import all_exercises
from puzzles.practice import check, show_hint, show_solution, summary
from puzzles.practice.show.report import Report
from tests.exercises.samples import MISTAKES
from tests.exercises.wrong_parity import every_pair
from tests.practice.cells import run_cell

EXERCISES = all_exercises()
KIT_TAGS = {"div", "p", "strong", "span", "code", "pre", "kbd", "br", "table", "tr", "th", "td"}


class Page(HTMLParser):
    """A card's HTML as (innermost tag, text) pairs. Its tags must nest properly."""

    def __init__(self, card):
        super().__init__()
        self.open, self.texts = [], []
        self.feed(card._repr_html_())
        assert self.open == []

    def handle_starttag(self, tag, attrs):
        assert tag in KIT_TAGS
        if tag != "br":
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag

    def handle_data(self, data):
        self.texts.append((self.open[-1], data))

    def text_in(self, wanted):
        return [text for tag, text in self.texts if tag == wanted]


def test_a_failure_reads_well_as_text():
    lines = str(check(judge_by_guess, name="my_judge")).splitlines()
    assert lines[:7] == [
        "Not yet: my_judge (The whole judge)",
        "Here is the smallest input that goes wrong.",
        "    secret: 001",
        "    guess: 000",
        "    Your answer: ○2 △1 ×0",
        "    Right answer: ○2 △0 ×1",
        "Likely mistake: secret's digits used twice",
    ]
    importing, call = re.fullmatch(r"For a hint, run (.*) and then (.*)\.", lines[-1]).groups()
    exec(importing, names := {})
    assert "Hint 1 of" in str(eval(call, names))


def test_codes_are_drawn_as_digit_boxes_and_tiles_as_a_board():
    assert Page(check(judge_by_guess, name="my_judge")).text_in("kbd") == list("001000")
    assert Page(check(every_pair, name="my_inversions")).text_in("td") == ["1", "2", "3"]


def test_a_report_on_each_exercise_is_well_formed_and_prints_on_a_japanese_console():
    for name, function in {name: function for name, _, function in MISTAKES}.items():
        report = Report.card(check(function, name=name))  # with no search, which takes long
        assert "Not yet" in Page(report).text_in("strong")[0]
        assert str(report).encode("cp932").decode("cp932") == str(report)


def test_a_learners_text_is_never_markup():
    markup = "<img src=x> `a`"

    def raises(n):
        print(markup)
        raise ValueError(markup)

    for function, count in [(raises, 2), (lambda n: markup, 1)]:
        page = Page(check(function, name="my_tens"))
        assert sum(markup in text for _, text in page.texts) == count


def test_hints_open_one_at_a_time():
    def my_tens(n): ...

    shown = [str(show_hint(name)) for name in ("my_tens", my_tens, "my_tens", "my_tens")]
    assert [text.count(" of 3") for text in shown] == [1, 2, 3, 3]
    assert "show_solution" not in shown[1] and 'show_solution("my_tens")' in shown[2]


@pytest.mark.parametrize("name", EXERCISES)
def test_the_solution_shown_is_the_one_that_the_tests_run(name):
    assert Page(show_solution(name)).text_in("pre") == [EXERCISES[name].solution]


def test_the_line_to_look_at_is_marked_and_never_mended():
    report = run_cell("""
        # Mine
        def my_tens(n):
            tens = n // 10 - 10 * n // 100
            return tens
        check(my_tens)
    """)
    assert "repair" not in vars(report)  # the counterexample did not wait for it
    assert report.repair.lines == (3,) and "(n // 100)" in report.repair.source
    assert "Where to look: the order of operations" in str(report)
    assert "→  3      tens = n // 10 - 10 * n // 100" in Page(report).text_in("span")
    assert "(n // 100)" not in str(report) + report._repr_html_()
    assert "my_tens: Not yet | Last mistake: the order of operations" in str(summary())
