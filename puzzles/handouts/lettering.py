"""Text on a handout: fonts that are embedded in the PDF, and paragraphs that wrap."""

import re
from functools import cache

from markupsafe import escape
from matplotlib.font_manager import FontProperties, findfont
from reportlab.lib.enums import TA_CENTER, TA_LEFT
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.platypus import Paragraph

from puzzles.figures.canvas import font_families
from puzzles.language import get_language


def paragraph(
    text: object, *, size: float = 10, bold: bool = False, centred: bool = False
) -> Paragraph:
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

    return Paragraph(re.sub("`(.+?)`", as_code, str(escape(text))), style)


def text_font(*, bold: bool = False) -> str:
    """The name of the font for the language now in use. A language's own font has no bold."""
    return _embedded(font_families()[-1], bold and not get_language().font)


@cache
def _embedded(family: str, bold: bool) -> str:
    name = f"{family} Bold" if bold else family
    wanted = FontProperties(family=[family], weight="bold" if bold else "normal")
    registerFont(TTFont(name, str(findfont(wanted, fallback_to_default=False))))
    return name
