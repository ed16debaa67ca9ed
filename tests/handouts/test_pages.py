"""The printed pages, read back from the PDFs."""

import re
from io import BytesIO

import pdfplumber
import pytest
from reportlab.lib.pagesizes import A4

from puzzles import set_language
from puzzles.chance import Dice
from puzzles.handouts import HANDOUTS, write_handout
from puzzles.handouts.pages import as_pdf
from puzzles.handouts.parts import Blank, Grid, Question, SheetProblem
from puzzles.handouts.sheets import digits_handout

MARGIN = 28  # points: 10 mm, which every printer can reach
PAGE_SIZES = {"a4": (595, 842), "letter": (612, 792)}
SENTENCE = "タイルを動かしても、転倒数の偶奇は変わりません。"


class WordyJapanese:
    """A catalogue whose every message is far wider than the English, and has no spaces."""

    def gettext(self, text):
        fields = "".join(re.findall("{.+?}", text))
        return fields + (SENTENCE * 20)[: len(text)]


def faults(page):
    """Characters that are missing from the font, leave the page, cross a line or overlap."""
    shown = [char for char in page.chars if not char["text"].isspace()]
    for char in shown:
        if char["text"] == "\0" or "+" not in char["fontname"]:  # an embedded font is ABCDEF+Name
            yield "no glyph", char["text"]
        if not (char["x0"] > MARGIN and char["x1"] < page.width - MARGIN):
            yield "off the side", char["text"]
        if not (char["top"] > MARGIN and char["bottom"] < page.height - MARGIN):
            yield "off the end", char["text"]
        if any(overlap(char, line) for line in page.lines):
            yield "on a line", char["text"]
    shown.sort(key=lambda char: char["x0"])
    for place, char in enumerate(shown):
        for other in shown[place + 1 :]:
            if other["x0"] >= char["x1"]:
                break
            if overlap(char, other):
                yield "on another character", char["text"]


def overlap(a, b, slack=0.3):
    across = a["x0"] + slack < b["x1"] and b["x0"] < a["x1"] - slack
    return across and a["top"] + slack < b["bottom"] and b["top"] < a["bottom"] - slack


def pages_of(handout, *, answers=False):
    content = as_pdf(handout, lesson="01", seed=1, page_size=A4, answers=answers)
    return pdfplumber.open(BytesIO(content)).pages


def text_of(pages):
    return "".join(char["text"] for page in pages for char in page.chars)


def squeezed(text):
    return re.sub(r"[\s`]", "", str(text))


@pytest.mark.parametrize("paper", PAGE_SIZES)
@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("lesson", HANDOUTS)
def test_problems_fit_both_sides_of_one_sheet(tmp_path, lesson, language, paper):
    paths = write_handout(lesson, tmp_path, seed=987654, language=language, paper=paper)
    for path, page_count in zip(paths, [3 if lesson == "03" else 2, 2], strict=True):
        with pdfplumber.open(path) as pdf:
            assert len(pdf.pages) == page_count
            for page in pdf.pages:
                assert (round(page.width), round(page.height)) == PAGE_SIZES[paper]
                assert "987654" in text_of([page])
                assert list(faults(page)) == []
                colours = {thing["non_stroking_color"] for thing in page.chars + page.rects}
                assert all(len(set(colour)) == 1 for colour in colours), "only greys"


@pytest.mark.parametrize("lesson", HANDOUTS)
def test_the_japanese_edition_has_no_english_words(lesson):
    set_language("ja")
    handout = HANDOUTS[lesson](Dice(1))
    pages = [*pages_of(handout), *pages_of(handout, answers=True)]
    text = " ".join(page.extract_text() for page in pages)  # keeps a table's cells apart
    assert set(re.findall("[A-Za-z]{3,}", text)) <= {"Python"}


@pytest.mark.parametrize("answers", [False, True])
@pytest.mark.parametrize("lesson", HANDOUTS)
def test_long_japanese_wraps_inside_its_box(monkeypatch, lesson, answers):
    monkeypatch.setattr("puzzles.language._catalogue", lambda _: WordyJapanese())
    set_language("ja")
    for page in pages_of(HANDOUTS[lesson](Dice(1)), answers=answers):
        assert "タイル" in text_of([page])
        assert list(faults(page)) == []
        assert not re.search("^[、。]", page.extract_text(), re.MULTILINE)


def test_a_missing_glyph_would_be_noticed():
    [page, _] = pages_of(digits_handout(Dice(1))._replace(title="桁"))
    assert [kind for kind, _ in faults(page)] == ["no glyph"]


def test_text_that_leaves_its_box_would_be_noticed():
    cramped = SheetProblem("Cramped", [Grid([], [["W", Blank(1)]], widths=[1, 66])])
    [page] = pages_of(digits_handout(Dice(1))._replace(problems=[cramped]))
    assert ("on a line", "W") in faults(page)


@pytest.mark.parametrize("lesson", HANDOUTS)
def test_only_the_key_holds_the_answers(lesson):
    handout = HANDOUTS[lesson](Dice(3))
    sheet, key = pages_of(handout), pages_of(handout, answers=True)
    parts = [part for problem in handout.problems for part in problem.parts]
    for question in (part for part in parts if isinstance(part, Question)):
        assert squeezed(question.text) in squeezed(text_of(sheet))
        assert squeezed(question.answer) in squeezed(text_of(key))
        assert squeezed(question.answer) not in squeezed(text_of(sheet))
    for row in (row for part in parts if isinstance(part, Grid) for row in part.rows):
        written = "".join(squeezed(cell.answer) for cell in row if isinstance(cell, Blank))
        assert written in squeezed(text_of(key))
    assert "Name" in text_of(sheet)
    assert "Answer key" not in text_of(sheet)
    assert all("Answer key" in text_of([page]) for page in key)


def test_a_blank_is_empty_on_the_sheet():
    problem = SheetProblem("One box", [Grid([], [["given <b>", Blank("hidden")]], widths=[1, 1])])
    handout = digits_handout(Dice(1))._replace(problems=[problem])
    assert "given <b>" in text_of(pages_of(handout))
    assert "hidden" not in text_of(pages_of(handout))
    assert "hidden" in text_of(pages_of(handout, answers=True))


def test_the_last_page_of_parity_has_each_tile_once():
    page = pages_of(HANDOUTS["03"](Dice(1)))[-1]
    labels = page.filter(lambda thing: thing.get("size", 0) > 20).extract_text()
    assert labels.replace(".", "").split() == [str(tile) for tile in range(1, 16)]
