"""Reading a notebook: new, released, saved by another program, or damaged."""

import json
from pathlib import Path
from unicodedata import normalize

import pytest

from puzzles import PuzzleError, set_language
from puzzles.classroom.marking.class_report import page
from puzzles.classroom.marking.downloads import File
from puzzles.classroom.marking.notebooks import read_notebook
from puzzles.exercises.catalogue import all_questions
from puzzles.inputs.files import originals_folder
from puzzles.practice import show_hint, summary
from puzzles.practice.show.report import Report
from tests.classroom.marking.handing_in import WRONG_TENS, cell, class_of, notebook, tens
from tests.practice.cells import run_cell


def read(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return read_notebook(File("01_digits.ipynb", content))


def answers_in(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    found = class_of({"A.ipynb": content}).answers
    return {question: "".join(*by.values() or [""]) for question, by in found.items()}


def released(language):
    """Run with 03638e0. Cells that passed breaks_rounding and opened its solution were deleted."""
    return json.loads(Path(__file__).with_name(f"03638e0_{language}.json").read_bytes())


def facts(record, name):
    standing = record.standing(name)
    mistakes = [outcome.mistake for outcome in standing.outcomes]
    return standing.status, mistakes, standing.hints, standing.solution


@pytest.mark.parametrize(
    ("language", "answer"),
    [("en", "The ones soak up the error."), ("ja", "一の位が誤差を打ち消すから。")],
)
def test_a_released_notebook_is_read_from_its_cards_and_summary(language, answer):
    found = read(released(language))
    divides = run_cell("def my_hundreds(n): return n / 100\ncheck(my_hundreds)").outcome.mistake
    assert facts(found.record, "my_hundreds") == ("passed", [divides, None], 0, False)
    assert facts(found.record, "breaks_rounding") == ("passed", [None], 0, True)
    assert facts(found.record, "my_tens") == (
        "failed",
        [tens(WRONG_TENS).outcome.mistake],
        2,
        False,
    )
    assert facts(found.record, "my_clock") == ("unattempted", [], 0, False)
    assert found.record.standing("my_tens").attempts[0].text.startswith(WRONG_TENS)
    assert list(answers_in(released(language)).values()) == [answer]
    assert "in place of a record" in found.caution


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("kept", ["cards", "summary"])
def test_todays_outputs_are_read_when_their_record_is_stripped(language, kept):
    set_language(language)
    cards = [run_cell(f"{WRONG_TENS}\ncheck(my_tens)"), show_hint("my_tens")]
    outputs = [
        {"data": {"text/plain": repr(c)}} for c in (cards if kept == "cards" else [summary()])
    ]
    set_language("en")
    found = read({"cells": [cell("code", "", outputs=outputs)]})
    assert facts(found.record, "my_tens") == ("failed", [cards[0].outcome.mistake], 1, False)


def test_accents_that_were_saved_apart_from_their_letters():
    apart = normalize("NFD", json.dumps(released("ja"), ensure_ascii=False)).encode()
    assert read(apart).record.standing("my_tens").status == "failed"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_saved_by_a_text_editor(encoding):
    text = json.dumps(json.loads(notebook(tens(), name="生徒")), indent=2, ensure_ascii=False)
    found = read(text.replace("\n", "\r\n").encode(encoding))
    assert (found.name, found.record.standing("my_tens").status) == ("生徒", "passed")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"cells": [{"cell_type": "co', "cut short"),
        (b"[" * 100_000, "cut short"),
        (b"<!doctype html>", "not a notebook"),
        (b"[1]", "damaged"),
        (b'{"cells": [{"cell_type": "code", "source": "import math"}]}', "not one of these"),
    ],
    ids=range(5),
)
def test_a_file_that_cannot_be_marked_has_a_cause(content, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(content)


@pytest.mark.parametrize("odd", [None, -7, "\ud800{x}", [[]], {"a": 1}], ids=ascii)
def test_no_odd_value_anywhere_in_a_notebook_stops_the_report(odd):
    def spoiled(data):
        yield odd
        for key in (
            data if isinstance(data, dict) else range(len(data) if type(data) is list else 0)
        ):
            for value in spoiled(data[key]):
                copy = data.copy()
                copy[key] = value
                yield copy

    whole = json.loads(notebook(tens(WRONG_TENS), cells=[cell("raw", "x", "answer", id="a")]))
    files = {f"L{n}/a.ipynb": json.dumps(each).encode() for n, each in enumerate(spoiled(whole))}
    report = "".join(page(class_of(files)))
    assert all(f">L{n}<" in report for n in range(len(files)))


@pytest.mark.parametrize("folder", [".", "ja"])
def test_a_question_is_known_by_its_words_when_the_cells_have_lost_their_ids(folder):
    lesson = json.loads((originals_folder() / folder / "01_digits.ipynb").read_bytes())
    with_ids = answers_in(lesson)
    for each in lesson["cells"]:
        del each["id"]
    assert answers_in(lesson) == with_ids
    assert [len(question.rubric) for question in with_ids] == [3, 3]


def test_every_answer_cell_in_the_lessons_has_its_question_and_rubric():
    asked = set()
    for path in [*originals_folder().glob("*.ipynb"), *originals_folder().glob("ja/*.ipynb")]:
        answers = {
            each.question: any(each.typed) for each in read(path.read_bytes()).outline.writings
        }
        assert all(question.rubric and not answer for question, answer in answers.items()), path
        asked |= {question.text for question in answers}
    assert asked and asked <= {question.text for question in all_questions().values()}


def test_an_unknown_question_is_taken_from_the_notebook():
    cells = [cell("markdown", "## Extra\n\n**Why** ten?"), cell("raw", "Fingers")]
    assert answers_in(notebook(cells=cells)) == {("", "Extra\n\nWhy ten?", ()): "Fingers"}


@pytest.mark.parametrize("kind", ["raw", "markdown", "code"])
@pytest.mark.parametrize("has_ids", [True, False])
def test_an_answer_in_new_cells_under_the_box_is_found(kind, has_ids):
    lesson = json.loads((originals_folder() / "01_digits.ipynb").read_bytes())
    cells = lesson["cells"]
    under = 1 + next(n for n, c in enumerate(cells) if "answer" in c["metadata"].get("tags", []))
    cells[under:under] = [cell(kind, "The ones hide it.", id="9f"), cell(kind, "So: 0-9", id="7")]
    lesson["cells"] = [each if has_ids else each | {"id": None} for each in cells]
    assert list(answers_in(lesson).values()) == ["The ones hide it.\nSo: 0-9", ""]


@pytest.mark.parametrize("box", ["cell-02-043", "cell-02-retired", None])
def test_an_answer_outlives_its_questions_wording(box):
    asked = cell("markdown", "**自分の言葉で**\n推測に重複があると、なぜ困るのでしょうか。")
    fold = cell("markdown", "<details><summary>答えたら開く</summary>\n\n理由\n\n</details>")
    found = answers_in(
        notebook(cells=[asked, cell("raw", "2回数えるから", "answer", id=box), fold])
    )
    assert list(found.values()) == ["2回数えるから"]


@pytest.mark.parametrize(
    ("name", "saved", "today"),
    [
        ("my_judge", "推測の数字を2回使っている", "guess's digits used twice"),
        ("my_is_guess", "0で始まる推測が通らない", "leading zero refused"),
        ("my_scoreboard", "推測の回数まで0に戻している", "attempts reset too"),
    ],
)
def test_a_mistake_is_known_by_the_name_that_a_release_gave_it(name, saved, today):
    card = {"data": {"text/plain": f"まだです: {name}\n考えられる原因：{saved}"}}
    (outcome,) = read({"cells": [cell("code", "", outputs=[card])]}).record.standing(name).outcomes
    assert Report(outcome).mistake == today
