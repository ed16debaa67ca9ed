"""The tiles of a sliding board: what the page draws, and what a screen reader hears of a move."""

from collections import Counter
from collections.abc import Callable, Container, Mapping, Sequence
from typing import Any

import anywidget
from traitlets import Dict

from puzzles.inputs.grids import BLANK
from puzzles.language import tr
from puzzles.widgets.parts.controls import Controls, static_text
from puzzles.widgets.parts.markup import classes


class Squares(anywidget.AnyWidget):
    _esm = static_text("tray.js")
    position = Dict().tag(sync=True)


class Tray:
    """Shows tiles, and calls `press(index)` at a click."""

    def __init__(self, ui: Controls, press: Callable[[int], object]) -> None:
        self._ui, self._press = ui, press
        self._tiles: Sequence[int] = ()
        self._keys: list[str] = []
        self.box = ui.make(Squares, "tray-space")
        self.box.on_msg(self._receive)

    def _receive(self, _: object, message: dict[str, Any], __: object) -> None:
        # A click names its tile and not its square, because the page may be a move behind.
        if message.get("press") in self._keys:
            self._ui.act(self._press, self._keys.index(message["press"]))

    def draw(
        self,
        tiles: Sequence[int],
        cols: int,
        *,
        solved: bool,
        tabs: Container[int],
        looks: Mapping[int, str] = {},
    ) -> None:
        """Tab stops at the tiles in `tabs`. A look is "home", "hinted" or "lifted"."""
        descriptions = {"home": tr("on its home square"), "lifted": tr("lifted")}
        self._keys = _keys_for(tiles)
        squares = [
            {
                "key": key,
                "tile": tile,
                "classes": " ".join(classes(f"tile {looks.get(tile, '')}")),
                "description": descriptions.get(looks.get(tile, ""), ""),
                "isTabStop": tile in tabs,
            }
            for key, tile in zip(self._keys, tiles, strict=True)
        ]
        rows = len(tiles) // cols
        self.box.position = {
            "name": tr("Board of {rows} rows and {cols} columns", rows=rows, cols=cols),
            "classes": " ".join(classes("tray solved" if solved else "tray")),
            "rows": rows,
            "cols": cols,
            "blank": tr("blank"),
            "squares": [None if each["tile"] == BLANK else each for each in squares],
        }
        self._ui.tell(change_in_words(self._tiles, tiles, cols))
        self._tiles = tuple(tiles)


def _keys_for(tiles: Sequence[int]) -> list[str]:
    """A name for each tile. A learner's list may hold one twice."""
    seen, keys = Counter[int](), []
    for tile in tiles:
        seen[tile] += 1
        keys.append(f"{tile}#{seen[tile]}")
    return keys


def change_in_words(before: Sequence[int], after: Sequence[int], cols: int) -> str:
    """One move, or else the whole of the new position.

    >>> print(change_in_words([1, 2, 3, 0], [1, 0, 3, 2], 2))
    Tile 2 moved to row 2, column 2. The blank is in row 1, column 2.
    """
    if sorted(before) != sorted(after):
        return position_in_words(after, cols)
    changed = [index for index, tile in enumerate(after) if tile != before[index]]
    if not changed:
        return ""
    if len(changed) > 2:
        return position_in_words(after, cols)
    sentences = []
    for index in sorted(changed, key=lambda index: after[index] == BLANK):
        text = tr("Tile {tile} moved to row {row}, column {col}.")
        if after[index] == BLANK:
            text = tr("The blank is in row {row}, column {col}.")
        row, col = divmod(index, cols)
        sentences.append(text.format(tile=after[index], row=row + 1, col=col + 1))
    return " ".join(sentences)


def position_in_words(tiles: Sequence[int], cols: int) -> str:
    names = [tr("blank") if tile == BLANK else str(tile) for tile in tiles]
    rows = (", ".join(names[start : start + cols]) for start in range(0, len(names), cols))
    return " ".join(tr("Row {row}: {tiles}.", row=n, tiles=row) for n, row in enumerate(rows, 1))
