"""Setting a handout, or its answer key, on the pages of a PDF."""

import re
from collections.abc import Sequence
from functools import cache
from io import BytesIO
from typing import Any

from markupsafe import escape
from matplotlib.font_manager import FontProperties, findfont
from reportlab import platypus
from reportlab.lib.colors import Color, black, white
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from puzzles.board import Board
from puzzles.figures.picture import font_families
from puzzles.handouts.parts import Blank, Grid, Handout, Question, SheetProblem
from puzzles.language import get_language, tr

TOP_MARGIN = 14 * mm
BOTTOM_MARGIN = 18 * mm

WIDTH = 174 * mm  # inside the margins of both A4 and US Letter
ROW_HEIGHT = 9.5 * mm
LINE_HEIGHT = 8 * mm
TILE_SIDE = 25 * mm
SHADE = Color(0.92, 0.92, 0.92)
RULE = Color(0.4, 0.4, 0.4)
ALL = (0, 0), (-1, -1)


def as_pdf(
    handout: Handout, *, lesson: str, seed: int, page_size: tuple[float, float], answers: bool
) -> bytes:
    """The sheet for learners, or the same sheet with its answers filled in."""
    if answers:
        label = tr("Answer key for lesson {lesson}, seed {seed}", lesson=lesson, seed=seed)
    else:
        label = tr("Lesson {lesson}, seed {seed}", lesson=lesson, seed=seed)
    left = (page_size[0] - WIDTH) / 2

    def draw_footer(canvas: Canvas, document: platypus.BaseDocTemplate) -> None:
        canvas.setFont(text_font(), 8)
        canvas.drawString(left, 11 * mm, label)
        canvas.drawRightString(left + WIDTH, 11 * mm, tr("Page {page}", page=document.page))

    height = page_size[1] - TOP_MARGIN - BOTTOM_MARGIN
    frame = platypus.Frame(left, BOTTOM_MARGIN, WIDTH, height, 0, 0, 0, 0)
    file = BytesIO()
    document = platypus.BaseDocTemplate(
        file,
        pagesize=page_size,
        pageTemplates=[platypus.PageTemplate(frames=[frame], onPage=draw_footer)],
        title=handout.title,
        subject=label,
        author="",
        creator="puzzles handout",
        lang=get_language().code,
        initialFontName=text_font(),
        invariant=True,  # no date in the file, so the same seed gives the same bytes
    )
    story = _heading(handout, label, answers)
    for number, problem in enumerate(handout.problems, start=1):
        story += [platypus.Spacer(0, 6 * mm), _problem(number, problem, answers)]
    if handout.with_tiles and not answers:
        story += _tile_page()
    document.build(story)
    return file.getvalue()


def _heading(handout: Handout, label: str, answers: bool) -> list[platypus.Flowable]:
    if answers:
        warning = paragraph(
            tr("Answer key: for the teacher only"), size=13, bold=True, centred=True
        )
        owner = table([[warning]], [WIDTH], ("BOX", *ALL, 2, black), height=9 * mm)
    else:
        owner = table(
            [[paragraph(text) for text in (tr("Name"), "", tr("Class"), "", tr("Date"))]],
            [share * WIDTH for share in (0.52, 0.03, 0.18, 0.03, 0.24)],
            ("VALIGN", *ALL, "BOTTOM"),
            *(("LINEBELOW", (col, 0), (col, 0), 0.7, black) for col in (0, 2, 4)),
            height=9 * mm,
        )
    return [
        paragraph(label, size=9),
        paragraph(handout.title, size=18, bold=True),
        platypus.Spacer(0, 2 * mm),
        owner,
        platypus.Spacer(0, 4 * mm),
        table([[paragraph(handout.reminder)]], [WIDTH], ("BOX", *ALL, 1, black), padding=2.5 * mm),
    ]


def _problem(number: int, problem: SheetProblem, answers: bool) -> platypus.Flowable:
    title = table(
        [[str(number), paragraph(problem.title, size=12.5, bold=True)]],
        [6.5 * mm, WIDTH - 6.5 * mm],
        ("BACKGROUND", (0, 0), (0, 0), black),
        ("TEXTCOLOR", (0, 0), (0, 0), white),
        ("FONT", (0, 0), (0, 0), text_font(bold=True), 12),
        ("LEFTPADDING", (1, 0), (1, 0), 2.5 * mm),
        height=6.5 * mm,
    )
    story = [title]
    for part in problem.parts:
        if isinstance(part, Grid):
            story += [platypus.Spacer(0, 2 * mm), grid_table(part, answers=answers)]
        elif isinstance(part, Question):
            story += [platypus.Spacer(0, 3 * mm), paragraph(part.text), platypus.Spacer(0, 1 * mm)]
            story += [writing_lines(part, answers=answers)]
        else:
            story += [platypus.Spacer(0, 2 * mm), paragraph(part)]
    return platypus.KeepTogether(story)


