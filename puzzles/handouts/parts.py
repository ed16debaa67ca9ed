"""What a handout is made of."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzles.board import Board
from puzzles.language import tr


class Blank(NamedTuple):
    """A box for the learner to fill in. Only the answer key shows what belongs in it."""

    answer: object


class Grid(NamedTuple):
    """A table to complete. A cell is a Blank, a Board, or anything else shown as text.

    `widths` are shares of the page, and a board may stand `beside` the table.
    """

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    widths: Sequence[float]
    beside: Board | None = None


class Question(NamedTuple):
    """A question to answer in words, on ruled lines."""

    text: str
    answer: str
    lines: int = 2


Parts = Iterator[str | Grid | Question]


class SheetProblem(NamedTuple):
    """One numbered problem. It is never split between two pages."""

    title: str
    parts: Sequence[str | Grid | Question]


class Handout(NamedTuple):
    """One lesson's problems, under a title and a reminder of the rules."""

    title: str
    reminder: str
    problems: Sequence[SheetProblem]
    with_tiles: bool = False


def question(text: str, answer: str, *, lines: int = 2, **values: object) -> Question:
    """Both texts are translated, and their {fields} filled in."""
    return Question(tr(text, **values), tr(answer, **values), lines)


def blanks(*answers: object) -> list[Blank]:
    """A box for each answer."""
    return [Blank(answer) for answer in answers]
