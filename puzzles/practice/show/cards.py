"""The card that a check, a hint or a summary shows: HTML in a notebook, text elsewhere.

Colours come from the notebook's theme. The tags alone read well where styles are stripped.
"""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from IPython import display
from ipywidgets import Widget
from markupsafe import Markup

from puzzles.language import tr
from puzzles.practice.record.events import Record
from puzzles.practice.record.outcome import Status
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.live_board import LiveBoard
from puzzles.widgets.parts.markup import tag, with_code

INK = "var(--jp-content-font-color1, #1f2933)"
SOFT_INK = "var(--jp-content-font-color2, #56616d)"
PAPER = "var(--jp-layout-color0, #ffffff)"
SHADE = "var(--jp-layout-color2, #eeeeee)"
RULE = "var(--jp-border-color1, #bdbdbd)"
BLUE = "var(--jp-brand-color1, #1769aa)"
ORANGE = "var(--jp-warn-color0, #c2510a)"
GREEN = "var(--jp-success-color1, #388e3c)"
MONO = "font-family:var(--jp-code-font-family, monospace)"
INLINE_CODE = f"padding:.05em .3em;border-radius:3px;{MONO};color:{INK};background:{SHADE}"
CODE_BLOCK = (
    f"margin:.5em 0;padding:.5em .8em;border-radius:4px;white-space:pre;overflow-x:auto;{MONO};"
    f"color:{INK};background:var(--jp-cell-editor-background, #f5f5f5);"
    "word-break:normal;overflow-wrap:break-word;font-size:min(13px, 2.8vw)"
)

_EDGES = {"passed": GREEN, "failed": ORANGE, "unattempted": RULE, None: BLUE}


class Part(NamedTuple):
    """A piece of a card, in both of its forms."""

    text: str
    html: Markup


@dataclass(frozen=True, repr=False)
class Card:
    parts: Sequence[Part]
    status: Status | None = None
    record: Record | None = None  # the events behind it, which are saved with its output

    def __repr__(self) -> str:
        return "\n".join(part.text for part in self.parts)

    def _repr_html_(self) -> str:
        style = (
            f"max-width:46em;box-sizing:border-box;padding:.45em 1em;color:{INK};"
            f"background:{PAPER};border:1px solid {RULE};border-radius:6px;line-height:1.5;"
            f"border-left:6px solid {_EDGES[self.status]};overflow-wrap:anywhere"
        )
        # The classes keep a $ in a learner's text from being typeset as mathematics.
        settings = {"class": "tex2jax_ignore mathjax_ignore", "style": style}
        return str(tag("div", "", *(part.html for part in self.parts), **settings))

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        held = {"puzzles": {"record": self.record.as_json()}} if self.record else {}
        return {"text/plain": repr(self), "text/html": self._repr_html_()}, held


def styled(name: str, style: str, *contents: object) -> Markup:
    return tag(name, "", *contents, style=style)


def status_text(status: Status) -> str:
    words = {"passed": tr("Passed"), "failed": tr("Not yet"), "unattempted": tr("Not attempted")}
    return words[status]


def heading(word: str, name: str, title: str, *, mark: str = "") -> Part:
    """The first line. The mark is left out of the text, as some consoles cannot print it."""
    html = _paragraph(
        styled("strong", "font-size:1.15em;margin-right:.5em", f"{mark} {word}"),
        Markup(" {} ").format(styled("code", INLINE_CODE, name)),
        styled("span", f"margin-left:.3em;color:{SOFT_INK}", title),
    )
    return Part(f"{word}: {name} ({title})".removesuffix(" ()"), html)


def sentence(text: str) -> Part:
    """Text shown exactly as it is. Use this for whatever may quote the learner."""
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


def verbatim(text: str, *, indent: int = 4) -> Part:
    """Code or printed output, whose long lines scroll. With no indent it is prose, and wraps."""
    style = CODE_BLOCK if indent else f"{CODE_BLOCK};white-space:pre-wrap"
    return Part(textwrap.indent(text, " " * indent), styled("pre", style, text))


def _paragraph(*contents: object, style: str = "") -> Markup:
    return styled("p", f"margin:.45em 0;{style}", *contents)


class Output:
    """A card in a cell's output. Its buttons can update it, so that the change is saved."""

    def __init__(self, card: Callable[[], Card]) -> None:
        self._card = card
        self._handle: Any = display.DisplayHandle()  # type: ignore[no-untyped-call]

    def show(self, buttons: Widget) -> None:
        self._handle.display(self._card())
        display.display(buttons)  # type: ignore[no-untyped-call]

    def update(self) -> None:
        self._handle.update(self._card())


class UnderCard(LiveBoard):
    """Buttons with no frame or title. They call `recorded` whenever the record has grown."""

    def __init__(self, recorded: Callable[[], None]) -> None:
        super().__init__()
        self._recorded = recorded
        self._opened = self._ui.html("opened hidden")
        self.add_class("pz-under-card")

    def _lay_out_under(self, buttons: Widget, *more: Widget) -> None:
        self._lay_out("", "cards.css", [buttons, self._status, self._opened, *more], arrows={})

    def _show(self, card: Card) -> None:
        self._opened.value = card._repr_html_() if card.parts else ""
        set_look(self._opened, "hidden", not card.parts)
