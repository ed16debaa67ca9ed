"""The ruled parts of a handout: grids, writing lines, boards and tiles to cut out."""

from collections.abc import Sequence
from typing import Any

from reportlab.lib.colors import Color, black
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Table

from puzzles.handouts.lettering import paragraph, text_font
from puzzles.handouts.parts import Blank, Grid, Question
from puzzles.sliding.board import Board

WIDTH = 174 * mm  # inside the margins of both A4 and US Letter
ROW_HEIGHT = 9.5 * mm
LINE_HEIGHT = 8 * mm
TILE_SIDE = 25 * mm
SHADE = Color(0.92, 0.92, 0.92)
RULE = Color(0.4, 0.4, 0.4)
ALL = (0, 0), (-1, -1)


def table(
    rows: Sequence[Sequence[object]],
    widths: Sequence[float],
    *style: tuple[Any, ...],
    height: float = 0,
    padding: float = 0,
) -> Table:
    """A table whose rows are at least `height` tall, and grow to fit their text."""
    shared = [
        ("FONTNAME", *ALL, text_font()),
        ("ALIGN", *ALL, "CENTER"),
        ("VALIGN", *ALL, "MIDDLE"),
        *((f"{side}PADDING", *ALL, padding) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    return Table(rows, widths, style=[*shared, *style], minRowHeights=[height] * len(rows))


def grid_table(grid: Grid, *, answers: bool) -> Table:
    """What is given is shaded, so the white boxes are the ones to fill in."""

    def content(cell: object) -> Flowable | str:
        if isinstance(cell, Blank):
            return paragraph(cell.answer, size=11, bold=True, centred=True) if answers else ""
        if isinstance(cell, Board):
            return board_table(cell)
        is_label = isinstance(cell, str) and any(map(str.isalpha, cell))
        return paragraph(cell, size=9.5 if is_label else 11, centred=True)

    rows = [grid.headings, *grid.rows] if grid.headings else grid.rows
    shading = [
        ("BACKGROUND", (col, row), (col, row), SHADE)
        for row, cells in enumerate(rows)
        for col, cell in enumerate(cells)
        if not isinstance(cell, Blank | Board)
    ]
    width = WIDTH - 32 * mm if grid.beside else WIDTH
    ruled = table(
        [[content(cell) for cell in cells] for cells in rows],
        [width * share / sum(grid.widths) for share in grid.widths],
        *shading,
        ("GRID", *ALL, 0.5, RULE),
        ("BOX", *ALL, 1, black),
        *([("LINEBELOW", (0, 0), (-1, 0), 1, black)] if grid.headings else []),
        height=ROW_HEIGHT,
        padding=1.2 * mm,
    )
    if grid.beside is None:
        return ruled
    return table([[board_table(grid.beside), ruled]], [WIDTH - width, width])


def writing_lines(question: Question, *, answers: bool) -> Table:
    """Ruled lines, or on the key the answer in a box of about the same height."""
    if not answers:
        lines = [[""]] * question.lines
        return table(lines, [WIDTH], ("LINEBELOW", *ALL, 0.5, RULE), height=LINE_HEIGHT)
    return table(
        [[paragraph(question.answer, size=9.5, bold=True)]],
        [WIDTH],
        ("LINEBEFORE", *ALL, 2, black),
        ("LEFTPADDING", *ALL, 3 * mm),
        height=question.lines * LINE_HEIGHT,
    )


def board_table(board: Board) -> Table:
    """A small board, with its blank shaded."""
    side = 7.6 * mm
    row, col = divmod(board.blank, board.cols)
    picture = table(
        [[paragraph(tile or "", size=11, centred=True) for tile in line] for line in board.grid],
        [side] * board.cols,
        ("BACKGROUND", (col, row), (col, row), RULE),
        ("GRID", *ALL, 1, black),
        height=side,
    )
    return table([[picture]], [side * board.cols + 2 * mm], padding=1 * mm)


def tiles_to_cut() -> Table:
    """Tiles 1 to 15 inside dashed lines. A dot tells 6 from 9 when a tile is turned round."""
    labels = {0: "", 6: "6.", 9: "9."}
    rows = [
        [paragraph(labels.get(tile, tile), size=30, bold=True, centred=True) for tile in line]
        for line in Board.solved().grid
    ]
    dashed = ("GRID", *ALL, 0.7, black, "butt", (4, 3))
    return table(rows, [TILE_SIDE] * 4, dashed, height=TILE_SIDE)


def tray() -> Table:
    """Squares a little larger than the tiles, with a heavy line round the 3x3 board."""
    side = TILE_SIDE + 1 * mm
    return table(
        [[""] * 4] * 4,
        [side] * 4,
        ("GRID", *ALL, 0.5, RULE),
        ("BOX", *ALL, 1, black),
        ("BOX", (0, 0), (2, 2), 3, black),
        height=side,
    )