def _tile_page() -> list[platypus.Flowable]:
    return [
        platypus.PageBreak(),
        paragraph(tr("Tiles to cut out"), size=12.5, bold=True),
        paragraph(
            tr(
                "Cut along the dashed lines, and slide the tiles on the board below. "
                "For the 3x3 puzzle, use tiles 1 to 8 inside the heavy line."
            )
        ),
        platypus.Spacer(0, 4 * mm),
        tiles_to_cut(),
        platypus.Spacer(0, 10 * mm),
        tray(),
    ]


def table(
    rows: Sequence[Sequence[object]],
    widths: Sequence[float],
    *style: tuple[Any, ...],
    height: float = 0,
    padding: float = 0,
) -> platypus.Table:
    """A table whose rows are at least `height` tall, and grow to fit their text."""
    shared = [
        ("FONTNAME", *ALL, text_font()),
        ("ALIGN", *ALL, "CENTER"),
        ("VALIGN", *ALL, "MIDDLE"),
        *((f"{side}PADDING", *ALL, padding) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
    ]
    return platypus.Table(rows, widths, style=[*shared, *style], minRowHeights=[height] * len(rows))


def grid_table(grid: Grid, *, answers: bool) -> platypus.Table:
    """What is given is shaded, so the white boxes are the ones to fill in."""

    def content(cell: object) -> platypus.Flowable | str:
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


def writing_lines(asked: Question, *, answers: bool) -> platypus.Table:
    """Ruled lines, or on the key the answer in a box of about the same height."""
    if not answers:
        lines = [[""]] * asked.lines
        return table(lines, [WIDTH], ("LINEBELOW", *ALL, 0.5, RULE), height=LINE_HEIGHT)
    return table(
        [[paragraph(asked.answer, size=9.5, bold=True)]],
        [WIDTH],
        ("LINEBEFORE", *ALL, 2, black),
        ("LEFTPADDING", *ALL, 3 * mm),
        height=asked.lines * LINE_HEIGHT,
    )


def board_table(board: Board) -> platypus.Table:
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


def tiles_to_cut() -> platypus.Table:
    """Tiles 1 to 15 inside dashed lines. A dot tells 6 from 9 when a tile is turned round."""
    labels = {0: "", 6: "6.", 9: "9."}
    rows = [
        [paragraph(labels.get(tile, tile), size=30, bold=True, centred=True) for tile in line]
        for line in Board.solved().grid
    ]
    dashed = ("GRID", *ALL, 0.7, black, "butt", (4, 3))
    return table(rows, [TILE_SIDE] * 4, dashed, height=TILE_SIDE)


def tray() -> platypus.Table:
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


def paragraph(
    text: object, *, size: float = 10, bold: bool = False, centred: bool = False
) -> platypus.Paragraph:
    """Text that wraps to the width it is given. Text between `backticks` is set as code."""
    unspaced = not get_language().spaces_between_words
    # Japanese has no spaces to break at, and a full stop hangs past the end of its line.
    hang = size if unspaced else 0
    style = ParagraphStyle(
        "text",
        fontName=text_font(bold=bold),
        fontSize=size,
        leading=1.4 * size,
        alignment=TA_CENTER if centred else TA_LEFT,
        wordWrap="CJK" if unspaced else None,
        leftIndent=hang / 4 if centred else 0,
        rightIndent=hang / 4 if centred else hang,
    )

    def as_code(match: re.Match[str]) -> str:
        unbroken = match[1].replace(" ", "\N{NO-BREAK SPACE}")
        return f'<font name="{_embedded("DejaVu Sans Mono", bold)}">{unbroken}</font>'

    return platypus.Paragraph(re.sub("`(.+?)`", as_code, str(escape(text))), style)


def text_font(*, bold: bool = False) -> str:
    """The name of the font for the language now in use. A language's own font has no bold."""
    return _embedded(font_families()[-1], bold and not get_language().font)


@cache
def _embedded(family: str, bold: bool) -> str:
    name = f"{family} Bold" if bold else family
    wanted = FontProperties(family=[family], weight="bold" if bold else "normal")
    registerFont(TTFont(name, str(findfont(wanted, fallback_to_default=False))))
    return name
