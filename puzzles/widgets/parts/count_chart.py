"""A small chart of a count after each move, in which even and odd have different shapes."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from markupsafe import Markup

from puzzles.language import tr
from puzzles.widgets.parts.markup import picture, tag

FEWEST_POINTS, MOST_POINTS = 12, 24  # that the width is divided among
TOP, BOTTOM = 45, 86  # of the highest and the lowest point, in hundredths of the height
LEAST_RANGE = 4  # so that a change of one looks small
DIGITS_ACROSS = 24  # there is room for this many in all the labels together


def with_parity(count: int) -> str:
    return tr("{count} (odd)", count=count) if count % 2 else tr("{count} (even)", count=count)


def count_chart(title: str, counts: Sequence[int]) -> Markup:
    """Its sizes are percentages, so that its text keeps its size at any width."""
    lowest, slots = min(counts), max(len(counts), FEWEST_POINTS)
    step = (BOTTOM - TOP) / max(max(counts) - lowest, LEAST_RANGE)
    points = [
        (f"{100 * (move + 0.5) / slots:.1f}%", f"{BOTTOM - step * (count - lowest):.1f}%")
        for move, count in enumerate(counts)
    ]
    shapes = [
        tag("line", "", x1=x1, y1=y1, x2=x2, y2=y2) for (x1, y1), (x2, y2) in pairwise(points)
    ]
    spacing = ceil(slots * len(str(max(counts))) / DIGITS_ACROSS)
    labelled = range(len(counts) - 1, -1, -spacing)
    for move, ((x, y), count) in enumerate(zip(points, counts, strict=True)):
        label = tag("text", "", count, y=-9) if move in labelled else ""
        shapes.append(tag("svg", "", _shape(count), label, x=x, y=y))
    key = tag("span", "chart-keys", _key(0, tr("even")), _key(1, tr("odd")))
    description = f"{title}: {', '.join(map(with_parity, counts))}"
    caption = tag("div", "small", tag("span", "", title), key)
    return picture("div", "count-chart", description, caption, tag("svg", "plot", *shapes))


def _shape(count: int) -> Markup:
    if count % 2:
        return tag("path", "odd", d="M0 -5.5 L5.5 0 L0 5.5 L-5.5 0 Z")
    return tag("circle", "even", r=5)


def _key(count: int, name: str) -> Markup:
    shape = tag("svg", "", _shape(count), viewBox="-7 -7 14 14", width=14, height=14)
    return tag("span", "chart-key", shape, name)
