"""A board's still form, which stands in for it where no kernel is running.

JupyterLab strips style sheets, flex boxes and CSS variables from a notebook that it does not trust,
so these styles are plain and inline.
"""

from base64 import b64encode
from collections.abc import Iterable

from markupsafe import Markup

from puzzles.language import tr
from puzzles.widgets.parts.markup import joined, picture, tag
from puzzles.widgets.parts.scores import with_marks

FRAME = "max-width:420px;padding:12px;border:1px solid #999;border-radius:12px;text-align:center"
STRIP = "margin-top:8px;padding-top:8px;border-top:1px solid #999;font-weight:bold"
SQUARE = "display:inline-block;width:1.8em;margin:2px 0;border-radius:6px;line-height:1.8"
FILLED = "background-color:#1769aa;color:#fff"

# An output has both these classes only when its widget cannot be shown.
LOST = ".jp-OutputArea-output.jupyter-widgets"
IF_LOST_CSS = Markup(
    f".jp-OutputArea-child:has(.pz-if-lost), .jp-OutputArea:has(.pz-if-lost) {LOST}"
    " { display: none; }"
    f".jp-OutputArea-child:has(.pz-if-lost):has(+ * > {LOST}) {{ display: flex; }}"
    f".jp-OutputArea-child:has(+ * > {LOST}) .pz-if-lost {{ display: block !important; }}"
)


def framed(title: str, lines: Iterable[object]) -> Markup:
    """The title, the lines, and how to bring the board to life."""
    rows = [tag("div", "", with_marks(line)) for line in [tag("b", "", title), *lines]]
    strip = tag("div", "", tr("Run this cell to play"), style=STRIP)
    return tag("div", "still", *rows, strip, style=FRAME)


def image(kind: str, content: bytes, description: str, **settings: object) -> Markup:
    """A picture that is held in the page itself. `kind` is "png" or "svg+xml"."""
    source = f"data:image/{kind};base64,{b64encode(content).decode()}"
    return tag("img", "", src=source, alt=description, **settings).removesuffix("</img>")


def squares(values: Iterable[object], *, label: str = "") -> Markup:
    """A row of tiles or digits. None is the blank."""
    blank, filled = picture("b", "", tr("blank"), "_", style=SQUARE), f"{SQUARE};{FILLED}"
    cells = [blank if value is None else tag("b", "", value, style=filled) for value in values]
    row = tag("span", "", Markup(" ").join(cells), style=f"font-size:{24 - len(cells)}px")
    name = tag("span", "", label, style="display:inline-block;width:5em")
    return joined(name, " ", row) if label else row


def if_lost(still: Markup) -> Markup:
    """An unseen copy of a still form. It takes the place of "model not found" in the next output.

    A notebook that was saved with a live board in it, as JupyterLite saves them, needs this.
    """
    return joined(tag("style", "", IF_LOST_CSS), tag("div", "if-lost", still, style="display:none"))
