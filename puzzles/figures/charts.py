"""Charts of numbers that a lesson has counted."""

from collections.abc import Mapping
from itertools import cycle

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

from puzzles.figures import canvas


def plot_counts(counts: Mapping[int, int], *, across: str = "", up: str = "") -> canvas.Picture:
    """A bar for each entry of a dictionary. `across` and `up` name the two axes."""
    picture, axes = _chart(across, up)
    bars = axes.bar(list(counts), list(counts.values()), color=canvas.BLUE)
    if len(counts) <= 14:  # more labels than this would overlap
        axes.bar_label(bars, fmt="{:,.0f}", color=canvas.INK, padding=2)
        axes.set_xticks(list(counts))
    return picture


def plot_curves(
    curves: Mapping[str, Mapping[int, float]], *, across: str = "", up: str = ""
) -> canvas.Picture:
    """A named line for each dictionary of {x: y}. `across` and `up` name the two axes."""
    picture, axes = _chart(across, up)
    styles = cycle([("o-", canvas.BLUE), ("s--", canvas.ORANGE), ("^:", canvas.GREY)])
    for (name, points), (style, colour) in zip(curves.items(), styles, strict=False):
        axes.plot(list(points), list(points.values()), style, color=colour, label=name)
    for label in axes.legend(frameon=False, fontsize=11).get_texts():
        label.set_parse_math(False)
    axes.set_ylim(bottom=0)
    return picture


def _chart(across: str, up: str) -> tuple[canvas.Picture, Axes]:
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
