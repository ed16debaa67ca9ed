"""The card that a check, a hint or a summary shows: HTML in a notebook, text elsewhere.

Colours come from the notebook's theme. The tags alone read well where styles are stripped.
"""

import re
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Literal, NamedTuple

from puzzles.language import tr

Status = Literal["passed", "failed", "unattempted"]

INK = "var(--jp-content-font-color1, #1f2933)"
SOFT_INK = "var(--jp-content-font-color2, #56616d)"
PAPER = "var(--jp-layout-color0, #ffffff)"
SHADE = "var(--jp-layout-color2, #eeeeee)"
RULE = "var(--jp-border-color1, #bdbdbd)"
BLUE = "var(--jp-brand-color1, #1769aa)"
ORANGE = "var(--jp-warn-color0, #c2510a)"
GREEN = "var(--jp-success-color1, #388e3c)"
MONO = "font-family:var(--jp-code-font-family, monospace)"

_EDGES = {"passed": GREEN, "failed": ORANGE, "unattempted": RULE, None: BLUE}


class Part(NamedTuple):
    """A piece of a card, in both of its forms. The HTML is already escaped."""

    text: str
    html: str


@dataclass(frozen=True, repr=False)
class Card:
    parts: Sequence[Part]
    status: Status | None = None

    def __repr__(self) -> str:
        return "\n".join(part.text for part in self.parts)

    def _repr_html_(self) -> str:
        style = (
            f"max-width:46em;box-sizing:border-box;padding:.45em 1em;color:{INK};"
            f"background:{PAPER};border:1px solid {RULE};border-radius:6px;line-height:1.5;"
            f"border-left:6px solid {_EDGES[self.status]};overflow-wrap:anywhere"
        )
        body = "".join(part.html for part in self.parts)
        # The classes keep a $ in a learner's text from being typeset as mathematics.
        return f'<div class="tex2jax_ignore mathjax_ignore" style="{style}">{body}</div>'


def status_text(status: Status) -> str:
    words = {"passed": tr("Passed"), "failed": tr("Not yet"), "unattempted": tr("Not attempted")}
    return words[status]


def heading(word: str, name: str, title: str, *, mark: str = "") -> Part:
    """The first line. The mark is left out of the text, as some consoles cannot print it."""
    html = (
        f'<strong style="font-size:1.15em;margin-right:.5em">{mark} {escape(word)}</strong> '
        f"{inline_code(name)} "
        f'<span style="margin-left:.3em;color:{SOFT_INK}">{escape(title)}</span>'
    )
    return Part(f"{word}: {name} ({title})", _paragraph(html))


def sentence(text: str) -> Part:
    """Text shown exactly as it is. Use this for whatever may quote the learner."""
    return Part(text, _paragraph(escape(text)))


def prose(text: str, *, lead: str = "") -> Part:
    """The kit's own words, in which `backticks` mark code, under a bold lead."""
    plain, html = text.replace("`", ""), _with_code(text)
    if lead:
        plain, html = f"{lead}\n  {plain}", f"<strong>{escape(lead)}</strong><br>{html}"
    return Part(plain, _paragraph(html))


def footnote(text: str) -> Part:
    """Quiet prose at the foot of a card."""
    return Part(text.replace("`", ""), _paragraph(_with_code(text), f"color:{SOFT_INK}"))


def verbatim(text: str, *, indent: int = 4) -> Part:
    """Code or printed output, with its lines and spaces kept."""
    style = (
        f"margin:.5em 0;padding:.5em .8em;border-radius:4px;white-space:pre-wrap;{MONO};"
        f"color:{INK};background:var(--jp-cell-editor-background, #f5f5f5)"
    )
    return Part(textwrap.indent(text, " " * indent), f'<pre style="{style}">{escape(text)}</pre>')


def inline_code(text: str) -> str:
    style = f"padding:.05em .3em;border-radius:3px;{MONO};color:{INK};background:{SHADE}"
    return f'<code style="{style}">{escape(text)}</code>'


def _with_code(text: str) -> str:
    pieces = re.split("`([^`]*)`", text)
    return "".join(inline_code(each) if n % 2 else escape(each) for n, each in enumerate(pieces))


def _paragraph(html: str, style: str = "") -> str:
    return f'<p style="margin:.45em 0;{style}">{html}</p>'
