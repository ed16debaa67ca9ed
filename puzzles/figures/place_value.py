"""Pictures of a number's digits."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzles.digits import split_digits
from puzzles.figures import canvas
from puzzles.figures.tiles import draw_tile
from puzzles.inputs.errors import whole_number
from puzzles.language import tr

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from puzzles.figures.picture import Picture


def plot_place_value(number: int) -> Picture:
    """A number from 0 to 999 as squares of a hundred, rods of ten and single units.

    >>> plot_place_value(456)
    <Picture: ...>
    """
    hundreds, tens, ones = split_digits(whole_number(number, tr("The number"), most=999))
    groups = [
        (tr("hundreds"), hundreds, 100, [(11 * i, 0, 10, 10) for i in range(hundreds)]),
        (tr("tens"), tens, 10, [(2 * i, 0, 1, 10) for i in range(tens)]),
        (tr("ones"), ones, 1, [(2 * (i // 5), 2 * (i % 5), 1, 1) for i in range(ones)]),
    ]
    sum_of_parts = f"{number} = {100 * hundreds} + {10 * tens} + {ones}"
    description = tr("Blocks of hundreds, tens and ones: {sum}", sum=sum_of_parts)
    picture = canvas.new_picture(8, 2.5, description)
    axes = canvas.bare(picture.subplots())
    left = 0.0
    for name, count, value, blocks in groups:
        used = max((x + width for x, _, width, _ in blocks), default=0)
        room = max(used, 14)
        for x, y, width, height in blocks:
            _draw_block(axes, left + (room - used) / 2 + x, y, width, height)
        label = f"{count} × {value}\n{name}"
        axes.text(left + room / 2, -1.5, label, ha="center", va="top", size=13, color=canvas.INK)
        left += room + 5
    axes.set(xlim=(-1, left - 4), ylim=(-8, 11))
    axes.set_title(sum_of_parts, size=16, color=canvas.INK)
    return picture


def _draw_block(axes: Axes, left: float, bottom: float, width: int, height: int) -> None:
    from matplotlib.collections import PatchCollection
    from matplotlib.patches import Rectangle

    units = [Rectangle((left + x, bottom + y), 1, 1) for x in range(width) for y in range(height)]
    axes.add_collection(PatchCollection(units, fc=canvas.PALE_BLUE, ec=canvas.BLUE, lw=0.3))
    axes.add_patch(Rectangle((left, bottom), width, height, fill=False, ec=canvas.BLUE, lw=1.2))


def plot_last_digit(number: int) -> Picture:
    """Which digits of a number from 0 to 999 are kept by `% 10`, by `// 10`, and by both.

    >>> plot_last_digit(456)
    <Picture: ...>
    """
    digits = split_digits(whole_number(number, tr("The number"), most=999))
    rows = [
        (f"{number} % 10", [2], number % 10, tr("keep the last digit")),
        (f"{number} // 10", [0, 1], number // 10, tr("drop the last digit")),
        (f"{number} // 10 % 10", [1], number // 10 % 10, tr("drop, then keep: the tens digit")),
    ]
    description = ", ".join(f"{code} → {value}" for code, _, value, _ in rows)
    picture = canvas.new_picture(9, 2.3, description)
    axes = canvas.bare(picture.subplots(), xlim=(-4, 9), ylim=(2.5, -0.5))
    for row, (code, kept, value, words) in enumerate(rows):
        axes.text(-0.8, row, code, ha="right", va="center", size=15, color=canvas.INK)
        for place, digit in enumerate(digits):
            if place in kept:
                draw_tile(axes, digit, place, row, size=0.9, font_size=15, marked=True)
            else:
                axes.text(place, row, str(digit), ha="center", va="center", size=15, alpha=0.5)
        axes.text(2.8, row, f"→ {value}", va="center", size=15, color=canvas.INK)
        axes.text(4.4, row, words, va="center", size=13, color=canvas.GREY)
    return picture
