"""What a handout is made of. Text between `backticks` is set as Python code."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from puzzles.board import Board


@dataclass(frozen=True)
class Blank:
    """A box for the learner to fill in. Only the answer key shows what belongs in it."""

    answer: object


@dataclass(frozen=True)
class Grid:
    """A table to complete. A cell is a Blank, a Board, or anything else shown as text.

    `widths` are shares of the page, and a board may stand `beside` the table.
    """

    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    widths: Sequence[float]
    beside: Board | None = None


@dataclass(frozen=True)
class Question:
    """A question to answer in words, on ruled lines."""

    text: str
    answer: str
    lines: int = 2


Parts = Iterator[str | Grid | Question]


@dataclass(frozen=True)
class SheetProblem:
    """One numbered problem. It is never split between two pages."""

    title: str
    parts: Sequence[str | Grid | Question]


@dataclass(frozen=True)
class Handout:
    """One lesson's problems, under a title and a reminder of the rules."""

    title: str
    reminder: str
    problems: Sequence[SheetProblem]
    with_tiles: bool = False


def blanks(*answers: object) -> list[Blank]:
    """A box for each answer."""
    return [Blank(answer) for answer in answers]
