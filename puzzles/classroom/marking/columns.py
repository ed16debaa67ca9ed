"""Which exercises a lesson has, judged from a class's notebooks of it. A teacher may edit it."""

from collections import Counter
from itertools import pairwise

from puzzles.classroom.marking.notebooks import HandedIn
from puzzles.exercises.catalogue import all_exercises
from puzzles.notebook.outline import Item, kits_outline
from puzzles.notebook.record import Record


def exercises_of(notebooks: list[HandedIn]) -> list[Item]:
    """One lesson's exercises, in the order that most of its notebooks have."""
    votes = Counter(item for each in notebooks for item in each.outline.exercises)
    if not votes:
        return _by_the_records(notebooks)
    # Notebooks may differ on an exercise's part, or on whether it is optional. Most votes win.
    fewest_first = sorted(votes, key=lambda item: (votes[item], not item.optional))
    usual = {item.name: item for item in fewest_first}
    lesson, met = notebooks[0].outline.lesson, _met_in(notebooks)

    def is_a_stray(name: str) -> bool:
        """Do only a few learners have it, by mistake or from another lesson?"""
        known, share = all_exercises().get(name), votes[usual[name]] / len(notebooks)
        if known:
            return known.lesson not in (None, lesson) and share < 0.5
        return name not in met and share <= 0.5

    return [usual[name] for name in _names_in_order(notebooks) if not is_a_stray(name)]


def in_half_of(notebooks: list[HandedIn]) -> set[str]:
    """One learner's copy of another version of the lesson must not add to everyone's `out_of`."""
    outlines = [each.outline.exercises for each in notebooks if each.outline.exercises]
    holders = Counter(name for items in outlines for name in {item.name for item in items})
    names = (item.name for item in exercises_of(notebooks))
    return {name for name in names if 2 * holders[name] >= len(outlines)}


def _met_in(notebooks: list[HandedIn]) -> set[str]:
    return {name for each in notebooks for name in each.record.covers}


def _by_the_records(notebooks: list[HandedIn]) -> list[Item]:
    """No cell shows what the lesson holds, so go by the kit and by what was tried."""
    lesson, met = notebooks[0].outline.lesson, _met_in(notebooks)
    kits = [
        item
        for item in kits_outline(Record()).exercises
        if item.name in met or (item.lesson and item.lesson == lesson)
    ]
    tried = {event.name for each in notebooks for event in each.record if event.outcome}
    return kits + [Item(name, None, 1) for name in sorted(tried)]


def _names_in_order(notebooks: list[HandedIn]) -> list[str]:
    """The commonest order, with each other name put after the one that it follows."""
    names: list[str] = []
    for items, _ in Counter(tuple(each.outline.exercises) for each in notebooks).most_common():
        for before, name in pairwise(["", *(item.name for item in items)]):
            if name not in names:
                names.insert(names.index(before) + 1 if before else 0, name)
    return names
