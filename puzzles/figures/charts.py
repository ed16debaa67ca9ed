"""Charts of numbers that a lesson has counted."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from itertools import cycle
from numbers import Real
from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from puzzles.figures import canvas
from puzzles.inputs.errors import PuzzleError, as_list, is_collection, quoted, whole_number
from puzzles.language import tr

Points = Mapping[Any, float] | Sequence[float]  # {x: y}, or a list of y for x = 0, 1, 2, ...

_NUMBERS: Any = (Real, Decimal)
_MAX_VALUE = 1e300
_MAX_BARS = 5000
_MAX_CURVES = 100
_MAX_NAMES = 1000  # along the bottom


def plot_counts(counts: Points, *, across: str = "", up: str = "") -> canvas.Picture:
    """A bar for each entry of a dictionary or list. `across` and `up` name the two axes."""
    xs, ys = _points(counts, "counts")
    whole_number(len(xs), tr("The number of bars"), most=_MAX_BARS)
    picture, axes = _chart(across, up)
    bars = axes.bar(xs, ys, color=canvas.BLUE)
    if len(xs) <= 14:  # more labels than this would overlap
        axes.bar_label(bars, [_bar_label(y) for y in ys], color=canvas.INK, padding=2)
        axes.set_xticks(xs)
    return picture


def plot_curves(
    curves: Mapping[str, Points] | Points, *, across: str = "", up: str = ""
) -> canvas.Picture:
    """A named line for each dictionary of {x: y}. `across` and `up` name the two axes."""
    is_named = isinstance(curves, Mapping) and any(map(is_collection, curves.values()))
    named: Any = curves if is_named else {"": curves}
    whole_number(len(named), tr("The number of curves"), most=_MAX_CURVES)
    picture, axes = _chart(across, up)
    styles = cycle([("o-", canvas.BLUE), ("s--", canvas.ORANGE), ("^:", canvas.GREY)])
    for (name, points), (style, colour) in zip(named.items(), styles, strict=False):
        axes.plot(*_points(points, "curves"), style, color=colour, label=canvas.caption(name))
    for label in axes.legend(frameon=False, fontsize=11).get_texts() if is_named else []:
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
            raise PuzzleError(message.format(name=name, value=quoted(y)))
    if not all(map(_is_drawable, xs)):
        whole_number(len(xs), tr("The number of names"), most=_MAX_NAMES)
        xs = [canvas.caption(str(x)).replace("$", r"\$") for x in xs]  # $ would start a formula
    return xs, [float(y) for y in ys]


def _is_drawable(value: Any) -> bool:
    return isinstance(value, _NUMBERS) and not abs(value) > _MAX_VALUE  # NaN leaves a gap


def _bar_label(height: float) -> str:
    return f"{height:,.0f}" if abs(height) >= 1000 else f"{height:.4g}"


def _chart(across: str, up: str) -> tuple[canvas.Picture, Axes]:
    across, up = canvas.caption(across), canvas.caption(up)
    picture = canvas.new_picture(7, 3.6, f"{up} / {across}")
    axes = picture.subplots()
    axes.set_xlabel(across, size=12, parse_math=False)
    axes.set_ylabel(up, size=12, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(StrMethodFormatter("{x:,g}"))
    axes.grid(axis="y", color=canvas.FAINT)
    axes.set_axisbelow(True)
    axes.margins(y=0.1)
    return picture, axes
