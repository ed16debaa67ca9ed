"""What `puzzles mark` does, and what it says."""

from pathlib import Path

from puzzles.classroom.marking.downloads import Download
from puzzles.classroom.marking.learners import read_class
from puzzles.classroom.marking.own_exercises import load_exercises
from puzzles.classroom.marking.page import page
from puzzles.classroom.marking.rechecking import recheck
from puzzles.classroom.marking.saving import save, spreadsheet
from puzzles.errors import PuzzleError
from puzzles.language import tr
from puzzles.practice.define.catalogue import all_exercises

MOST_LISTED = 5  # files under one caution. The report lists them all


def mark_command(source: Path, *, rerun: bool = False, exercises: Path | None = None) -> None:
    if exercises:
        load_exercises(exercises.expanduser())
    group = read_class(Download(source.expanduser()))
    for cause, paths in group.unread.items():
        _list(tr("Not read: {cause}", cause=cause), paths)
    if not any(learner.notebooks for learner in group.learners):
        raise PuzzleError(tr("There is no notebook to mark in {path}.", path=source))
    if rerun:
        recheck(group, exercises and exercises.expanduser())
    if unknown := [e.name for e in group.exercises if e.name not in all_exercises()]:
        text = tr("These exercises are not loaded, so only their records count. See --exercises.")
        group.cautions[text] = unknown
    for caution, paths in group.cautions.items():
        _list(caution, paths[:MOST_LISTED] + ["..."] * (len(paths) > MOST_LISTED))
    if rerun:
        found = [
            f"{learner.name}, {name}: {why}"
            for learner in group.learners
            for name, (why, _) in learner.differences.items()
        ]
        _list(tr("Differences from the record: {count}", count=len(found)), found)

    try:
        marks, report = save(spreadsheet(group), page(group), Path())
    except OSError as error:
        message = tr("The marks could not be saved here ({cause}). Is marks.csv open elsewhere?")
        raise PuzzleError(message.format(cause=error.strerror)) from None
    if marks.name != "marks.csv":
        print(tr("marks.csv may hold your own changes, so it was left as it is."))
    text = tr("Learners: {count}. Wrote {marks} and {report}. Open {report} in a browser.")
    print(text.format(count=len(group.learners), marks=marks, report=report))


def _list(heading: str, lines: list[str]) -> None:
    """A file's name may hold characters that a console would obey."""
    shown = ("".join(c if c.isprintable() or c == "\u3000" else "?" for c in x) for x in lines)
    print(heading, *shown, sep="\n    ")
