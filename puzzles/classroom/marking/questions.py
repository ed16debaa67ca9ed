"""Finding a notebook's written answers, and the question and rubric that go with each."""

import pkgutil
import re
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache
from importlib import import_module
from typing import NamedTuple

from puzzles import exercises
from puzzles.classroom.marking.languages import in_every_language
from puzzles.exercises.written import WrittenQuestion
from puzzles.language import tr

LONGEST_QUESTION = 2_000  # characters, of those that are compared

# The first release had no tags. Its answers went in the Markdown cell under these words.
_LEAD = re.compile(r"\*\*(?:In your own words:|自分の言葉で)\*\*\s*(.*)")
_HEADING = re.compile(r"^#.*\n", re.MULTILINE)
_PLACEHOLDER = re.compile(
    r"\*?(Double-click here and write your answer\.|Then press Shift\+Enter\."
    r"|ここをダブルクリックして、答えを書いてください。|書けたらShift\+Enterを押します。)\*?"
)


class Cell(NamedTuple):
    id: str
    kind: str
    tags: Sequence[object]
    text: str


@cache
def all_questions() -> dict[str, WrittenQuestion]:
    """By the id of the answer's cell, in the order of the lessons."""
    modules = pkgutil.walk_packages(exercises.__path__, f"{exercises.__name__}.")
    files = [import_module(each.name) for each in modules if each.name.endswith(".questions")]
    return {cell: question for file in files for cell, question in file.QUESTIONS.items()}


def answers_in(cells: Sequence[Cell]) -> dict[WrittenQuestion, str]:
    """Each question, in the language now in use, with its answer or ""."""
    answers: dict[WrittenQuestion, str] = {}
    kind = "raw" if any(cell.kind == "raw" for cell in cells) else "markdown"
    asked, waiting = "", False
    for cell in cells:
        if "answer" in cell.tags or (waiting and cell.kind == kind and cell.text[:2] != "##"):
            known = all_questions().get(cell.id)
            question = _translated(known) if known else _question_worded(asked)
            answer = _PLACEHOLDER.sub("", cell.text)
            answers[question] = f"{answers.get(question, '')}\n{answer}".strip()
            waiting = False
        elif cell.kind == "markdown":
            led = _LEAD.search(cell.text)
            asked, waiting = led[1] if led else _HEADING.split(cell.text)[-1], bool(led)
    return answers


def in_order(questions: Sequence[WrittenQuestion]) -> list[WrittenQuestion]:
    """The kit's questions as the lessons ask them, and then any others."""
    known = [each for each in map(_translated, all_questions().values()) if each in questions]
    return list(dict.fromkeys([*known, *questions]))


def _question_worded(text: str) -> WrittenQuestion:
    """For a cell whose id is unknown, as it is once some editors have saved the notebook."""
    known = _closest(text[:LONGEST_QUESTION])
    return _translated(known) if known else WrittenQuestion(text.replace("**", "").strip(), ())


@cache
def _closest(text: str) -> WrittenQuestion | None:
    known = {words: q for q in all_questions().values() for words in in_every_language(q.text)}
    close = (get_close_matches(line, known, n=1, cutoff=0.85) for line in text.splitlines())
    return next((known[words] for found in close for words in found), None)


def _translated(question: WrittenQuestion) -> WrittenQuestion:
    return WrittenQuestion(tr(question.text), tuple(map(tr, question.rubric)))
