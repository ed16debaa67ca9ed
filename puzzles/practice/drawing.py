"""Drawing a function's input and answers on a card: as digit boxes, as boards, or in words."""

from collections.abc import Mapping, Sequence
from html import escape
from math import isqrt
from typing import Any

from puzzles.guard.returned_values import written
from puzzles.guessing.reading.codes import code_text
from puzzles.guessing.score import Score
from puzzles.language import tr
from puzzles.practice.cards import BLUE, INK, MONO, ORANGE, PAPER, SHADE, SOFT_INK, Part
from puzzles.sliding.board import Board

MOST_DRAWN = 12  # codes or boards in a list

Row = tuple[str, Part]  # a label, and the thing it labels

_CODES = {"secret", "guess", "code", "other"}
_TABLE = "margin:0;width:auto;table-layout:auto;font-size:inherit;border:none;background:none"


def input_rows(arguments: Mapping[str, Any]) -> list[Row]:
    """A row for each argument. Exercises share their parameters' names, so the name says how."""
    rows = [(name, _argument(name, value, arguments)) for name, value in arguments.items()]
    if "position" in arguments:
        blank, cols = arguments["blank"], arguments["cols"]
        squares = [0 if square == blank else square for square in range(1, cols * cols + 1)]
        rows.append((tr("The squares"), _grid(squares, cols, marked=arguments["position"] - 1)))
    return rows


def draw(value: object) -> Part:
    """Any value, as a picture if it is a board or a list of boards or codes."""
    if isinstance(value, Board):
        return _grid(value.tiles, value.cols)
    if isinstance(value, list | set) and value:
        if all(isinstance(item, Board) for item in value):
            return _several([draw(board) for board in sorted(value, key=repr)])
        if all(_is_code(item) for item in value):
            return _several([_digit_boxes(code) for code in value])
    text = written(value)
    if isinstance(value, Score) and all(type(n) is int and abs(n) < 10**9 for n in value):
        text = repr(value)
    return Part(text, f'<span style="{MONO};font-size:1.1em">{escape(text)}</span>')


def table(rows: Sequence[Row]) -> Part:
    """Labelled things, one under another."""
    cell = "padding:.2em 1em .2em 0;border:none;text-align:left;vertical-align:middle"
    html = "".join(
        f'<tr style="background:none"><th style="{cell};font-weight:normal;color:{SOFT_INK};'
        f'overflow-wrap:normal">{escape(label)}</th>'
        f'<td style="{cell};max-width:none;color:{INK}">{part.html}</td></tr>'
        for label, part in rows
    )
    text = "\n".join(f"    {label}: {part.text}" for label, part in rows)
    return Part(text, f'<table style="{_TABLE};margin:.4em 0">{html}</table>')


def _argument(name: str, value: Any, arguments: Mapping[str, Any]) -> Part:
    if name in _CODES:
        return _digit_boxes(value)
    if name == "n":
        return Part(str(value), _digit_boxes(str(value)).html)
    if name in ("secret_left", "guess_left") and value:
        return Part(str(value), _digit_boxes(value).html)
    if name == "tiles":
        cols = arguments.get("cols") or _likely_width(len(value))
        return _grid(value, cols, marked=arguments.get("place"))
    return draw(value)


def _is_code(value: object) -> bool:
    return isinstance(value, tuple) and all(type(n) is int and 0 <= n <= 9 for n in value)


def _likely_width(squares: int) -> int:
    return squares // max(rows for rows in range(1, isqrt(squares) + 1) if squares % rows == 0)


def _digit_boxes(digits: Sequence[int | str]) -> Part:
    style = (
        f"display:inline-block;width:1.6em;margin:1px;padding:0;line-height:1.7em;{MONO};"
        f"font-size:1.1em;text-align:center;color:{INK};background:{PAPER};"
        f"border:1px solid {BLUE};border-radius:4px;box-shadow:none"
    )
    boxes = "".join(f'<kbd style="{style}">{digit}</kbd>' for digit in digits)
    return Part(code_text(digits), f'<span style="white-space:nowrap">{boxes}</span>')


def _grid(tiles: Sequence[int], cols: int, *, marked: int | None = None) -> Part:
    starts = range(0, len(tiles), cols)
    squares = [_square(tile, marked=place == marked) for place, tile in enumerate(tiles)]
    rows = "".join(
        f'<tr style="background:none">{"".join(squares[start : start + cols])}</tr>'
        for start in starts
    )
    style = (
        f"{_TABLE};display:inline-table;vertical-align:middle;border-collapse:separate;"
        f"border-spacing:2px;border-radius:5px;background:{SHADE};margin:2px 0"
    )
    text = " / ".join(" ".join(map(str, tiles[start : start + cols])) for start in starts)
    return Part(text, f'<table style="{style}">{rows}</table>')


def _square(tile: int, *, marked: bool) -> str:
    style = "width:1.8em;height:1.8em;padding:0;text-align:center;white-space:nowrap;border:none"
    if tile == 0:
        return f'<td style="{style}">&nbsp;</td>'
    edge = f"3px {ORANGE}" if marked else f"1px {BLUE}"
    style += f";color:{INK};background:{PAPER};border-radius:4px;box-shadow:inset 0 0 0 {edge}"
    return f'<td style="{style}">{f"<strong>{tile}</strong>" if marked else tile}</td>'


def _several(parts: Sequence[Part]) -> Part:
    shown = list(parts[:MOST_DRAWN])
    if len(parts) > MOST_DRAWN:
        more = tr("and {count:,} more", count=len(parts) - MOST_DRAWN)
        shown.append(Part(more, escape(more)))
    html = " ".join(f'<span style="margin-right:.6em">{part.html}</span>' for part in shown)
    return Part(", ".join(part.text for part in shown), html)
