"""Still pictures of the four boards, for a notebook that is read with no kernel running."""

from collections.abc import Sequence
from io import BytesIO
from typing import Any, NamedTuple

from matplotlib.patches import FancyBboxPatch
from PIL import Image

from puzzles.figures import canvas
from puzzles.guessing.digits import Digits
from puzzles.guessing.game import GuessingGame
from puzzles.guessing.reading.codes import code_text
from puzzles.language import tr
from puzzles.sliding.board import Board

WIDTH = 520
PALE_GREY = "#eceef1"


class Preview(NamedTuple):
    """A PNG file, and how many pixels wide to show it."""

    png: bytes
    width: int


def digits_preview(
    title: str, count: str, places: Sequence[tuple[str, str]], lines: Sequence[str]
) -> Preview:
    """`places` holds each place's name and digit, and `lines` holds the working so far."""
    card = _Card(title, count, height=230 + 26 * len(lines))
    for (name, digit), x in zip(places, _centres(len(places), WIDTH / 2, 80), strict=True):
        card.slot(digit, x, 92, 56)
        card.text(name, x, 138, 9, color=canvas.GREY)
    for number, line in enumerate(lines):
        card.text(line, WIDTH / 2, 172 + 26 * number, min(15, 600 / len(line)))
    return card.finish()


def guessing_preview(title: str, count: str, game: GuessingGame, judged_by: str) -> Preview:
    """The keypad and the last few scores. The secret stays hidden."""
    card = _Card(title, count, height=330)
    pitch = min(60, 200 / game.length)
    for x in _centres(game.length, 120, pitch):
        card.slot("?", x, 84, pitch - 8)
    for index, key in enumerate([*range(1, game.base), "⌫", 0, tr("Guess")]):
        row, col = divmod(index, 3)
        card.box(20 + 68 * col, 124 + 36 * row, 63, 31, PALE_GREY)
        card.text(key, 51.5 + 68 * col, 140 + 36 * row, 12)
    card.box(240, 58, 260, 180, "white", edge=canvas.FAINT)
    if not game.history:
        card.text(tr("No guesses yet"), 370, 148, 11, color=canvas.GREY)
    for row, (guess, score) in enumerate(game.history[-5:]):
        shown = "?" * game.length if guess == game.secret else code_text(guess)
        card.text(f"{shown}   {score}", 370, 80 + 34 * row, 13)
    card.text(judged_by, 370, 254, 10, color=canvas.GREY)
    return card.finish()


def trace_preview(title: str, judged_by: str, secret: Digits, guess: Digits) -> Preview:
    """The secret over the guess, before the first step."""
    card = _Card(title, judged_by, height=270)
    pitch = min(72, 360 / len(secret))
    centres = _centres(len(secret), WIDTH / 2 + 30, pitch)
    for label, code, y in (tr("Secret"), secret, 92), (tr("Guess"), guess, 172):
        card.text(label, centres[0] - pitch * 0.7, y, 12, color=canvas.GREY, ha="right")
        for digit, x in zip(code, centres, strict=True):
            card.slot(str(digit), x, y, pitch * 0.78)
    return card.finish()


def sliding_preview(title: str, count: str, board: Board) -> Preview:
    """The tiles as they stand."""
    size = min(72, 260 / board.rows, 460 / board.cols)
    card = _Card(title, count, height=130 + size * board.rows)
    left = (WIDTH - size * board.cols) / 2
    card.box(left - 4, 56, size * board.cols + 8, size * board.rows + 8, PALE_GREY)
    for index, tile in enumerate(board.tiles):
        if tile:
            row, col = divmod(index, board.cols)
            x, y, side = left + (col + 0.5) * size, 60 + (row + 0.5) * size, 0.92 * size
            card.box(x - side / 2, y - side / 2, side, side, canvas.BLUE)
            card.text(tile, x, y, size * 0.36, color="white")
    return card.finish()


class _Card:
    """A board's frame to draw in, measured in pixels from its top left corner."""

    def __init__(self, title: str, count: str, *, height: float) -> None:
        self._height = height
        self._picture = canvas.new_picture(WIDTH / 80, height / 80, title)
        self._picture.set_layout_engine("none")
        self._axes = canvas.bare(self._picture.add_axes((0, 0, 1, 1)))
        self._axes.set(xlim=(0, WIDTH), ylim=(height, 0))
        self.box(1, 1, WIDTH - 2, height - 2, "white", edge=canvas.FAINT)
        self.text(title, 20, 28, 14, ha="left")
        self.text(count, WIDTH - 20, 28, 11, color=canvas.GREY, ha="right")

    def box(
        self, x: float, y: float, width: float, height: float, face: str, *, edge: str = "none"
    ) -> None:
        corners = f"round,pad=0,rounding_size={min(7, width / 7)}"
        self._axes.add_patch(FancyBboxPatch((x, y), width, height, corners, fc=face, ec=edge))

    def text(self, text: object, x: float, y: float, size: float, **options: Any) -> None:
        options = {"color": canvas.INK, "ha": "center", "va": "center_baseline"} | options
        self._axes.text(x, y, str(text), size=size, parse_math=False, **options)

    def slot(self, digit: str, x: float, y: float, side: float) -> None:
        known = digit != "?"
        face, edge = (canvas.PALE_BLUE, canvas.BLUE) if known else ("white", canvas.GREY)
        self.box(x - side / 2, y - side / 2, side, side, face, edge=edge)
        self.text(digit, x, y, side * 0.45, color=canvas.INK if known else canvas.GREY)

    def finish(self) -> Preview:
        # A pale strip, since anything that looks like a button would be clicked in vain.
        self.box(20, self._height - 50, WIDTH - 40, 34, canvas.PALE_ORANGE)
        self.text(tr("Run this cell to play"), WIDTH / 2, self._height - 33, 13)
        # A few flat colours need only a small palette, and the notebook stays light.
        image = Image.open(BytesIO(self._picture.png())).convert("RGB")
        file = BytesIO()
        image.quantize(48, Image.Quantize.MEDIANCUT).save(file, "png")
        return Preview(file.getvalue(), WIDTH)


def _centres(count: int, middle: float, pitch: float) -> list[float]:
    return [middle + pitch * (index - (count - 1) / 2) for index in range(count)]
