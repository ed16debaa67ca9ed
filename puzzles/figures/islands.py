"""Every board of a small size, joined by its slides into two islands."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzles.board import Board
from puzzles.figures import canvas
from puzzles.figures.tiles import draw_board
from puzzles.language import tr
from puzzles.solvers.island_layout import Island, Point, islands

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from puzzles.figures.picture import Picture


def plot_islands(rows: int = 2, cols: int = 2) -> Picture:
    """The boards of a 2x2, 2x3 or 3x2 puzzle, with a line for each slide.

    >>> plot_islands(2, 3)
    <Picture: ...>
    """
    from matplotlib.collections import LineCollection

    both = islands(rows, cols)
    picture = canvas.new_picture(8.4, 4.5, tr("Two islands of boards that no slide joins"))
    titles = tr("Can be solved: {count} boards"), tr("Cannot be solved: {count} boards")
    colours = canvas.BLUE, canvas.ORANGE
    for axes, island, colour, title in zip(
        picture.subplots(1, 2), both, colours, titles, strict=True
    ):
        is_ring = len(island.top.tiles) == 4
        points = _draw_boards(axes, island) if is_ring else _draw_dots(axes, island, colour)
        slides = [(points[one], points[other]) for one, other in island.slides]
        width = 2 if is_ring else 0.5
        axes.add_collection(LineCollection(slides, color=colour, linewidth=width, zorder=0))
        canvas.bare(axes, title.format(count=len(points)), xlim=(-1.2, 1.2), ylim=(1.2, -1.2))
    return picture


def _draw_boards(axes: Axes, island: Island) -> dict[Board, Point]:
    for board, (x, y) in island.points.items():
        marked = board.tiles if board == island.top else ()
        draw_board(axes, board, (x - 0.16, y - 0.16), size=0.16, font_size=11, marked=marked)
    return island.points


def _draw_dots(axes: Axes, island: Island, colour: str) -> dict[Board, Point]:
    """The dots move down, to leave room for a picture of the top board."""
    points = {board: (1.15 * x, 0.93 * y + 0.21) for board, (x, y) in island.points.items()}
    xs, ys = zip(*points.values(), strict=True)
    axes.scatter(xs, ys, s=12, color=colour)
    size = 0.36 / island.top.rows
    corner = -size * island.top.cols / 2, -1.16
    draw_board(axes, island.top, corner, size=size, font_size=60 * size)
    return points
