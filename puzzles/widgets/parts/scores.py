"""Showing a score as its marks, and saying it in words. Its counts alone look like a sum."""

import re

from markupsafe import Markup, escape

from puzzles.inputs.codes import MAX_LENGTH
from puzzles.judging import Score
from puzzles.language import tr
from puzzles.widgets.parts.markup import picture, tag

_SCORE = re.compile(r"○([0-9]{1,9}) △([0-9]{1,9}) ×([0-9]{1,9})")


def marks_of(score: Score) -> str:
    """A mark for each digit. A faulty judge's counts may be too large for that.

    >>> marks_of(Score(2, 1, 0)), marks_of(Score(0, 0, 300))
    ('○○△', '')
    """
    if min(score) < 0 or sum(score) > 2 * MAX_LENGTH:
        return ""
    return "○" * score.hits + "△" * score.nears + "×" * score.misses


def with_marks(text: object) -> Markup:
    """As HTML, in which each score has its marks before its counts."""
    return Markup(_SCORE.sub(lambda found: _drawn(_score(found)), escape(text)))


def label_with_marks(text: str) -> str:
    """The same for a button, which holds only plain text.

    >>> label_with_marks("○2 △1 ×0")
    '○○△ (○2 △1 ×0)'
    """
    return _SCORE.sub(lambda found: f"{marks_of(_score(found))} ({found[0]})", text)


def in_words(text: str) -> str:
    """For a screen reader, which would name the shapes, or skip them.

    >>> in_words("960 scores ○2 △0 ×1.")
    '960 scores 2 in the right place, 0 in another place, 1 with no match.'
    """
    words = tr("{hits} in the right place, {nears} in another place, {misses} with no match")
    return _SCORE.sub(lambda found: words.format(**_score(found)._asdict()), text)


def _score(found: re.Match[str]) -> Score:
    return Score(*map(int, found.groups()))


def _drawn(score: Score) -> Markup:
    """The styles are inline, since a card has no style sheet."""
    parts: list[object] = [score]
    if marks := marks_of(score):
        shapes = tag("span", "marks", marks, style="letter-spacing:.08em")
        parts = [shapes, " ", tag("span", "score-counts", f"({score})")]
    style = "font-weight:normal;white-space:nowrap"
    return picture("span", "", in_words(repr(score)), *parts, style=style)
