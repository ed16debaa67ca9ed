"""The board for the sliding puzzle."""

from collections.abc import Sequence

from puzzles.board import Board, as_board, parse_board
from puzzles.chance import new_seed
from puzzles.dealing import deal
from puzzles.inputs.errors import PuzzleError, as_list, quoted, whole_number
from puzzles.inputs.grids import MAX_PLAY_SIDE, checked_shape
from puzzles.language import tr
from puzzles.parity import is_solvable
from puzzles.widgets.parts import sliding_views as views
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.dealer import Dealer
from puzzles.widgets.parts.live_board import Note
from puzzles.widgets.parts.markup import tag
from puzzles.widgets.parts.sliding_game import SlidingGame
from puzzles.widgets.parts.tile_board import TileBoard

SLOWEST, FASTEST = 350, 30  # milliseconds between moves
WHOLE_REPLAY = 30_000  # a long solution is played faster, to come near this


class SlidingBoard(TileBoard):
    """Play the sliding puzzle. `.board` is the position now, and `.seed` is the seed that dealt it.

    >>> board = SlidingBoard(rows=3, cols=3)
    >>> board.slide(*solve(board.board).moves).is_solved
    True

    `task` says what to do, if that is not to put the tiles in order.
    `parity=True` opens the parity panel. "total" leaves out its verdict, and "inversions" also
    leaves out the rows below the blank.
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
        parity: views.Parity = False,
        rule: views.Rule | None = None,
        hints: bool = True,
        plain: bool = False,
        moves: Sequence[int] | None = None,
        task: str | None = None,
    ) -> None:
        if parity not in (True, False, "inversions", "total"):
            raise PuzzleError(
                'parity is {value}. Use True, False, "inversions" or "total".', value=quoted(parity)
            )
        seed = None if seed is None else whole_number(seed, "seed")
        if board is None:
            checked_shape(rows, cols, least=2, most=MAX_PLAY_SIDE)
            seed = new_seed() if seed is None else seed
        start = deal(rows=rows, cols=cols, seed=seed) if board is None else _playable(board)
        self._rule = None if rule is None else views.RulePanel(rule)
        self._moves = None if moves is None else as_list(moves, "moves")
        super().__init__(start)
        self._parity = parity
        self._given_task = None if task is None else str(task)
        self._pace = 0  # the milliseconds between moves, while a replay is running
        self._dealer = Dealer(self._ui, self._start, seed)
        self._hints = hints
        self._first_board = start
        self._counted: Board | None = None  # the position whose parity was last announced
        self._start(start, seed if board is None else None)
        self._build(plain=plain or moves is not None)
        if rule is not None:
            self._follow(self._use_rule, rule=rule)

    @property
    def is_as_it_began(self) -> bool:
        return self.board == self._first_board

    def __repr__(self) -> str:
        return f"<SlidingBoard: moves={self._game.moves}>\n{self.board}"

    def _build(self, *, plain: bool) -> None:
        ui = self._ui
        self._solve = ui.button(tr("Solve"), self._play_or_pause)
        replaying = [self._solve, ui.button(tr("Step"), self._step, "repeats")]
        helping = [ui.button(tr("Hint"), self._hint), *replaying] if self._hints else []
        buttons = ui.box(
            "buttons",
            self._undo,
            ui.button(tr("Restart"), self._restart),
            *([] if plain else [self._dealer.button, *helping]),
            *([] if self._moves is None else replaying),
        )
        self._showing = ui.switch(tr("Parity panel"), lambda _: None, on=bool(self._parity))
        self._figures, self._order = ui.html("read-out"), ui.html("panel")
        self._task, self._chart = ui.html("task"), ui.html("chart")
        self._verdicts = ui.html("read-out" if self._rule else "hidden")
        example = "1 2 3\n4 5 6\n8 7 0"
        box = ui.field(tr("Paste a board"), placeholder=example, rows=3)
        opener, drawer = ui.drawer(
            self._showing, self._dealer.form, ui.form(tr("Load"), self._load, box)
        )
        readings = self._verdicts, self._figures, self._chart
        side = ui.box("column side", self._task, self._status, *readings, buttons)
        parts = [ui.box("columns", self._tray.box, side), self._order]
        if not plain:
            side.children += (ui.box("row", self._swapping, opener),)
            parts.append(drawer)
        self._lay_out(tr("Sliding puzzle"), "sliding.css", parts, self._arrows)

    def _interrupt(self) -> None:
        super()._interrupt()
        self._stop_replay()

    def _restart(self) -> None:
        self._start(self._game.history[0], self.seed)

    def _use_rule(self, rule: views.Rule) -> None:
        self._rule = views.RulePanel(rule)
        self._restart()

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
        self._stop_replay()
        return super()._press(tile)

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
        self._hinted = tile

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

    def _announce(self, news: str) -> None:
        if not self._pace:  # a replay moves faster than anyone can listen
            super()._announce(news)

    def _draw(self) -> Note:
        self._draw_tiles("" if self.seed is None else tr("Seed: {seed}", seed=self.seed))
        task = self._task_now()
        self._task.value = tag("b", "", task)
        set_look(self._task, "hidden", not task)
        play = tr("Solve") if self._moves is None else tr("Replay")
        self._solve.description = tr("Pause") if self._pace else play
        for part in (self._figures, self._chart, self._order):
            set_look(part, "hidden", not self._showing.value)
        if self._showing.value:
            self._draw_parity()
        if self._rule:
            self._verdicts.value = self._rule.html(self.board)
        return self._note()

    def _draw_parity(self) -> None:
        self._figures.value = views.parity_figures(self.board, self._parity)
        self._chart.value = views.parity_chart(self._game, self._parity)
        self._order.value = views.reading_order(self._game)
        if self.board != self._counted:
            self._counted = self.board
            self._ui.tell(views.parity_in_words(self.board, self._parity))

    def _task_now(self) -> str:
        if self._given_task is not None:
            return self._given_task
        if self._moves is not None or self._game.history[0].is_solved:
            return ""
        return tr("Put the tiles in order, with the blank last.")

    def _note(self) -> Note:
        game = self._game
        if self._pace:
            return Note(tr("Solving. Moves to go: {count}.", count=len(game.plan)))
        if self._hinted:
            return Note(tr("Slide tile {tile}.", tile=self._hinted))
        if self._moves and game.previous is None:
            return Note(tr("Press Replay to watch the moves, or Step for one at a time."))
        if game.board.is_solved and game.previous and not self._lifted:
            text = tr("Solved, with swapping.") if game.swaps else tr("Solved! Moves: {count}.")
            return Note(text.format(count=game.moves), "good")
        return self._how_to_play()

    def _still(self) -> list[object]:
        return [self._task_now(), *super()._still()]


def _playable(board: Board) -> Board:
    board = as_board(board)
    checked_shape(board.rows, board.cols, least=2, most=MAX_PLAY_SIDE)
    return board
