"""Pictures of sliding boards."""

from collections.abc import Collection

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch

from puzzles.errors import as_list, is_collection
from puzzles.figures import canvas
from puzzles.sliding.board import Board, as_board
from puzzles.sliding.reading.validation import MAX_PLAY_SIDE, checked_shape, whole_tiles


def plot_board(board: Board, *, marked: Collection[int] = (), title: str = "") -> canvas.Picture:
    """A board, with a heavy outline round the `marked` tiles."""
    board, title = as_board(board), canvas.caption(title)
    rows, cols = checked_shape(board.rows, board.cols, most=MAX_PLAY_SIDE)
    marked = whole_tiles(as_list(iter(marked), "marked") if is_collection(marked) else [marked])
    width = max(0.6 * cols + 0.2, 0.13 * len(title))
    picture = canvas.new_picture(width, 0.6 * rows + (0.6 if title else 0.2), repr(board))
    axes = canvas.bare(picture.subplots())
    draw_board(axes, board, marked=marked)
    axes.set(xlim=(-0.1, cols + 0.1), ylim=(rows + 0.1, -0.1))
    axes.set_title(title, color=canvas.INK, parse_math=False)
    return picture


def draw_board(
    axes: Axes,
    board: Board,
    *,
    left: float = 0,
    top: float = 0,
    size: float = 1,
    font_size: float = 15,
    marked: Collection[int] = (),
) -> None:
    """Draw a board with squares `size` wide, on axes whose y runs downwards."""
    corner = f"round,pad={0.06 * size},rounding_size={0.14 * size}"
    width, height = board.cols * size, board.rows * size
    axes.add_patch(FancyBboxPatch((left, top), width, height, corner, fc=canvas.FAINT, lw=0))
    for index, tile in enumerate(board.tiles):
        if tile:
            row, col = divmod(index, board.cols)
            x, y = left + (col + 0.5) * size, top + (row + 0.5) * size
            draw_tile(axes, tile, x, y, size=size, font_size=font_size, marked=tile in marked)


def draw_tile(
    axes: Axes,
    number: int,
    x: float,
    y: float,
    *,
    size: float = 1,
    font_size: float = 15,
    marked: bool = False,
) -> None:
    """Draw one numbered tile with its centre at (x, y)."""
    side = 0.88 * size
    axes.add_patch(
        FancyBboxPatch(
            (x - side / 2, y - side / 2),
            side,
            side,
            f"round,pad=0,rounding_size={0.1 * size}",
            facecolor=canvas.PALE_ORANGE if marked else "white",
            edgecolor=canvas.ORANGE if marked else canvas.BLUE,
            linewidth=font_size / (6 if marked else 15),
            zorder=3,
        )
    )
    axes.text(
        x, y, str(number), size=font_size, color=canvas.INK, ha="center", va="center_baseline"
    ).set_zorder(4)
