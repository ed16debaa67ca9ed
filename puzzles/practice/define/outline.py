"""What a lesson holds. Its notebook decides that, so a teacher's edits need no other change."""

import ast
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise, takewhile
from typing import NamedTuple

from puzzles.guard.source import parsed
from puzzles.inputs.files import originals_folder
from puzzles.language import in_every_language, tr
from puzzles.practice.define.catalogue import all_exercises, all_predictions, all_questions
from puzzles.practice.define.definitions import WrittenQuestion
from puzzles.practice.record.cells import Cell, cells_in
from puzzles.practice.record.events import Record
from puzzles.practice.record.old_formats.written_questions import bare_question

PROJECTS = (7, 8)
_MARKED = {"exercise", "optional"}  # the tags of an exercise's cell

# A learner's cell may not be valid Python, so calls are found by their look.
_CHECK = re.compile(
    r"""^[^#\n]*?\bcheck(?:_answer)?\((?:[^()]*?\bname\s*=)?\s*["']?(\w+)""", re.MULTILINE
)
_DEF = re.compile(r"^def (\w+)", re.MULTILINE)
_SUMMARY = re.compile(r"^summary\((.*)", re.MULTILINE)


class Item(NamedTuple):
    """An exercise or a prediction in a lesson."""

    name: str  # of a teacher's prediction: its question, or "" if the cell computes that
    lesson: int | None
    part: int
    optional: bool = False


class Writing(NamedTuple):
    question: WrittenQuestion  # in the language now in use, if it is the kit's
    part: int
    typed: list[str]  # in the box, and then in any cells that were added under it


class Outline(NamedTuple):
    title: str
    lesson: int | None
    exercises: list[Item]
    predictions: list[Item]
    writings: list[Writing]


def kits_outline(record: Record) -> Outline:
    """Every exercise as the kit's own lessons have it, for a notebook that cannot be read."""
    kits, known = _kits_items(), all_exercises()
    extra = (each for each in known.values() if each.name not in kits)
    others = [Item(each.name, each.lesson, each.part, each.optional) for each in extra]
    made = (p for p in all_predictions().values() if record.of("prediction", p.name))
    retired = [Item(p.name, p.lesson, 1) for p in made if p.name not in kits]
    exercises = [each for each in kits.values() if each.name in known]
    asked = [each for each in kits.values() if each.name not in known]
    return Outline("", None, exercises + others, asked + retired, [])


@cache
def _kits_items() -> dict[str, Item]:
    lessons = (json.loads(path.read_bytes()) for path in sorted(originals_folder().glob("*.ipynb")))
    outlines = (outline_of(cells_in(each), Record(), dict) for each in lessons)
    return {item.name: item for each in outlines for item in each.exercises + each.predictions}


def outline_of(
    cells: Sequence[Cell], record: Record, usual: Callable[[], dict[str, Item]] = _kits_items
) -> Outline:
    """Where a notebook has no tags or parts, as the first release had none, `usual` fills in."""
    known, parts = all_exercises(), _parts(cells)
    code = [(place, cell.text) for place, cell in enumerate(cells) if cell.kind == "code"]
    real = {*known, *record.covers, *(name for _, text in code for name in _DEF.findall(text))}
    checks = [(place, name) for place, name in _exercises_in(cells) if name in real]
    asked = [(n, name) for n, text in code if "predict" in text for name in _predicted_in(text)]
    met = {*record.covers, *(name for _, name in checks + asked)}
    lesson = _lesson_of(cells, met, bool(checks))
    # A learner may check one again elsewhere, but the teacher's cell says where it belongs.
    tagged = {name for place, name in checks if _MARKED & {*cells[place].tags}}
    exercises: dict[str, Item] = {}
    for place, name in checks:
        item = Item(name, lesson, parts[place] or 1, "optional" in cells[place].tags)
        if _MARKED & {*cells[place].tags}:
            exercises.setdefault(name, item)
        elif name not in tagged and not is_pasted(name, lesson):
            kits = usual().get(name, item)
            part = parts[place] or (kits.part if kits.lesson == lesson else 1)
            exercises.setdefault(name, Item(name, lesson, part, kits.optional))
    headings = (re.match(r"# +(.+)", cell.text) for cell in cells if cell.kind == "markdown")
    title = next((heading[1].strip() for heading in headings if heading), "")
    predictions = [Item(name, lesson, parts[place] or 1) for place, name in asked]
    return Outline(title, lesson, [*exercises.values()], predictions, [*_writings(cells, parts)])


def name_of_part(part: int) -> str:
    """Japanese calls them the first half and the second half."""
    return {1: tr("part 1"), 2: tr("part 2")}.get(part, str(part))


def checked_in(cell: Cell) -> list[str]:
    """The names on its check lines."""
    return _CHECK.findall(cell.text) if cell.kind == "code" else []


def _exercises_in(cells: Sequence[Cell]) -> Iterator[tuple[int, str]]:
    """Each with its cell's place. Splitting a cell copies its metadata, so a check line wins."""
    checked = {name for cell in cells for name in checked_in(cell)}
    for place, cell in enumerate(cells):
        yield from ((place, name) for name in checked_in(cell))
        if cell.exercise and cell.exercise not in checked and cell.line_that_defines(cell.exercise):
            yield place, cell.exercise


