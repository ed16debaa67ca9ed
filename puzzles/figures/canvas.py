"""The page, colours and font that every picture starts from, and pictures that know no puzzle."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from decimal import Decimal
from io import BytesIO
from itertools import cycle
from numbers import Real
from typing import TYPE_CHECKING, Any

from puzzles.inputs.errors import PuzzleError, as_list, is_collection, quoted, whole_number
from puzzles.language import tr

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from puzzles.figures.picture import Picture

INK = "#1f2933"
GREY = "#66727f"
FAINT = "#d5dae0"
BLUE = "#1769aa"
PALE_BLUE = "#dcebf8"
ORANGE = "#c2510a"
PALE_ORANGE = "#fde5d0"

SIDE_BY_SIDE_WIDTH = 11  # inches

Points = Mapping[Any, float] | Sequence[float]  # {x: y}, or a list of y for x = 0, 1, 2, ...

_NUMBERS: Any = (Real, Decimal)
_MAX_VALUE = 1e300
_MAX_BARS = 5000
_MAX_CURVES = 100
_MOST_SPOKEN = 14  # points in a description
_MAX_NAMES = 1000  # along the bottom


def new_picture(width: float, height: float, description: str) -> Picture:
    """A white page, measured in inches. The description stands in where no image can be shown."""
    from matplotlib.layout_engine import ConstrainedLayoutEngine

    from puzzles.figures.picture import Picture

    layout = ConstrainedLayoutEngine(w_pad=0.1, h_pad=0.1)
    return Picture((width, height), dpi=80, layout=layout, facecolor="white", label=description)


def caption(value: object) -> str:
    """A title or label as text, cut to a length that a picture can hold."""
    return "" if value is None else str(value)[:200]


def bare(axes: Axes, title: str = "", **limits: tuple[float, float]) -> Axes:
    """Axes to draw shapes on: no frame, no ticks, and squares stay square."""
    axes.set(aspect="equal", **limits)
    axes.set_title(title, color=INK, parse_math=False)
    axes.set_axis_off()
    return axes


def plot_side_by_side(left: Picture, right: Picture) -> Picture:
    """Two of the kit's pictures as one.

    >>> plot_side_by_side(plot_board(deal()), plot_board(Board.solved()))
    <Picture: ...>
    """
    from matplotlib.image import imread

    from puzzles.figures.picture import Picture

    pictures = left, right
    if not all(isinstance(each, Picture) for each in pictures):
        raise PuzzleError("Give two pictures, such as two results of the plot functions.")
    width = SIDE_BY_SIDE_WIDTH / 2
    height = max(width * each.get_figheight() / each.get_figwidth() for each in pictures)
    both = new_picture(SIDE_BY_SIDE_WIDTH, height, f"{left.get_label()} | {right.get_label()}")
    for axes, picture in zip(both.subplots(1, 2), pictures, strict=True):
        bare(axes).imshow(imread(BytesIO(picture.png())))
    return both


def plot_counts(counts: Points, *, across: str = "", up: str = "") -> Picture:
    """A bar for each entry of a dictionary or list. `across` and `up` name the two axes.

    >>> plot_counts(distance_counts(2, 3), across="moves", up="boards")
    <Picture: ...>
    """
    xs, ys = _points(counts, "counts")
    whole_number(len(xs), tr("The number of bars"), most=_MAX_BARS)
    picture, axes = _chart(across, up, tr("Bar chart"), _in_words(xs, ys))
    bars = axes.bar(xs, ys, color=BLUE)
    if len(xs) <= 14:  # more labels than this would overlap
        axes.bar_label(bars, list(map(_short, ys)), color=INK, padding=2)
        axes.set_xticks(xs)
    return picture


def plot_curves(
    curves: Mapping[str, Points] | Points, *, across: str = "", up: str = ""
) -> Picture:
    """A named line for each dictionary of {x: y}. `across` and `up` name the two axes.

    >>> plot_curves({"squares": {1: 1, 2: 4, 3: 9}, "doubles": {1: 2, 2: 4, 3: 6}})
    <Picture: ...>
    """
    is_named = isinstance(curves, Mapping) and any(map(is_collection, curves.values()))
    named: Any = curves if is_named else {"": curves}
    whole_number(len(named), tr("The number of curves"), most=_MAX_CURVES)
    lines = [(caption(name), *_points(points, "curves")) for name, points in named.items()]
    words = " ".join(f"{name} {_in_words(xs, ys)}".strip() for name, xs, ys in lines)
    picture, axes = _chart(across, up, tr("Line chart"), words)
    styles = cycle([("o-", BLUE), ("s--", ORANGE), ("^:", GREY)])
    for (name, xs, ys), (style, colour) in zip(lines, styles, strict=False):
        axes.plot(xs, ys, style, color=colour, label=name)
    if is_named:
        for label in axes.legend(frameon=False, fontsize=11).get_texts():
            label.set_parse_math(False)
    axes.set_ylim(bottom=0)
    return picture


def _points(points: Points, name: str) -> tuple[list[Any], list[float]]:
    """The x and the y of each point. Unless every x is a number, they are used as names."""
    if not isinstance(points, Mapping):
        points = dict(enumerate(as_list(points, name)))
    xs, ys = list(points), list(points.values())
    for y in ys:
        if not _is_drawable(y):
            message = tr("{name} holds {value}, which is not a number that a chart can show.")
            raise PuzzleError(message, name=name, value=quoted(y))
    if not all(map(_is_drawable, xs)):
        whole_number(len(xs), tr("The number of names"), most=_MAX_NAMES)
        xs = [caption(str(x)).replace("$", r"\$") for x in xs]  # $ would start a formula
    return xs, [float(y) for y in ys]


def _is_drawable(value: Any) -> bool:
    return isinstance(value, _NUMBERS) and not abs(value) > _MAX_VALUE  # NaN leaves a gap


def _in_words(xs: list[Any], ys: list[float]) -> str:
    """The points of a short series, or the ends and the peak of a long one.

    >>> _in_words([1, 2], [0.5, 1200.0])
    '(1: 0.5; 2: 1,200)'
    """
    shown = range(len(xs))
    indexes = list(shown) if len(xs) <= _MOST_SPOKEN else sorted({0, ys.index(max(ys)), shown[-1]})
    separator = "; " if len(indexes) == len(xs) else " … "
    return f"({separator.join(f'{xs[n]}: {_short(ys[n])}' for n in indexes)})"


def _short(y: float) -> str:
    return f"{y:,.0f}" if abs(y) >= 1000 else f"{y:.4g}"


def _chart(across: str, up: str, kind: str, values: str) -> tuple[Picture, Axes]:
    from matplotlib.ticker import MaxNLocator, StrMethodFormatter

    across, up = caption(across), caption(up)
    named = tr("{kind} of {up} by {across}", kind=kind, up=up, across=across)
    picture = new_picture(7, 3.6, f"{named if up and across else kind}: {values}")
    axes = picture.subplots()
    axes.set_xlabel(across, size=12, parse_math=False)
    axes.set_ylabel(up, size=12, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
    axes.grid(axis="y", color=FAINT)
    axes.set_axisbelow(True)
    axes.margins(y=0.1)
    return picture, axes
