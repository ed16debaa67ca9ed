"""What the sliding board and the island map share: tiles that can be slid, and swapped."""

from functools import partial

from puzzles.board import Board
from puzzles.language import tr
from puzzles.widgets.parts.controls import Action, set_look
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.sliding_game import OFFSETS, SlidingGame, place_going
from puzzles.widgets.parts.still import squares
from puzzles.widgets.parts.tray import Tray


class TileBoard(LiveBoard):
    def __init__(self, start: Board) -> None:
        super().__init__()
        ui = self._ui
        self._game = SlidingGame(start)
        self._hinted = self._lifted = 0  # the tile that is marked in that way, if any
        self._tray = Tray(ui, lambda index: self._press(self.board.tiles[index]))
        self._undo = ui.button(tr("Undo"), self._take_back, "repeats")
        self._swapping = ui.switch(tr("Swap mode"), lambda _: self._interrupt())
        self._arrows: dict[str, Action] = {way: partial(self._push, way) for way in OFFSETS}

    @property
    def board(self) -> Board:
        """The position now."""
        return self._game.board

    def slide(self, *tiles: int) -> Board:
        """Slide these tiles on the screen, one by one, and return the new position."""
        for tile in tiles:
            with self._from_code():
                self._slide(tile)
        return self.board

    def _interrupt(self) -> None:
        """The player has done something new, so clear the hint or the lifted tile."""
        self._hinted = self._lifted = 0

    def _press(self, tile: int) -> Note | None:
        if self._swapping.value:
            self._lift(tile)
        elif tile in self.board.moves():
            self._slide(tile)
        else:
            return Note(tr("Tile {tile} is not next to the blank, so it cannot slide.", tile=tile))
        return None

    def _push(self, direction: str) -> None:
        index = place_going(direction, self.board.tiles, self.board.cols)
        if index is None:
            self._ui.tell(tr("No tile can slide that way."))
        else:
            self._slide(self.board.tiles[index])

    def _slide(self, tile: int) -> None:
        self._interrupt()
        self._game.slide(tile)

    def _lift(self, tile: int) -> None:
        lifted = self._lifted
        self._interrupt()
        if not lifted:
            self._lifted = tile
        elif lifted != tile:
            self._game.swap(lifted, tile)

    def _take_back(self) -> None:
        self._interrupt()
        self._game.undo()

    def _draw_tiles(self, *more_counts: str) -> None:
        game, board = self._game, self.board
        looks = {tile: "home" for square, tile in enumerate(board.tiles, 1) if tile == square}
        looks |= {self._hinted: "hinted", self._lifted: "lifted"}
        tabs = board.tiles if self._swapping.value else board.moves()
        self._tray.draw(board.tiles, board.cols, solved=board.is_solved, tabs=tabs, looks=looks)
        set_look(self._undo, "idle", game.previous is None)
        swaps = tr("Swaps: {count}", count=game.swaps) if game.swaps else ""
        self._count(tr("Moves: {count}", count=game.moves), swaps, *more_counts)

    def _how_to_play(self) -> Note:
        if self._lifted:
            text = tr("Tile {tile} is lifted. Choose the tile to swap it with.", tile=self._lifted)
            return Note(text)
        if self._swapping.value:
            return Note(tr("Choose two tiles to swap. The arrow keys still slide."))
        return Note(tr("Click a tile next to the blank, or use the arrow keys."))

    def _still(self) -> list[object]:
        return [squares(tile or None for tile in row) for row in self.board.grid]
