"""Where the blank lies in a collection of boards."""

from collections import Counter
from collections.abc import Sequence

from matplotlib.colors import LinearSegmentedColormap

from puzzles.errors import PuzzleError, as_list, is_collection
from puzzles.figures import canvas
from puzzles.language import tr
from puzzles.sliding.board import Board, as_board
from puzzles.sliding.reading.validation import checked_shape

_MAX_SIDE = 30


def plot_blank_squares(boards: Sequence[Board], *, title: str = "") -> canvas.Picture:
    """On each square, the number of the boards that have their blank there."""
    given = as_list(iter(boards), "boards") if is_collection(boards) else [boards]
    boards = [as_board(board) for board in given]
    shapes = {(board.rows, board.cols) for board in boards}
    if len(shapes) != 1:
        raise PuzzleError(tr("Give one or more boards, all of the same shape."))
    rows, cols = checked_shape(*shapes.pop(), most=_MAX_SIDE)
    blanks = Counter(board.blank for board in boards)
    grid = [[blanks[row * cols + col] for col in range(cols)] for row in range(rows)]

    title = canvas.caption(title) or tr("Where the blank is")
    picture = canvas.new_picture(max(cols, 4), 0.9 * rows + 0.5, f"{title}: {grid}")
    axes = canvas.bare(picture.subplots())
    shades = LinearSegmentedColormap.from_list("shades", ["white", "#8fbfe8"])
    axes.pcolormesh(grid, cmap=shades, vmin=0, edgecolor=canvas.GREY, linewidth=1, clip_on=False)
    for row in range(rows):
        for col in range(cols):
            axes.text(
                col + 0.5, row + 0.5, f"{grid[row][col]:,}", ha="center", va="center", size=14
            )
    axes.invert_yaxis()
    axes.set_title(title, color=canvas.INK, parse_math=False)
    return picture
