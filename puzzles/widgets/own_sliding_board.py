"""A sliding board that has no rules of its own: a learner's functions do all the work."""

from functools import partial

from puzzles.chance import new_seed
from puzzles.errors import PuzzleError, is_whole, require_function, whole_number
from puzzles.guard.calls import Function, call_guarded, name_of
from puzzles.guard.returned_values import plain, written
from puzzles.language import tr
from puzzles.sliding.game import OFFSETS
from puzzles.sliding.reading.validation import BLANK, MAX_PLAY_SIDE
from puzzles.widgets.parts.controls import Action
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.markup import classes
from puzzles.widgets.parts.still import squares
from puzzles.widgets.parts.tray import PLACES_CSS

CAP = 10_000  # draws in one deal


class OwnSlidingBoard(LiveBoard):
    """Play lesson 8's puzzle, bugs included. `.tiles` is the list of tiles now.

    It calls `press(tiles, position, cols)`, and if they are given, `is_solved(tiles)` and
    `deal(cols, difficulty, cap, seed)`. With no `deal`, the tiles start in order.
    """

    def __init__(
        self,
        press: Function,
        *,
        is_solved: Function | None = None,
        deal: Function | None = None,
        cols: int = 4,
        difficulty: int = 25,
    ) -> None:
        for name, function in {"press": press, "is_solved": is_solved, "deal": deal}.items():
            if function is not None:
                require_function(function, name)
        self._cols = whole_number(cols, "cols", least=2, most=MAX_PLAY_SIDE)
        self._difficulty = whole_number(difficulty, "difficulty")
        super().__init__()
        self._press, self._is_solved, self._deal = press, is_solved, deal
        self.tiles = self._first = [*range(1, self._cols**2), BLANK]
        self._moves, self._won = 0, False
        self._build()
        self._act(self._start)

    def __repr__(self) -> str:
        return f"<OwnSlidingBoard: moves={self._moves}, tiles={self.tiles}>"

    def _build(self) -> None:
        ui = self._ui
        self._buttons = [ui.button("", partial(self._click, n)) for n in range(len(self.tiles))]
        self._tray = ui.box("tray", *self._buttons)
        space = ui.box("tray-space", ui.html("hidden", f"<style>{PLACES_CSS}</style>"), self._tray)
        buttons = [ui.button(tr("Restart"), self._restart)]
        if self._deal:
            buttons.append(ui.button(tr("New deal"), self._start))
        side = ui.box("column side", self._status, ui.box("row", *buttons))
        arrows: dict[str, Action] = {way: partial(self._push, way) for way in OFFSETS}
        parts = [ui.box("columns", space, side)]
        self._lay_out(tr("Your own sliding puzzle"), "sliding.css", parts, arrows)

    def _start(self) -> None:
        if self._deal:
            arguments = self._cols, self._difficulty, CAP, new_seed()
            self._first = self._tiles_from(self._deal, *arguments)
        self._restart()

    def _restart(self) -> None:
        self._moves = 0
        self._change_to(self._first)

    def _places(self) -> list[int]:
        """Each button's place. A button follows its tile, yet a doubled tile can be shown too."""
        return sorted(range(len(self.tiles)), key=self.tiles.__getitem__)

    def _click(self, button: int) -> Note | None:
        return self._press_square(self._places()[button] + 1)

    def _push(self, direction: str) -> Note | None:
        if BLANK not in self.tiles:
            return Note(tr("The blank has gone. Press Restart."), "problem")
        down, across = OFFSETS[direction]
        row, col = divmod(self.tiles.index(BLANK), self._cols)
        if 0 <= row + down < self._cols and 0 <= col + across < self._cols:
            return self._press_square((row + down) * self._cols + col + across + 1)
        return None

    def _press_square(self, position: int) -> Note | None:
        pressed = self._tiles_from(self._press, list(self.tiles), position, self._cols)
        if pressed == self.tiles:
            message = tr("You pressed square {position}, and {name} moved nothing.")
            return Note(message.format(position=position, name=name_of(self._press)))
        self._moves += 1
        self._change_to(pressed)
        return None

    def _change_to(self, tiles: list[int]) -> None:
        self.tiles, self._won = tiles, False
        if self._is_solved:
            self._won = bool(call_guarded(self._is_solved, list(tiles)))

    def _tiles_from(self, function: Function, *arguments: object) -> list[int]:
        answer, count = call_guarded(function, *arguments), len(self.tiles)
        tiles = plain(answer)
        if isinstance(tiles, tuple) and len(tiles) == count and all(map(is_whole, tiles)):
            return list(tiles)
        message = tr("{name} returned {value}. This board needs a list of {count} whole numbers.")
        raise PuzzleError(
            message.format(name=name_of(function), value=written(answer), count=count)
        )

    def _draw(self) -> Note:
        for button, place in zip(self._buttons, self._places(), strict=True):
            tile, (row, col) = self.tiles[place], divmod(place, self._cols)
            button.description, button.tabbable = str(tile), True
            look = "hidden" if tile == BLANK else f"tile row-{row} col-{col}"
            button._dom_classes = classes(look)
        state = "solved" if self._won else ""
        self._tray._dom_classes = classes(f"tray rows-{self._cols} cols-{self._cols} {state}")
        self._count(tr("Moves: {count}", count=self._moves))
        if self._won:
            return Note(tr("Solved! Moves: {count}.", count=self._moves), "good")
        return Note(tr("Your code runs this puzzle. Click a tile, or use the arrow keys."))

    def _still(self) -> list[object]:
        starts = range(0, len(self.tiles), self._cols)
        return [squares(tile or None for tile in self.tiles[n : n + self._cols]) for n in starts]
