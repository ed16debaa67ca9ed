"""Tiles as an HTML table. The styles are inline, so that they are saved with the output."""

from collections.abc import Sequence

from puzzles.inputs.grids import BLANK
from puzzles.language import tr
from puzzles.theme.colours import BLUE, INK, ORANGE, PAPER, SHADE

_TABLE = (
    "display:inline-table;width:auto;table-layout:auto;vertical-align:middle;margin:2px 0;"
    "font-size:inherit;border:none;border-collapse:separate;border-spacing:2px;border-radius:5px;"
    f"background:{SHADE}"
)
_SQUARE = "width:1.8em;height:1.8em;padding:0;text-align:center;white-space:nowrap;border:none"


def tile_table(tiles: Sequence[int], cols: int, *, marked: int | None = None) -> str:
    """`marked` is the index of a tile to point out."""
    squares = [_square(tile, is_marked=index == marked) for index, tile in enumerate(tiles)]
    rows = ["".join(squares[start : start + cols]) for start in range(0, len(tiles), cols)]
    body = "".join(f'<tr style="background:none">{row}</tr>' for row in rows)
    return f'<table style="{_TABLE}">{body}</table>'


def _square(tile: int, *, is_marked: bool) -> str:
    if tile == BLANK:
        blank = f'<span role="img" aria-label="{tr("blank")}">&nbsp;</span>'
        return f'<td style="{_SQUARE}">{blank}</td>'
    edge = f"3px {ORANGE};font-weight:bold" if is_marked else f"1px {BLUE}"
    face = f"color:{INK};background:{PAPER};border-radius:4px;box-shadow:inset 0 0 0 {edge}"
    return f'<td style="{_SQUARE};{face}">{tile:d}</td>'
