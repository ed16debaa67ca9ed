"""The board for the sliding puzzle."""

from collections.abc import Sequence
from functools import partial
from itertools import count
from typing import Any, Literal

from puzzles.board import Board, as_board, parse_board
from puzzles.chance import new_seed
from puzzles.dealing import deal, scramble
from puzzles.inputs.errors import PuzzleError, as_list, quoted, whole_number
from puzzles.inputs.grids import MAX_DIFFICULTY, MAX_PLAY_SIDE, checked_shape
from puzzles.inputs.typed_text import read_number
from puzzles.language import tr
from puzzles.parity import is_solvable
from puzzles.widgets.parts import sliding_views as views
from puzzles.widgets.parts.controls import Action, Controls, set_look
from puzzles.widgets.parts.live_board import LiveBoard, Note, squares
from puzzles.widgets.parts.sliding_game import OFFSETS, SlidingGame, place_going

USUAL_DIFFICULTY = 20

SLOWEST, FASTEST = 350, 30  # milliseconds between moves
WHOLE_REPLAY = 30_000  # a long solution is played faster, to come near this


class SlidingBoard(LiveBoard):
    """Play the sliding puzzle. `.board` is the position now, and `.seed` is the seed that dealt it.

    `parity=True` opens the parity panel, and `parity="inversions"` leaves out its verdict.
    `rule(tiles, cols)` is a learner's test of whether a board can be solved.
    `hints=False` leaves out Hint, Solve and Step, which would give the parity rule away.
    `plain=True` leaves only Undo and Restart. `moves` makes a plain board that replays those tiles.
    """

    def __init__(
        self,
        board: Board | None = None,
        *,
        rows: int = 4,
        cols: int = 4,
        seed: int | None = None,
        parity: bool | Literal["inversions"] = False,
        rule: views.Rule | None = None,
        hints: bool = True,
        plain: bool = False,
        moves: Sequence[int] | None = None,
    ) -> None:
        if parity not in (True, False, "inversions"):
            raise PuzzleError(
                'parity is {value}. Use True, False or "inversions".', value=quoted(parity)
            )
        seed = None if seed is None else whole_number(seed, "seed")
        if board is None:
            checked_shape(rows, cols, least=2, most=MAX_PLAY_SIDE)
            seed = new_seed() if seed is None else seed
        start = deal(rows=rows, cols=cols, seed=seed) if board is None else _playable(board)
        self._rule = None if rule is None else views.RulePanel(rule)
        self._moves = None if moves is None else as_list(moves, "moves")
        super().__init__()
        self._whole_rule = parity != "inversions"
        self._marks: dict[str, int] = {}  # the tile that is "hinted" or "lifted"
        self._pace = 0  # the milliseconds between moves, while a replay is running
        self._dealer = Dealer(self._ui, self._start, seed)
        self._hints = hints
        self._first_board = start
        self._start(start, seed if board is None else None)
        self._build(bool(parity), plain=plain or moves is not None)

    @property
    def board(self) -> Board:
        return self._game.board

    @property
    def is_as_it_began(self) -> bool:
        return self.board == self._first_board

    def __repr__(self) -> str:
        return f"<SlidingBoard: moves={self._game.moves}>\n{self.board}"

    def _build(self, parity: bool, *, plain: bool) -> None:
        ui = self._ui
        self._tray = views.Tray(ui, lambda place: self._press(self.board.tiles[place]))
        self._undo = ui.button(tr("Undo"), self._take_back, "repeats")
        self._solve = ui.button(tr("Solve"), self._play_or_pause)
        replaying = [self._solve, ui.button(tr("Step"), self._step, "repeats")]
        helping = [ui.button(tr("Hint"), self._hint), *replaying] if self._hints else []
        buttons = ui.box(
            "buttons",
            self._undo,
            ui.button(tr("Restart"), lambda: self._start(self._game.history[0], self.seed)),
            *([] if plain else [self._dealer.button, *helping]),
            *([] if self._moves is None else replaying),
        )
        self._swapping = ui.switch(tr("Swap mode"), lambda _: self._interrupt())
        self._showing = ui.switch(tr("Parity panel"), lambda _: None, on=parity)
        self._figures, self._order = ui.html("read-out"), ui.html("panel")
        self._verdicts = ui.html("read-out" if self._rule else "hidden")
        example = "1 2 3\n4 5 6\n8 7 0"
        box = ui.field(tr("Paste a board"), placeholder=example, rows=3)
        opener, drawer = ui.drawer(
            self._showing, self._dealer.form, ui.form(tr("Load"), self._load, box)
        )
        side = ui.box("column side", self._status, self._verdicts, self._figures, buttons)
        parts = [ui.box("columns", self._tray.box, side), self._order]
        if not plain:
            side.children += (ui.box("row", self._swapping, opener),)
            parts.append(drawer)
        arrows: dict[str, Action] = {way: partial(self._push, way) for way in OFFSETS}
        self._lay_out(tr("Sliding puzzle"), "sliding.css", parts, arrows)

    def _interrupt(self) -> None:
        """The player has taken over: stop the replay, and clear the hint or the lifted tile."""
        self._stop_replay()
        self._marks = {}

    def _start(self, board: Board, seed: int | None) -> None:
        self._interrupt()
        self._game, self.seed = SlidingGame(board, self._moves or ()), seed
        if self._rule:
            self._rule.reset()
        self._dealer.show(board)

    def _load(self, text: str) -> Note:
        try:
            board = parse_board(text, **self._dealer.shape)
        except PuzzleError:  # the menus only shape a flat list that fits them
            board = parse_board(text)
        self._start(_playable(board), None)
        if is_solvable(self.board):
            return Note(tr("The board is loaded. It can be solved."), "good")
        if self._hints:
            return Note(views.why_unsolvable(self.board), "problem")
        return Note(tr("The board is loaded. It cannot be solved."), "problem")

    def _press(self, tile: int) -> Note | None:
        if self._swapping.value:
            self._lift(tile)
        elif tile in self.board.moves():
            self._slide(tile)
        else:
            self._stop_replay()
            return Note(tr("Tile {tile} is not next to the blank, so it cannot slide.", tile=tile))
        return None

    def _push(self, direction: str) -> None:
        place = place_going(direction, self.board.tiles, self.board.cols)
        if place is not None:
            self._slide(self.board.tiles[place])

    def _slide(self, tile: int) -> None:
        self._interrupt()
        self._game.slide(tile)

    def _lift(self, tile: int) -> None:
        lifted = self._marks.get("lifted")
        self._interrupt()
        if lifted is None:
            self._marks = {"lifted": tile}
        elif lifted != tile:
            self._game.swap(lifted, tile)

    def _take_back(self) -> None:
        self._interrupt()
        self._game.undo()

    def _next_tile(self) -> int:
        self._interrupt()
        if self._moves is not None:
            if not self._game.plan:  # the solver must not pass its moves off as the given ones
                raise PuzzleError("There are no moves to replay from here. Undo or restart.")
        elif not is_solvable(self.board):
            raise PuzzleError(views.why_unsolvable(self.board))
        if not self._game.plan:
            self._say(Note(tr("Looking for a solution...")))
        return self._game.hint()

    def _hint(self) -> None:
        tile = self._next_tile()
        self._swapping.value = False  # so that a click on the tile slides it
        self._marks = {"hinted": tile}

    def _step(self) -> Note | None:
        self._game.slide(self._next_tile())
        return self._paused() if self._game.plan else None

    def _play_or_pause(self) -> Note | None:
        if self._pace:
            self._stop_replay()
            return self._paused()
        self._next_tile()
        self._pace = max(FASTEST, min(SLOWEST, WHOLE_REPLAY // len(self._game.plan)))
        # A timer in the kernel would run ahead of a slow browser, and Pause would come too late.
        self._ui.call_later(self._pace, self._follow_plan)
        return None

    def _follow_plan(self) -> None:
        pace, self._pace = self._pace, 0  # it stays stopped if this slide fails, or is the last
        self._game.slide(self._game.hint())
        if self._game.plan:
            self._pace = pace
            self._ui.call_later(pace, self._follow_plan)

    def _stop_replay(self) -> None:
        self._pace = 0
        self._ui.cancel_call()

    def _paused(self) -> Note:
        return Note(tr("Paused. Moves to go: {count}.", count=len(self._game.plan)))

    def _draw(self) -> Note:
        game, board = self._game, self.board
        tabs = board.tiles if self._swapping.value else board.moves()
        self._tray.draw(board.tiles, board.cols, solved=board.is_solved, tabs=tabs, **self._marks)
        self._count(
            tr("Moves: {count}", count=game.moves),
            tr("Swaps: {count}", count=game.swaps) if game.swaps else "",
            "" if self.seed is None else tr("Seed: {seed}", seed=self.seed),
        )
        play = tr("Solve") if self._moves is None else tr("Replay")
        self._solve.description = tr("Pause") if self._pace else play
        set_look(self._undo, "idle", game.previous is None)
        for part in (self._figures, self._order):
            set_look(part, "hidden", not self._showing.value)
        if self._showing.value:
            self._figures.value = views.parity_figures(board, whole_rule=self._whole_rule)
            self._order.value = views.reading_order(game)
        if self._rule:
            self._verdicts.value = self._rule.html(game.board)
        return self._note()

    def _note(self) -> Note:
        game = self._game
        if self._pace:
            return Note(tr("Solving. Moves to go: {count}.", count=len(game.plan)))
        if tile := self._marks.get("hinted"):
            return Note(tr("Slide tile {tile}.", tile=tile))
        if tile := self._marks.get("lifted"):
            return Note(tr("Tile {tile} is lifted. Choose the tile to swap it with.", tile=tile))
        if self._moves and game.previous is None:
            return Note(tr("Press Replay to watch the moves, or Step for one at a time."))
        if game.board.is_solved and game.previous:
            text = tr("Solved, with swapping.") if game.swaps else tr("Solved! Moves: {count}.")
            return Note(text.format(count=game.moves), "good")
        if self._swapping.value:
            return Note(tr("Choose two tiles to swap. The arrow keys still slide."))
        if game.board.is_solved:
            return Note(tr("The tiles are in order. Click one next to the blank to slide it."))
        return Note(
            tr("Put the tiles in order, with the blank last. Click a tile, or use the arrow keys.")
        )

    def _still(self) -> list[object]:
        return [squares(tile or None for tile in row) for row in self.board.grid]


def _playable(board: Board) -> Board:
    board = as_board(board)
    checked_shape(board.rows, board.cols, least=2, most=MAX_PLAY_SIDE)
    return board


class Dealer:
    """Choices for a deal, and a New deal button. Both deal, and call `start(board, seed)`."""

    def __init__(self, ui: Controls, start: Action, seed: int | None) -> None:
        self._start, self._last_seed = start, seed
        sides = range(2, MAX_PLAY_SIDE + 1)
        methods = [(tr("shuffle, then mend the parity"), False), (tr("slide from solved"), True)]
        self._rows = ui.choice(tr("Rows"), sides, 2, lambda _: None)
        self._cols = ui.choice(tr("Columns"), sides, 2, lambda _: None)
        difficulty = ui.field(tr("Difficulty"), USUAL_DIFFICULTY, "short hidden")
        self._slides = ui.choice(
            tr("Method"), methods, False, lambda slides: set_look(difficulty, "hidden", not slides)
        )
        typed = [difficulty, ui.field(tr("Seed"), look="short once")]
        self.form = ui.form(tr("Deal"), self._deal, self._rows, self._cols, self._slides, *typed)
        self.button = ui.submit(tr("New deal"), self._deal, *typed)

    @property
    def shape(self) -> dict[str, Any]:
        return {"rows": self._rows.value, "cols": self._cols.value}

    def show(self, board: Board) -> None:
        """Make the form show the size of the board in play."""
        self._rows.value, self._cols.value = board.rows, board.cols

    def _deal(self, difficulty: str, typed_seed: str) -> None:
        """With no seed, take the next one, so that a class that started together stays together."""
        next_seed = new_seed() if self._last_seed is None else self._last_seed + 1
        for seed in count(read_number(typed_seed, tr("Seed")) if typed_seed.strip() else next_seed):
            if self._slides.value:
                slides = read_number(difficulty, tr("Difficulty"))
                whole_number(slides, tr("Difficulty"), least=1, most=MAX_DIFFICULTY)
                board = scramble(slides, seed=seed, **self.shape)
            else:
                board = deal(seed=seed, **self.shape)
            if not board.is_solved:  # slides can lead back to solved: then take the next seed
                break
        self._last_seed = seed
        self._start(board, seed)
