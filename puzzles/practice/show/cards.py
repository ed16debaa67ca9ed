"""Cards, and the codes and boards drawn on them: HTML in a notebook, text elsewhere.

Colours come from the notebook's theme. The tags alone read well where styles are stripped.
"""

import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import isqrt
from typing import Any, NamedTuple

from IPython import display
from ipywidgets import Widget
from markupsafe import Markup, escape

from puzzles.board import Board
from puzzles.guard.returned_values import written
from puzzles.inputs.codes import code_text
from puzzles.judging import Score
from puzzles.language import tr
from puzzles.practice.record.events import MarkedLines, Record, Status
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.live_board import LiveBoard, Note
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

    def __repr__(self) -> str:
        return f"<{type(self).__name__}>"

    def _draw(self) -> Note:
        return Note("")

    def _still_form(self) -> Markup:
        return tag("div", "", tr("Run this cell to get its buttons back."))

    def _lay_out_under(self, buttons: Widget, *more: Widget) -> None:
        self._lay_out("", "cards.css", [buttons, self._status, self._opened, *more], arrows={})

    def _show(self, card: Card) -> None:
        self._opened.value = card._repr_html_() if card.parts else ""
        set_look(self._opened, "hidden", not card.parts)


MOST_DRAWN = 12  # codes or boards in a list

_TABLE = "width:auto;table-layout:auto;font-size:inherit;border:none;background:none"


def draw(value: Any) -> Part:
    """Boards as pictures, and anything else as Python writes it, cut short if it is long."""
    if isinstance(value, Part):
        return value
    if isinstance(value, Board):
        return grid(value.tiles, value.cols)
    if isinstance(value, list | set) and value and all(isinstance(item, Board) for item in value):
        return _several([draw(board) for board in sorted(value, key=repr)])
    small = isinstance(value, Score) and all(type(n) is int and abs(n) < 10**9 for n in value)
    text = repr(value) if small else written(value)
    return Part(text, styled("span", f"{MONO};font-size:1.1em", text))


def as_codes(**arguments: Any) -> dict[str, Part]:
    """For an exercise's `draw`: every argument is a code, or a number to be seen as digits."""
    return {
        name: digit_boxes(str(value) if isinstance(value, int) else value)
        for name, value in arguments.items()
        if value != []
    }


def as_board(tiles: Sequence[int], cols: int = 0, place: int | None = None) -> dict[str, Part]:
    """For an exercise's `draw`: the tiles in rows. With no `cols`, the squarest board will do."""
    rows = max(rows for rows in range(1, isqrt(len(tiles)) + 1) if len(tiles) % rows == 0)
    return {"tiles": grid(tiles, cols or len(tiles) // rows, marked=place)}


def code_list(value: Any) -> Part:
    def is_code(item: object) -> bool:
        return isinstance(item, tuple) and all(type(n) is int and 0 <= n <= 9 for n in item)

    are_codes = isinstance(value, list) and value and all(map(is_code, value))
    return _several(list(map(digit_boxes, value))) if are_codes else draw(value)


def digit_boxes(digits: Sequence[int | str]) -> Part:
    style = (
        f"display:inline-block;width:1.6em;margin:1px;padding:0;line-height:1.7em;{MONO};"
        f"font-size:1.1em;text-align:center;color:{INK};background:{PAPER};"
        f"border:1px solid {BLUE};border-radius:4px;box-shadow:none"
    )
    boxes = styled("span", "white-space:nowrap", *(styled("kbd", style, each) for each in digits))
    return Part(str(digits) if isinstance(digits, list) else code_text(digits), boxes)


def grid(tiles: Sequence[int], cols: int, *, marked: int | None = None) -> Part:
    starts = range(0, len(tiles), cols)
    squares = [_square(tile, marked=place == marked) for place, tile in enumerate(tiles)]
    rows = [styled("tr", "background:none", *squares[start : start + cols]) for start in starts]
    style = (
        f"{_TABLE};display:inline-table;vertical-align:middle;border-collapse:separate;"
        f"border-spacing:2px;border-radius:5px;background:{SHADE};margin:2px 0"
    )
    text = " / ".join(" ".join(map(str, tiles[start : start + cols])) for start in starts)
    return Part(text, styled("table", style, *rows))


def marked_code(marked: MarkedLines) -> Part:
    """The learner's code with its line numbers, and a pointer at each line to look at."""
    texts, lines = [], []
    for number, code in enumerate(marked.code.splitlines(), start=marked.first_line):
        here = number in marked.lines
        texts.append(f"{'→' if here else ' '} {number:>2}  {code}")
        glow = f"font-weight:bold;background:color-mix(in srgb, {ORANGE} 22%, transparent)"
        style = f"display:block;min-width:max-content;{glow if here else ''}"
        lines.append(styled("span", style, texts[-1]))
    return verbatim("\n".join(texts))._replace(html=styled("pre", CODE_BLOCK, *lines))


def table(rows: Mapping[str, Part]) -> Part:
    """Labelled things, one under another."""
    cell = "padding:.2em 1em .2em 0;border:none;text-align:left;vertical-align:middle"
    html = []
    for label, part in rows.items():
        key = styled(
            "th", f"{cell};font-weight:normal;color:{SOFT_INK};overflow-wrap:normal", label
        )
        value = styled("td", f"{cell};max-width:none;color:{INK}", part.html)
        html.append(styled("tr", "background:none", key, value))
    text = "\n".join(f"    {label}: {part.text}" for label, part in rows.items())
    return Part(text, styled("table", f"{_TABLE};margin:.4em 0", *html))


def _square(tile: int, *, marked: bool) -> Markup:
    style = "width:1.8em;height:1.8em;padding:0;text-align:center;white-space:nowrap;border:none"
    if tile == 0:
        return styled("td", style, "\N{NO-BREAK SPACE}")
    edge = f"3px {ORANGE};font-weight:bold" if marked else f"1px {BLUE}"
    style += f";color:{INK};background:{PAPER};border-radius:4px;box-shadow:inset 0 0 0 {edge}"
    return styled("td", style, tile)


def _several(parts: Sequence[Part]) -> Part:
    shown = list(parts[:MOST_DRAWN])
    if len(parts) > MOST_DRAWN:
        more = tr("and {count:,} more", count=len(parts) - MOST_DRAWN)
        shown.append(Part(more, escape(more)))
    html = Markup(" ").join(styled("span", "margin-right:.6em", part.html) for part in shown)
    return Part(", ".join(part.text for part in shown), html)