def is_pasted(name: str, lesson: int | None) -> bool:
    """A project has the learner paste in earlier functions. Their own lessons mark those."""
    return lesson in PROJECTS and (getattr(all_exercises().get(name), "lesson", 0) or 99) < lesson


def _predicted_in(code: str) -> Iterator[str]:
    for node in ast.walk(parsed(code)):
        match node:
            case ast.Call(ast.Name("predict"), [ast.Constant(str(name)), *_]):
                yield name
            case ast.Call(ast.Name("predict")):
                yield ""


def _summaries(cells: Sequence[Cell], option: str) -> dict[int, int]:
    """For each number that summaries give this option, the place of the last."""
    return {
        int(number): place
        for place, cell in enumerate(cells)
        for call in _SUMMARY.findall(cell.text)
        for number in re.findall(rf"\b{option}\s*=\s*([0-9]{{1,9}})", call)
    }


def _parts(cells: Sequence[Cell]) -> list[int]:
    """Each cell's part, or 0. One runs to its summary, and on to a set-up cell if one follows."""
    ends = sorted((place, part) for part, place in _summaries(cells, "part").items())
    parts = [ends[0][1] if ends else 0] * len(cells)
    for (end, _), (next_end, part) in pairwise(ends):
        start = next((n for n in range(end, next_end) if "setup" in cells[n].tags), end + 1)
        parts[start:] = [part] * (len(cells) - start)
    return parts


def _lesson_of(cells: Sequence[Cell], names: set[str], has_exercises: bool) -> int | None:
    """The one that most of it is from, or else the later one. Its own summary has the first say."""
    known = all_exercises() | all_predictions()
    counts = Counter(known[name].lesson for name in names if name in known)
    del counts[None]
    # A summary can also ask after another of the kit's lessons.
    others = {each.lesson for each in known.values()} - set(counts) if counts else set()
    named = [n for n in _summaries(cells, "lesson") if has_exercises and n not in others]
    return max(named or counts, key=lambda lesson: (counts[lesson], lesson), default=None)


def answer_places(cells: Sequence[Cell]) -> dict[int, range]:
    """For the place of each box for an answer: those of the box, and of any cells that go on."""
    places: dict[int, range] = {}
    for place, cell in enumerate(cells):
        is_box = "answer" in cell.tags or (cell.kind == "raw" and "name" not in cell.tags)
        if is_box and not any(place in each for each in places.values()):
            added = takewhile(partial(_goes_on, cells), range(place + 1, len(cells)))
            places[place] = range(place, 1 + max(added, default=place))
    return places


def _writings(cells: Sequence[Cell], parts: list[int]) -> Iterator[Writing]:
    for box, places in answer_places(cells).items():
        asking = next((cell for cell in reversed(cells[:box]) if cell.kind == "markdown"), None)
        question = _question_in(asking) if asking else WrittenQuestion("", "", ())
        yield Writing(question, parts[box] or 1, [cells[n].text.strip() for n in places])


def _goes_on(cells: Sequence[Cell], place: int) -> bool:
    """Could this cell, under the box for an answer, be one that the learner added to write in?"""
    cell = cells[place]
    if cell.tags or cell.id.startswith("cell-"):  # as the kit's all do
        return False
    if cell.kind == "code":  # the kind that JupyterLab adds. Words are seldom valid Python
        code = ast.Call | ast.FunctionDef | ast.Assign | ast.alias
        return not any(isinstance(node, code) for node in ast.walk(parsed(cell.text)))
    asks = cell.kind == "markdown" and any(each.kind == "raw" for each in cells[place + 1 :][:1])
    return not (asks or cell.text.startswith(("#", "<details>", "![")))


def is_words(code: str) -> bool:
    """Is the text of a code cell words, and not code? A few words may happen to be valid Python.

    >>> [is_words(text) for text in ("It cancels.", "Leftovers", "98765 // 1000", "# Try it")]
    [True, True, False, False]
    """
    lines = [line for line in code.splitlines() if line.strip()]
    if all(line.lstrip().startswith(("#", "%", "!")) for line in lines):
        return False
    signs = ast.Constant | ast.BinOp | ast.Attribute | ast.Subscript | ast.Call
    return not any(isinstance(node, signs) for node in ast.walk(parsed(code)))


def _question_in(cell: Cell) -> WrittenQuestion:
    """The kit's, with its rubric, unless it has been reworded. Otherwise the cell's own."""
    kits = all_questions()
    declared = kits.get(cell.question)
    lines = [_squeezed(line) for line in cell.text.splitlines()]
    if declared and any(line.endswith(_wordings(declared)) for line in lines):
        return _translated(declared)
    setting, words = bare_question(cell.text)
    for known in kits.values():
        if _squeezed(words) in _wordings(known):
            return _translated(known)
    return WrittenQuestion("", re.sub(r"(?m)^#+ |\*\*", "", setting + words).strip(), ())


def _wordings(question: WrittenQuestion) -> tuple[str, ...]:
    return tuple(map(_squeezed, in_every_language(question.text)))


def _translated(question: WrittenQuestion) -> WrittenQuestion:
    return question._replace(text=tr(question.text), rubric=tuple(map(tr, question.rubric)))


def _squeezed(text: str) -> str:
    return "".join(text.casefold().split())
