"""The blank page, colours and font that every picture starts from, and joining two pictures."""

from functools import cache
from io import BytesIO
from typing import Any

from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.image import imread
from matplotlib.layout_engine import ConstrainedLayoutEngine
from matplotlib.text import Text

from puzzles.inputs.errors import PuzzleError
from puzzles.language import Language, get_language

INK = "#1f2933"
GREY = "#66727f"
FAINT = "#d5dae0"
BLUE = "#1769aa"
PALE_BLUE = "#dcebf8"
ORANGE = "#c2510a"
PALE_ORANGE = "#fde5d0"

SIDE_BY_SIDE_WIDTH = 11  # inches


class Picture(Figure):
    """A Figure that shows itself in a notebook. It needs no pyplot, so any thread may draw one."""

    def draw(self, renderer: Any) -> None:
        for text in self.findobj(Text):
            text.set_fontfamily(font_families())
        super().draw(renderer)

    def png(self) -> bytes:
        """The picture at twice its size on the page, so that it stays sharp on a projector."""
        file = BytesIO()
        self.savefig(file, format="png", dpi=2 * self.dpi, metadata={"Software": None})
        return file.getvalue()

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        width = round(self.get_figwidth() * self.dpi)
        bundle = {"image/png": self.png(), "text/plain": repr(self)}
        return bundle, {"image/png": {"width": width}}

    def __repr__(self) -> str:
        return f"<Picture: {self.get_label()}>"


def new_picture(width: float, height: float, description: str) -> Picture:
    """A white page, measured in inches. The description stands in where no image can be shown."""
    layout = ConstrainedLayoutEngine(w_pad=0.1, h_pad=0.1)
    picture = Picture(figsize=(width, height), dpi=80, layout=layout, facecolor="white")
    picture.set_label(description)
    return picture


def caption(value: object) -> str:
    """A title or label as text, cut to a length that a picture can hold."""
    return "" if value is None else str(value)[:200]


def bare(axes: Axes) -> Axes:
    """Axes to draw shapes on: no frame, no ticks, and squares stay square."""
    axes.set_aspect("equal")
    axes.set_axis_off()
    return axes


def font_families() -> list[str]:
    """DejaVu Sans, falling back on the language's own font if it has one."""
    language = get_language()
    return ["DejaVu Sans", _own_font(language)] if language.font else ["DejaVu Sans"]


@cache
def _own_font(language: Language) -> str:
    path = language.font_file()
    font_manager.fontManager.addfont(path)
    return font_manager.FontProperties(fname=path).get_name()


def plot_side_by_side(left: Picture, right: Picture) -> Picture:
    """Two of the kit's pictures as one."""
    pictures = left, right
    if not all(isinstance(each, Picture) for each in pictures):
        raise PuzzleError("Give two pictures, such as two results of the plot functions.")
    height = max(
        SIDE_BY_SIDE_WIDTH / 2 * each.get_figheight() / each.get_figwidth() for each in pictures
    )
    both = new_picture(SIDE_BY_SIDE_WIDTH, height, f"{left.get_label()} | {right.get_label()}")
    for axes, picture in zip(both.subplots(1, 2), pictures, strict=True):
        bare(axes).imshow(imread(BytesIO(picture.png())))
    return both
