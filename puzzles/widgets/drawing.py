"""Drawing values on a card: codes as boxes, boards as tiles, and a table of them."""

from collections.abc import Mapping, Sequence
from math import isqrt
from typing import Any

from markupsafe import Markup, escape

from puzzles.board import Board
from puzzles.guard.returned_values import written
from puzzles.inputs.codes import code_text
from puzzles.judging import Score
from puzzles.language import tr
from puzzles.theme.colours import BLUE, INK, PAPER, SOFT_INK
from puzzles.theme.tile_table import tile_table
from puzzles.widgets.card_parts import MONO, Part, styled
from puzzles.widgets.parts.scores import with_marks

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
    return Part(text, styled("span", f"{MONO};font-size:1.1em", with_marks(text)))


def as_codes(**arguments: Any) -> dict[str, Part]:
    """For an exercise's `draw`: every argument is a code, or a number to be seen as digits."""
    return {
        name: digit_boxes(str(value) if isinstance(value, int) else value)
        for name, value in arguments.items()
        if value != []
    }


def as_board(tiles: Sequence[int], cols: int = 0, index: int | None = None) -> dict[str, Part]:
    """For an exercise's `draw`: the tiles in rows. With no `cols`, the squarest board will do."""
    rows = max(rows for rows in range(1, isqrt(len(tiles)) + 1) if len(tiles) % rows == 0)
    return {"tiles": grid(tiles, cols or len(tiles) // rows, marked=index)}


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
    text = " / ".join(" ".join(map(str, tiles[start : start + cols])) for start in starts)
    return Part(text, Markup(tile_table(tiles, cols, marked=marked)))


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


def _several(parts: Sequence[Part]) -> Part:
    shown = list(parts[:MOST_DRAWN])
    if len(parts) > MOST_DRAWN:
        more = tr("and {count:,} more", count=len(parts) - MOST_DRAWN)
        shown.append(Part(more, escape(more)))
    html = Markup(" ").join(styled("span", "margin-right:.6em", part.html) for part in shown)
    return Part(", ".join(part.text for part in shown), html)
