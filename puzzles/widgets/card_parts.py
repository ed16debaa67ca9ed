"""The pieces of text on a card, which is the box that a check or a summary shows.

Each is HTML in a notebook, and plain text elsewhere. Colours come from the notebook's theme.
GitHub removes the styles, so each piece must also be readable without them.
"""

import textwrap
from typing import NamedTuple

from markupsafe import Markup

from puzzles.theme.colours import INK, SHADE, SOFT_INK
from puzzles.widgets.parts.markup import joined, tag, with_code
from puzzles.widgets.parts.scores import with_marks

MONO = "font-family:var(--jp-code-font-family, monospace)"
INLINE_CODE = f"padding:.05em .3em;border-radius:3px;{MONO};color:{INK};background:{SHADE}"
CODE_BLOCK = (
    f"margin:.5em 0;padding:.5em .8em;border-radius:4px;white-space:pre;overflow-x:auto;{MONO};"
    f"color:{INK};background:var(--jp-cell-editor-background, #f5f5f5);"
    "word-break:normal;overflow-wrap:break-word;font-size:min(13px, 2.8vw)"
)


class Part(NamedTuple):
    """A piece of a card, in both of its forms."""

    text: str
    html: Markup


def styled(name: str, style: str, *contents: object) -> Markup:
    return tag(name, "", *contents, style=style)


def heading(verdict: str, name: str, title: str, *, mark: str = "") -> Part:
    """A card's first line. Only its HTML has the mark, such as ✓, which some consoles lack."""
    html = _paragraph(
        styled("strong", "font-size:1.15em;margin-right:.5em", f"{mark} {verdict}"),
        Markup(" {} ").format(styled("code", INLINE_CODE, name)),
        styled("span", f"margin-left:.3em;color:{SOFT_INK}", title),
    )
    text = f"{verdict}: {name} ({title})" if title else f"{verdict}: {name}"
    return Part(text, html)


def sentence(text: str) -> Part:
    """A paragraph in which backticks mean nothing. Use it for whatever may quote the learner."""
    return Part(text, _paragraph(text))


def prose(text: str, *, lead: str = "") -> Part:
    """The kit's own words, in which `backticks` mark code, under a bold lead."""
    plain, html = text.replace("`", ""), with_code(text, INLINE_CODE)
    if lead:
        plain, html = f"{lead}\n  {plain}", styled("strong", "display:block", lead) + html
    return Part(plain, _paragraph(html))


def footnote(text: str) -> Part:
    """Quiet prose at the foot of a card."""
    return Part(
        text.replace("`", ""), _paragraph(with_code(text, INLINE_CODE), style=f"color:{SOFT_INK}")
    )


def verbatim(text: str) -> Part:
    """Code or printed output, whose long lines scroll. Only its plain form is indented."""
    return Part(textwrap.indent(text, "    "), styled("pre", CODE_BLOCK, text))


def wrapped_block(text: str) -> Part:
    """Words that keep their line breaks, and whose long lines wrap."""
    return Part(text, styled("pre", f"{CODE_BLOCK};white-space:pre-wrap", text))


def _paragraph(*contents: object, style: str = "") -> Markup:
    return styled("p", f"margin:.45em 0;{style}", with_marks(joined(*contents)))
