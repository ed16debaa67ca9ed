"""Showing two versions of a function side by side, with the lines that differ marked."""

from collections.abc import Iterator
from difflib import SequenceMatcher
from textwrap import dedent

from markupsafe import Markup

from puzzles.exercises.catalogue import find_exercise
from puzzles.guard.calls import name_of
from puzzles.guard.source import Function
from puzzles.language import tr
from puzzles.notebook import keeping
from puzzles.practice.listings import show_source
from puzzles.practice.show.cards import Card
from puzzles.widgets.card_parts import CODE_BLOCK, Part, footnote, styled
from puzzles.widgets.parts.markup import tag

REMOVED, ADDED, SAME = "-", "+", " "
_TINTS = {REMOVED: "#c2510a33", ADDED: "#2e8b5738", SAME: "transparent"}

Line = tuple[str, str]  # its sign, and its text


def show_changes(old: Function, new: Function, *, after: str | None = None) -> Card:
    """Two functions side by side. It stays folded until the exercise named `after` is passed.

    >>> from puzzles import judge, judge_by_guess
    >>> "+             secret_left.remove(digit)" in repr(show_changes(judge_by_guess, judge))
    True
    """
    removed, added = _marked(_body(old), _body(new))
    sides = [_listing(name_of(old), removed), _listing(name_of(new), added)]
    key = footnote(tr("Lines marked - were taken out, and lines marked + were added."))
    text = "\n".join(part.text for part in [*sides, key])
    row = "display:flex;flex-wrap:wrap;gap:0 1em"
    html = styled("div", row, *(side.html for side in sides)) + key.html
    if after is not None and not keeping.current().standing(find_exercise(after).name).passes:
        text = tr(
            "This shows the answer to {name}, which you have not passed yet. Click here "
            "to see it anyway.",
            name=after,
        )
        html = tag("details", "", tag("summary", "", text), html)
    return Card([Part(text, html)], is_wide=True)


def _body(function: Function) -> list[str]:
    """Its lines, without the docstring or blank lines, which would only be marked as noise."""
    lines = dedent(show_source(function).code).splitlines()
    return [line for line in lines if line.strip() and not line.lstrip().startswith('"""')]


def _marked(old: list[str], new: list[str]) -> tuple[list[Line], list[Line]]:
    """A line that has only moved left or right counts as the same."""
    matcher = SequenceMatcher(a=[line.strip() for line in old], b=[line.strip() for line in new])
    runs = matcher.get_matching_blocks()
    kept_in_old = {run.a + step for run in runs for step in range(run.size)}
    kept_in_new = {run.b + step for run in runs for step in range(run.size)}
    return list(_signed(old, kept_in_old, REMOVED)), list(_signed(new, kept_in_new, ADDED))


def _signed(lines: list[str], kept: set[int], sign: str) -> Iterator[Line]:
    for index, line in enumerate(lines):
        is_heading = index == 0  # its name differs, and that is no change to the method
        yield SAME if is_heading or index in kept else sign, line


def _listing(name: str, lines: list[Line]) -> Part:
    rows = [styled("div", f"background:{_TINTS[sign]}", f"{sign} {text}") for sign, text in lines]
    settings = {
        "style": f"{CODE_BLOCK};flex:1 1 27em;min-width:0;font-size:12px",
        "tabindex": 0,
        "title": name,
    }
    html: Markup = tag("pre", "", *rows, **settings)
    return Part("\n".join(f"{sign} {text}" for sign, text in lines), html)
