"""Setting a handout, or its answer key, on the pages of a PDF."""

from io import BytesIO

from reportlab.lib.colors import black, white
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import (
    BaseDocTemplate,
    Flowable,
    Frame,
    KeepTogether,
    PageBreak,
    PageTemplate,
    Spacer,
)

from puzzles.handouts import tables
from puzzles.handouts.lettering import paragraph, text_font
from puzzles.handouts.parts import Grid, Handout, Problem, Question
from puzzles.handouts.tables import ALL, WIDTH, table
from puzzles.language import get_language, tr

TOP_MARGIN = 14 * mm
BOTTOM_MARGIN = 18 * mm


def as_pdf(
    handout: Handout, *, lesson: str, seed: int, page_size: tuple[float, float], answers: bool
) -> bytes:
    """The sheet for learners, or the same sheet with its answers filled in."""
    if answers:
        label = tr("Answer key for lesson {lesson}, seed {seed}", lesson=lesson, seed=seed)
    else:
        label = tr("Lesson {lesson}, seed {seed}", lesson=lesson, seed=seed)
    left = (page_size[0] - WIDTH) / 2

    def draw_footer(canvas: Canvas, document: BaseDocTemplate) -> None:
        canvas.setFont(text_font(), 8)
        canvas.drawString(left, 11 * mm, label)
        canvas.drawRightString(left + WIDTH, 11 * mm, tr("Page {page}", page=document.page))

    height = page_size[1] - TOP_MARGIN - BOTTOM_MARGIN
    frame = Frame(left, BOTTOM_MARGIN, WIDTH, height, 0, 0, 0, 0)
    file = BytesIO()
    document = BaseDocTemplate(
        file,
        pagesize=page_size,
        pageTemplates=[PageTemplate(frames=[frame], onPage=draw_footer)],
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
        story += [Spacer(0, 6 * mm), _problem(number, problem, answers)]
    if handout.with_tiles and not answers:
        story += _tile_page()
    document.build(story)
    return file.getvalue()


def _heading(handout: Handout, label: str, answers: bool) -> list[Flowable]:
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
        Spacer(0, 2 * mm),
        owner,
        Spacer(0, 4 * mm),
        table([[paragraph(handout.reminder)]], [WIDTH], ("BOX", *ALL, 1, black), padding=2.5 * mm),
    ]


def _problem(number: int, problem: Problem, answers: bool) -> Flowable:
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
            story += [Spacer(0, 2 * mm), tables.grid_table(part, answers=answers)]
        elif isinstance(part, Question):
            story += [Spacer(0, 3 * mm), paragraph(part.text), Spacer(0, 1 * mm)]
            story += [tables.writing_lines(part, answers=answers)]
        else:
            story += [Spacer(0, 2 * mm), paragraph(part)]
    return KeepTogether(story)


def _tile_page() -> list[Flowable]:
    return [
        PageBreak(),
        paragraph(tr("Tiles to cut out"), size=12.5, bold=True),
        paragraph(
            tr(
                "Cut along the dashed lines, and slide the tiles on the board below. "
                "For the 3x3 puzzle, use tiles 1 to 8 inside the heavy line."
            )
        ),
        Spacer(0, 4 * mm),
        tables.tiles_to_cut(),
        Spacer(0, 10 * mm),
        tables.tray(),
    ]
