"""What `puzzles mark` says, and the files that it writes."""

import csv
from collections.abc import Iterable
from functools import partial
from hashlib import sha256
from io import StringIO
from itertools import chain
from pathlib import Path

from puzzles.classroom.marking import rechecking
from puzzles.classroom.marking.class_report import page
from puzzles.classroom.marking.downloads import Download
from puzzles.classroom.marking.learners import MARKS, Class, read_class
from puzzles.exercises.catalogue import all_exercises
from puzzles.inputs.errors import PuzzleError
from puzzles.inputs.files import free_name, write_whole
from puzzles.language import LANGUAGES, tr

MOST_LISTED = 5  # files under one caution. The report lists them all

_STAMP = b"<!-- puzzles mark "  # ends a report, with the fingerprint of the marks made with it


def mark_command(source: Path, language: str, *, rerun: bool, exercises: Path | None) -> None:
    if exercises:
        exercises = exercises.expanduser()
        rechecking.load_exercises(exercises)
    if rerun:
        print(tr("Running the learners' programs. With no sandbox, they can do whatever you can."))
    files = Download(source.expanduser(), LANGUAGES[language].zip_code_page)
    group = read_class(files, partial(rechecking.rerun, exercises) if rerun else None)
    for cause, paths in group.unread.items():
        _list(tr("Not read: {cause}", cause=cause), paths)
    if not any(learner.notebooks for learner in group.learners):
        raise PuzzleError("There is no notebook to mark in {path}.", path=source)
    if rerun:
        _note_unknown_exercises(group)
    for caution, paths in group.cautions.items():
        _list(caution, paths if len(paths) <= MOST_LISTED else [*paths[:MOST_LISTED], "..."])
    if rerun:
        _compare_with_the_records(group)

    try:
        marks, report = save(spreadsheet(group), page(group), Path())
    except OSError as error:
        message = tr("The marks could not be saved here ({cause}). Is marks.csv open elsewhere?")
        raise PuzzleError(message, cause=error.strerror) from None
    if marks.name != "marks.csv":
        print(tr("marks.csv may hold your own changes, so it was left as it is."))
    print(group.what_is_counted())
    text = tr("Learners: {count}. Wrote {marks} and {report}. Open {report} in a browser.")
    print(text.format(count=len(group.learners), marks=marks, report=report))


def _note_unknown_exercises(group: Class) -> None:
    unknown = [each.name for each in group.exercises if each.name not in all_exercises()]
    if unknown:
        text = tr("These exercises are not loaded, so only their records count. See --exercises.")
        group.cautions[text] = unknown


def _compare_with_the_records(group: Class) -> None:
    lines = []
    for learner in group.learners:
        rechecking.compare(learner)
        lines += [
            f"{learner.name}, {name}: {why}" for name, (why, _) in learner.differences.items()
        ]
    _list(tr("Differences from the record: {count}", count=len(lines)), lines)


def _list(heading: str, lines: list[str]) -> None:
    """A file's name may hold characters that a console would obey."""
    shown = ("".join(c if c.isprintable() or c == "\u3000" else "?" for c in x) for x in lines)
    print(heading, *shown, sep="\n    ")


def spreadsheet(group: Class) -> bytes:
    names = [exercise.name for exercise in group.exercises]
    drills, text = map(_as_text, group.drills), StringIO()
    writer = csv.writer(text)
    writer.writerow(["learner", "total", *map(_as_text, names), "id", "out_of", *drills])
    for learner in group.learners:
        marks = [MARKS.get(learner.state(name), "") for name in names]
        more = _as_text(learner.id), len(group.counted) or ""
        total, rounds = learner.total(group.counted), map(learner.rounds.get, group.drills)
        best = [max(each.score for each in done) if done else "" for done in rounds]
        writer.writerow([_as_text(learner.name), total, *marks, *more, *best])
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to read UTF-8


def save(marks: bytes, page: Iterable[str], folder: Path) -> tuple[Path, Path]:
    """Return where each went: under its usual name, or else the next that is safe to write."""
    page_path = free_name(folder / "class.html", "-", lambda old: _STAMP in old)
    last_page = page_path.read_bytes()[-200:] if page_path.exists() else b""
    marks_path = free_name(
        folder / "marks.csv", "-", lambda old: old == marks or last_page.endswith(_stamp(old))
    )
    write_whole(marks_path, marks, replace=True)
    pieces = (piece.encode("utf-8", "replace") for piece in page)
    write_whole(page_path, chain(pieces, [_stamp(marks)]), replace=True)
    return marks_path, page_path


def _stamp(marks: bytes) -> bytes:
    return _STAMP + f"{sha256(marks).hexdigest()} -->\n".encode()


def _as_text(text: str) -> str:
    """A spreadsheet would work out =1+1, unless an apostrophe comes first."""
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
