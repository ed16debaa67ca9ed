"""Pictures of sliding boards."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import product
from typing import TYPE_CHECKING

from puzzles.board import Board, as_board
from puzzles.figures import canvas
from puzzles.inputs.errors import PuzzleError, as_list, is_collection, whole_number
from puzzles.inputs.grids import BLANK, MAX_PLAY_SIDE, checked_shape, whole_tiles
from puzzles.language import tr

if TYPE_CHECKING:
    from matplotlib.axes import Axes

    from puzzles.figures.picture import Picture

_MAX_SIDE = 30

Pair = tuple[float, float]


def plot_board(board: Board, *, marked: Collection[int] = (), title: str = "") -> Picture:
    """A board, with a heavy outline round the `marked` tiles.

    >>> plot_board(Board.solved().swap(14, 15), marked=[14, 15])
    <Picture: ...>
    """
    board, title = as_board(board), canvas.caption(title)
    rows, cols = checked_shape(board.rows, board.cols, most=MAX_PLAY_SIDE)
    marked = whole_tiles(as_list(iter(marked), "marked") if is_collection(marked) else [marked])
    whole_number(max(marked, default=0), "marked", most=rows * cols - 1)
    width = max(0.6 * cols + 0.2, 0.13 * len(title))
    names = [tr("blank") if tile == BLANK else tile for tile in board.tiles]
    description = _in_words(title or tr("A board"), names, cols)
    if marked:
        description += " " + tr("Marked tiles: {tiles}.", tiles=", ".join(map(str, marked)))
    picture = canvas.new_picture(width, 0.6 * rows + (0.6 if title else 0.2), description)
    axes = canvas.bare(picture.subplots(), title, xlim=(-0.1, cols + 0.1), ylim=(rows + 0.1, -0.1))
    draw_board(axes, board, (0, 0), size=1, font_size=15, marked=marked)
    return picture


def draw_board(
    axes: Axes, board: Board, at: Pair, size: float, font_size: float, marked: Collection[int] = ()
) -> None:
    """Draw a board from its top left, with squares `size` wide, on axes whose y runs downwards."""
    from matplotlib.patches import FancyBboxPatch

    corner = f"round,pad={0.06 * size},rounding_size={0.14 * size}"
    width, height = board.cols * size, board.rows * size
    axes.add_patch(FancyBboxPatch(at, width, height, corner, fc=canvas.FAINT, lw=0))
    for index, tile in enumerate(board.tiles):
        if tile:
            row, col = divmod(index, board.cols)
            x, y = at[0] + (col + 0.5) * size, at[1] + (row + 0.5) * size
            draw_tile(axes, tile, x, y, size=size, font_size=font_size, marked=tile in marked)


def draw_tile(
    axes: Axes, number: int, x: float, y: float, size: float, font_size: float, marked: bool = False
) -> None:
    """Draw one numbered tile with its centre at (x, y)."""
    from matplotlib.patches import FancyBboxPatch

    side, corners = 0.88 * size, f"round,pad=0,rounding_size={0.1 * size}"
    tile = FancyBboxPatch((x - side / 2, y - side / 2), side, side, corners, zorder=3)
    axes.add_patch(tile).set(fc="white", ec=canvas.BLUE, lw=font_size / 15)
    if marked:
        tile.set(fc=canvas.PALE_ORANGE, ec=canvas.ORANGE, lw=font_size / 6)
    label = axes.text(x, y, str(number), ha="center", va="center_baseline", zorder=4)
    label.set(size=font_size, color=canvas.INK)


def plot_blank_squares(boards: Sequence[Board], *, title: str = "") -> Picture:
    """On each square, the number of the boards that have their blank there.

    >>> plot_blank_squares([scramble(10, 3, 3) for _ in range(100)])
    <Picture: ...>
    """
    from matplotlib.colors import LinearSegmentedColormap

    given = as_list(iter(boards), "boards") if is_collection(boards) else [boards]
    boards = [as_board(board) for board in given]
    shapes = {(board.rows, board.cols) for board in boards}
    if len(shapes) != 1:
        raise PuzzleError("Give one or more boards, all of the same shape.")
    rows, cols = checked_shape(*shapes.pop(), most=_MAX_SIDE)
    blanks = Counter(board.blank for board in boards)
    grid = [[blanks[row * cols + col] for col in range(cols)] for row in range(rows)]

    title = canvas.caption(title) or tr("Where the blank is")
    description = _in_words(title, [count for row in grid for count in row], cols)
    picture = canvas.new_picture(max(cols, 4), 0.9 * rows + 0.5, description)
    axes = canvas.bare(picture.subplots(), title, ylim=(rows, 0))
    shades = LinearSegmentedColormap.from_list("shades", ["white", "#8fbfe8"])
    axes.pcolormesh(grid, cmap=shades, vmin=0, edgecolor=canvas.GREY, linewidth=1, clip_on=False)
    for row, col in product(range(rows), range(cols)):
        axes.text(col + 0.5, row + 0.5, f"{grid[row][col]:,}", ha="center", va="center", size=14)
    return picture


def _in_words(title: str, squares: Sequence[object], cols: int) -> str:
    """For someone who cannot see the picture.

    >>> _in_words("A board", [1, 2, 3, "blank"], cols=2)
    'A board. Row 1: 1, 2. Row 2: 3, blank.'
    """
    sentences = [f"{title}."]
    for number, start in enumerate(range(0, len(squares), cols), start=1):
        tiles = ", ".join(map(str, squares[start : start + cols]))
        sentences.append(tr("Row {row}: {tiles}.", row=number, tiles=tiles))
    return " ".join(sentences)
