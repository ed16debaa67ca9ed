"""What a lesson holds. Its notebook decides that, so a teacher's edits need no other change."""

import ast
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from puzzles.exercises.catalogue import all_exercises, all_predictions
from puzzles.guard.source import parsed
from puzzles.inputs.files import content_of, originals_folder
from puzzles.language import tr
from puzzles.notebook.cells import Cell, cells_in, notebook_in
from puzzles.notebook.record import Record
from puzzles.notebook.written_answers import Writing, writings_in

PROJECTS = (7, 8)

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


class Outline(NamedTuple):
    title: str
    lesson: int | None
    exercises: list[Item]
    predictions: list[Item]
    writings: list[Writing]


def kits_outline(record: Record) -> Outline:
    """Every exercise as the kit's own lessons have it, for a notebook that cannot be read."""
    kits, known = _kits_items(), all_exercises()
    exercises = [item for item in kits.values() if item.name in known]
    predictions = [item for item in kits.values() if item.name not in known]
    for name, exercise in known.items():
        if name not in kits:  # a teacher's
            exercises.append(Item(name, exercise.lesson, 1))
    for name, prediction in all_predictions().items():
        if name not in kits and record.of("prediction", name):  # only an earlier release asks it
            predictions.append(Item(name, prediction.lesson, 1))
    return Outline("", None, exercises, predictions, [])


@cache
def _kits_items() -> dict[str, Item]:
    files = sorted(originals_folder().glob("*.ipynb"))
    lessons = (notebook_in(content_of(file)) for file in files)
    outlines = (outline_of(cells_in(each), Record(), dict) for each in lessons)
    return {item.name: item for each in outlines for item in each.exercises + each.predictions}


def outline_of(
    cells: Sequence[Cell], record: Record, usual: Callable[[], dict[str, Item]] = _kits_items
) -> Outline:
    """Where a notebook has no tags or parts, as the first release had none, `usual` fills in."""
    code = {place: cell.text for place, cell in enumerate(cells) if cell.kind == "code"}
    # A check of any other name is a typing error.
    defined = (name for text in code.values() for name in _DEF.findall(text))
    real_names = {*all_exercises(), *record.covers, *defined}
    checks = [(place, name) for place, name in _exercises_in(cells) if name in real_names]
    asked = [(place, name) for place, text in code.items() for name in _predicted_in(text)]

    met = record.covers | {name for _, name in checks + asked}
    lesson, parts = _lesson_of(cells, met, bool(checks)), _parts(cells)
    return Outline(
        title=_title_of(cells),
        lesson=lesson,
        exercises=_exercise_items(cells, checks, lesson, usual),
        predictions=[
            Item(name, lesson, parts[place] or 1, "optional" in cells[place].tags)
            for place, name in asked
        ],
        writings=list(writings_in(cells, parts)),
    )


def _title_of(cells: Sequence[Cell]) -> str:
    headings = (re.match(r"# +(.+)", cell.text) for cell in cells if cell.kind == "markdown")
    return next((heading[1].strip() for heading in headings if heading), "")


def _exercise_items(
    cells: Sequence[Cell],
    checks: list[tuple[int, str]],
    lesson: int | None,
    usual: Callable[[], dict[str, Item]],
) -> list[Item]:
    """A learner may check one again elsewhere, but its tagged cell says where it belongs."""
    parts, items = _parts(cells), dict[str, Item]()
    tagged = {name for place, name in checks if _is_an_exercises_cell(cells[place])}
    for place, name in checks:
        if _is_an_exercises_cell(cells[place]):
            is_optional = "optional" in cells[place].tags
            items.setdefault(name, Item(name, lesson, parts[place] or 1, is_optional))
        elif name not in tagged and not is_pasted(name, lesson):
            in_the_kit = usual().get(name, Item(name, lesson, 1))
            usual_part = in_the_kit.part if in_the_kit.lesson == lesson else 1
            item = Item(name, lesson, parts[place] or usual_part, in_the_kit.optional)
            items.setdefault(name, item)
    return list(items.values())


def _is_an_exercises_cell(cell: Cell) -> bool:
    return "exercise" in cell.tags or "optional" in cell.tags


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
    exercise = all_exercises().get(name)
    if lesson not in PROJECTS or exercise is None or not exercise.lesson:
        return False
    return exercise.lesson < lesson


def _predicted_in(code: str) -> Iterator[str]:
    if "predict" not in code:  # most cells, which then need not be parsed
        return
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
