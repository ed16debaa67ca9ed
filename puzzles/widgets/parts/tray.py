"""The tiles of the sliding board. Each is a button, and CSS glides it to its square."""

from collections.abc import Callable
from functools import partial

from ipywidgets import Widget

from puzzles.sliding.board import Board
from puzzles.sliding.reading.validation import BLANK, MAX_PLAY_SIDE
from puzzles.widgets.parts.controls import Controls
from puzzles.widgets.parts.markup import classes

# A class for each row, column and size, so that moving a tile takes one small message.
PLACES_CSS = "".join(
    f".pz-{name}-{number} {{ --{name}: {number}; }}"
    for name in ("row", "col", "rows", "cols")
    for number in range(MAX_PLAY_SIDE + 1)
)


class Tray:
    """Shows a board, and calls `press(tile)` when a tile is clicked."""

    def __init__(self, ui: Controls, press: Callable[[int], object]) -> None:
        self._ui, self._press = ui, press
        self._tiles: list[Widget] = []  # tile 1 first
        self._tray = ui.box("tray")
        self.box = ui.box(
            "tray-space", ui.html("hidden", f"<style>{PLACES_CSS}</style>"), self._tray
        )

    def draw(self, board: Board, *, marks: dict[int, str], swapping: bool) -> None:
        """`marks` gives some tiles an extra look. Tab stops only at tiles that can be played."""
        spare = self._tiles[len(board.tiles) - 1 :]
        del self._tiles[len(board.tiles) - 1 :]
        for tile in range(len(self._tiles) + 1, len(board.tiles)):
            self._tiles.append(self._ui.button(str(tile), partial(self._press, tile)))

        for index, tile in enumerate(board.tiles):
            if tile != BLANK:
                row, col = divmod(index, board.cols)
                look = f"tile row-{row} col-{col} {marks.get(tile, '')}"
                self._tiles[tile - 1]._dom_classes = classes(look)
        movable = board.moves()
        for tile, button in enumerate(self._tiles, start=1):  # second, so the slide is sent first
            button.tabbable = swapping or tile in movable
        state = "solved" if board.is_solved else ""
        self._tray._dom_classes = classes(f"tray rows-{board.rows} cols-{board.cols} {state}")
        self._tray.children = self._tiles
        for button in spare:
            self._ui.discard(button)
