"""Every board of a small size, joined by its slides into two islands."""

from math import cos, sin, tau

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from puzzles.board import Board
from puzzles.figures import canvas
from puzzles.figures.tiles import Pair, draw_board
from puzzles.inputs.errors import PuzzleError
from puzzles.inputs.grids import checked_shape
from puzzles.language import tr
from puzzles.solvers.breadth_first import layers

Places = dict[Board, Pair]


def plot_islands(*, rows: int = 2, cols: int = 2) -> canvas.Picture:
    """The boards of a 2x2, 2x3 or 3x2 puzzle, with a line for each slide."""
    rows, cols = checked_shape(rows, cols, least=2)
    if rows * cols > 6:
        raise PuzzleError("There are too many boards to draw. Use a 2x2, 2x3 or 3x2 board.")
    solved = Board.solved(rows=rows, cols=cols)
    picture = canvas.new_picture(8.4, 4.5, tr("Two islands of boards that no slide joins"))
    islands = [
        (solved, canvas.BLUE, tr("Can be solved: {count} boards")),
        (solved.swap(1, 2), canvas.ORANGE, tr("Cannot be solved: {count} boards")),
    ]
    for axes, (start, colour, title) in zip(picture.subplots(1, 2), islands, strict=True):
        places = _draw_ring(axes, start) if rows * cols == 4 else _draw_dots(axes, start, colour)
        slides = [(places[a], places[a.slide(tile)]) for a in places for tile in a.moves()]
        width = 2 if rows * cols == 4 else 0.35
        axes.add_collection(LineCollection(slides, color=colour, linewidth=width, zorder=0))
        canvas.bare(axes, title.format(count=len(places)), xlim=(-1.2, 1.2), ylim=(1.2, -1.2))
    return picture


def _draw_ring(axes: Axes, start: Board) -> Places:
    """A 2x2 board has two moves, so sliding onwards goes round in a circle."""
    ring = [start]
    while onwards := [b for b in map(ring[-1].slide, ring[-1].moves()) if b not in ring]:
        ring.append(onwards[0])
    angles = [tau * step / len(ring) for step in range(len(ring))]
    places = {board: (sin(a), -cos(a)) for board, a in zip(ring, angles, strict=True)}
    for board, (x, y) in places.items():
        marked = start.tiles if board == start else ()
        draw_board(axes, board, (x - 0.16, y - 0.16), size=0.16, font_size=11, marked=marked)
    return places


def _draw_dots(axes: Axes, start: Board, colour: str) -> Places:
    """The start on top, and each board one line lower for each slide that it is away."""
    rows = [layer for layer, _ in layers(start)]
    across, down = 2.3 / max(map(len, rows)), 1.95 / len(rows)
    places = {
        board: (across * (index - (len(layer) - 1) / 2), down * distance - 0.72)
        for distance, layer in enumerate(rows)
        for index, board in enumerate(layer)
    }
    xs, ys = zip(*places.values(), strict=True)
    axes.scatter(xs, ys, s=12, color=colour)
    size = 0.36 / start.rows
    draw_board(axes, start, (-size * start.cols / 2, -1.16), size=size, font_size=60 * size)
    return places
