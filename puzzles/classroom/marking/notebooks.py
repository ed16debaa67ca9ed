"""What one handed-in notebook holds. It is read as data, and any part may be missing or odd."""

import ast
import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, partial
from itertools import takewhile
from typing import Any

from puzzles.classroom.marking import first_release
from puzzles.classroom.marking.downloads import File
from puzzles.guard.source import parsed
from puzzles.inputs.errors import PuzzleError
from puzzles.language import in_every_language, tr
from puzzles.practice.define.catalogue import all_exercises, all_predictions, all_questions
from puzzles.practice.define.definitions import WrittenQuestion
from puzzles.practice.record.events import Cell, EventId, Record, cells_in, text_under, under

_USES_THE_KIT = re.compile(r"^\s*(from|import) puzzles\b", re.MULTILINE)

PROJECTS = (7, 8)
_CHECKED = re.compile(r"""^check(?:_answer)?\(["']?(\w+)""", re.MULTILINE)
LONGEST_QUESTION = 2_000  # characters, of those that are compared

_HEADING = re.compile(r"^#.*\n", re.MULTILINE)

Rerun = Callable[[str, list[str]], tuple[Record, bool]]  # from a path and code: see rechecking.py


@dataclass(eq=False)
class HandedIn:
    """All that is kept of a notebook."""

    path: str
    lesson: int | None
    name: str  # what the name cell says
    record: Record  # of the exercises that it is marked on
    history: dict[EventId, bool]  # every saved event, oldest first, and whether it is a pass
    answers: dict[WrittenQuestion, str]
    code: int  # a hash of its code cells
    has_outputs: bool
    caution: str  # why the record may not be the whole story
    rerun: Record = field(default_factory=Record)  # what --recheck found

    def continues(self, other: "HandedIn") -> bool:
        """Are the two one record, perhaps saved at different times?"""
        return any(
            next(reversed(one.history), None) in two.history
            for one, two in [(self, other), (other, self)]
        )

    def rivals(self, other: "HandedIn") -> bool:
        """Are they two different pieces of work on one lesson?"""
        if self.lesson != other.lesson or bool(self.history) != bool(other.history):
            return False
        return not self.continues(other) if self.history else self.code != other.code


def read_notebook(file: File, rerun: Rerun | None = None) -> HandedIn:
    """Raises PuzzleError, with the cause, for a file that cannot be marked."""
    cells = cells_in(data := _parsed(file))
    code = [cell.text for cell in cells if cell.kind == "code"]
    record = Record()
    damaged = record.add_notebook(data)
    outputs = [(cell.text, output) for cell in cells for output in cell.outputs]
    shown = [
        (source, text_under(output.get("data"), "text/plain"))
        for source, output in outputs
        if isinstance(output, dict)
        if damaged or not any(under(output, "metadata puzzles record"))
    ]
    from_cards = record.add(first_release.events_in(shown, file.path))
    if not record.covers and not any(map(_USES_THE_KIT.search, code)):
        raise PuzzleError("It is a notebook, but not one of these lessons.")

    lesson = _lesson_of(record.covers.union(_CHECKED.findall("\n".join(code))))
    history: dict[EventId, bool] = {event[:3]: event.is_pass for event in record}
    has_outputs = bool(record.covers) or any("check" in source for source, _ in outputs)
    again, whole = rerun(file.path, code) if rerun else (Record(), True)
    caution = ""
    if not whole:
        caution = tr("Some of its code was stopped: it crashed, or ran out of time or memory.")
    elif damaged:
        caution = tr("Part of its record is damaged, or from a newer kit. The rest was read.")
    elif from_cards:
        caution = tr("Its saved cards were read in place of a record, so earlier tries are lost.")
    elif not history and not rerun:
        caution = tr("It has no saved results. If its outputs were cleared, try --recheck.")
    elif not history and again.ids:
        caution = tr(
            "It has no saved results, so its marks come from running it. Any help is unknown."
        )
    if rerun and not history:
        record, has_outputs = Record(again, record.covers), True
    name = next((cell.text for cell in cells if "name" in cell.tags), "")
    record, again = _without_pasted(record, lesson), _without_pasted(again, lesson)
    return HandedIn(
        file.path,
        lesson,
        name,
        record,
        history,
        answers_in(cells),
        hash(tuple(code)),
        has_outputs,
        caution,
        again,
    )


def _lesson_of(names: set[str]) -> int | None:
    """The lesson that most of these exercises and predictions are from, or else the later one."""
    known = all_exercises() | all_predictions()
    counts = Counter(known[name].lesson for name in names & set(known))
    return max(counts, key=lambda lesson: (counts[lesson], lesson or 0), default=None)


def _without_pasted(record: Record, lesson: int | None) -> Record:
    """A project has the learner paste in earlier functions. Their own lessons mark those."""
    earlier = (e.name for e in all_exercises().values() if (e.lesson or 99) < (lesson or 0))
    return record.about(*record.covers.difference(earlier)) if lesson in PROJECTS else record


def _parsed(file: File) -> Any:
    if file.fault:
        raise PuzzleError(file.fault)
    try:
        data = json.loads(file.content)
    except (ValueError, RecursionError):
        if ".ipynb" in file.path.lower() and file.content.lstrip()[:1] != b"<":  # not a web page
            raise PuzzleError("It is cut short or damaged. Ask for it again.") from None
        data = None
    if not (isinstance(data, dict) and isinstance(data.get("cells"), list)):
        raise PuzzleError("It is not a notebook. Ask for the .ipynb file.")
    return data


def answers_in(cells: Sequence[Cell]) -> dict[WrittenQuestion, str]:
    """Each question, in the language now in use, with its answer or ""."""
    answers: dict[WrittenQuestion, str] = {}
    kind = "raw" if any(cell.kind == "raw" for cell in cells) else "markdown"
    asked, waiting = "", False
    for place, cell in enumerate(cells):
        if "answer" in cell.tags or (waiting and cell.kind == kind and cell.text[:2] != "##"):
            known = all_questions().get(cell.id)
            question = _translated(known) if known else _question_worded(asked)
            typed = [cell, *takewhile(partial(_goes_on, cell), cells[place + 1 :])]
            answer = first_release.PLACEHOLDER.sub("", "\n".join(each.text for each in typed))
            answers[question] = f"{answers.get(question, '')}\n{answer}".strip()
            waiting = False
        elif cell.kind == "markdown":
            lead = first_release.LEAD.search(cell.text)
            asked, waiting = (lead and lead[1]) or _HEADING.split(cell.text)[-1], bool(lead)
    return answers


def _goes_on(box: Cell, cell: Cell) -> bool:
    """Is this cell, under the box for an answer, one that the learner added to write in?"""
    if "answer" not in box.tags or cell.tags or cell.id.startswith("cell-"):  # as the kit's all do
        return False
    if cell.kind == "code":  # the kind that JupyterLab adds. Words are seldom valid Python
        code = parsed(cell.text).body
        return not any(isinstance(node, ast.Call) for line in code for node in ast.walk(line))
    return not cell.text.startswith(("#", "<details>"))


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
