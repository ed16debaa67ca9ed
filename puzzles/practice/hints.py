"""Hints, one at a time, and worked solutions."""

from puzzles.guard.calls import Function
from puzzles.language import tr
from puzzles.practice.define.catalogue import find_exercise
from puzzles.practice.define.definitions import Exercise
from puzzles.practice.record import keeping
from puzzles.practice.show.cards import Card, Part, footnote, heading, prose, verbatim


def show_hint(name: str | Function) -> Card:
    """The hints opened so far for an exercise, and one more."""
    exercise = find_exercise(name)
    open_hint(exercise)
    hints = opened_hints(exercise)
    if len(hints) < len(exercise.hints):
        after = tr('For the next hint, run `show_hint("{name}")` again.')
    elif hints:
        after = tr('That is the last hint. For a worked solution, run `show_solution("{name}")`.')
    else:
        after = tr('There are no hints. For a worked solution, run `show_solution("{name}")`.')
    return _card(tr("Hints"), exercise, [*hints, footnote(after.format(name=exercise.name))])


def show_solution(name: str | Function) -> Card:
    """One right answer to an exercise, and why it works."""
    exercise = find_exercise(name)
    return _card(tr("Solution"), exercise, open_solution(exercise))


def open_hint(exercise: Exercise) -> None:
    number = len(opened_hints(exercise)) + 1
    if number <= len(exercise.hints):
        keeping.happened("hint", exercise.name, number=number)


def opened_hints(exercise: Exercise) -> list[Part]:
    opened, total = keeping.current().standing(exercise.name).hints, len(exercise.hints)
    return [
        prose(tr(hint), lead=tr("Hint {number} of {total}", number=number, total=total))
        for number, hint in enumerate(exercise.hints[:opened], start=1)
    ]


def open_solution(exercise: Exercise) -> list[Part]:
    if not keeping.current().standing(exercise.name).solution:
        keeping.happened("solution", exercise.name)
    code = exercise.solution
    shown = verbatim(code) if code else prose(tr("This solution has no source to show."))
    return [
        shown,
        *(prose(tr(each)) for each in (exercise.explanation, exercise.afterwards) if each),
    ]


def _card(word: str, exercise: Exercise, parts: list[Part]) -> Card:
    top = heading(word, exercise.name, tr(exercise.title))
    return Card([top, *parts], record=keeping.current().about(exercise.name))
