"""Hints, one at a time, and worked solutions."""

from puzzles.guard.calls import Function
from puzzles.language import tr
from puzzles.practice.cards import Card, footnote, heading, prose, verbatim
from puzzles.practice.catalogue import find_exercise
from puzzles.practice.definitions import FunctionExercise, ValueExercise
from puzzles.practice.record import records


def show_hint(name: str | Function) -> Card:
    """The hints opened so far for an exercise, and one more."""
    exercise = find_exercise(name)
    record, total = records[exercise.name], len(exercise.hints)
    record.hints = min(record.hints + 1, total)
    hints = [
        prose(tr(hint), lead=tr("Hint {number} of {total}", number=number, total=total))
        for number, hint in enumerate(exercise.hints[: record.hints], start=1)
    ]
    if record.hints < total:
        after = tr('For the next hint, run `show_hint("{name}")` again.')
    elif not total:
        after = tr('There are no hints. For a worked solution, run `show_solution("{name}")`.')
    else:
        after = tr('That is the last hint. For a worked solution, run `show_solution("{name}")`.')
    top = heading(tr("Hints"), exercise.name, tr(exercise.title))
    return Card([top, *hints, footnote(after.format(name=exercise.name))])


def show_solution(name: str | Function) -> Card:
    """One right answer to an exercise, and why it works."""
    exercise = find_exercise(name)
    records[exercise.name].solution = True
    top = heading(tr("Solution"), exercise.name, tr(exercise.title))
    assert isinstance(exercise, FunctionExercise | ValueExercise)
    code = exercise.solution
    shown = verbatim(code) if code else prose(tr("This solution has no source to show."))
    return Card([top, shown, *map(prose, filter(None, [tr(exercise.explanation)]))])
