"""Pictures in a row, to be compared at a glance."""

from io import BytesIO

from matplotlib.image import imread

from puzzles.errors import PuzzleError
from puzzles.figures import canvas
from puzzles.language import tr

WIDTH = 11  # inches


def plot_side_by_side(left: canvas.Picture, right: canvas.Picture) -> canvas.Picture:
    """Two of the kit's pictures as one."""
    pictures = left, right
    if not all(isinstance(each, canvas.Picture) for each in pictures):
        raise PuzzleError(tr("Give two pictures, such as two results of the plot functions."))
    height = max(WIDTH / 2 * each.get_figheight() / each.get_figwidth() for each in pictures)
    both = canvas.new_picture(WIDTH, height, f"{left.get_label()} | {right.get_label()}")
    for axes, picture in zip(both.subplots(1, 2), pictures, strict=True):
        canvas.bare(axes).imshow(imread(BytesIO(picture.png())))
    return both
