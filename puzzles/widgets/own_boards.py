"""The projects' boards. They have no rules of their own: a learner's functions do all the work."""

from functools import partial

from puzzles.chance import new_seed
from puzzles.guard.calls import call_guarded, name_of
from puzzles.guard.problems import LearnerError
from puzzles.guard.returned_values import plain, written
from puzzles.guard.source import Function
from puzzles.inputs.codes import MAX_LENGTH, Digits, code_text
from puzzles.inputs.errors import PuzzleError, is_whole, require_function, whole_number
from puzzles.inputs.grids import BLANK, MAX_PLAY_SIDE
from puzzles.judging import Score
from puzzles.language import tr
from puzzles.widgets.parts import guessing_views as views
from puzzles.widgets.parts.controls import Action
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.sliding_game import OFFSETS, place_going
from puzzles.widgets.parts.still import squares
from puzzles.widgets.parts.tray import Tray

CAP = 10_000  # draws in one deal


class OwnGuessingBoard(LiveBoard):
    """Play lesson 7's game, bugs included.

    >>> def scoreboard(secret, guesses):
    ...     return [(n + 1, *judge(secret, parse_code(text))) for n, text in enumerate(guesses)]
    >>> OwnGuessingBoard(lambda length: [3, 0, 3], str.isdecimal, scoreboard).guess("113")
    ○1 △0 ×2

    It calls `secret(length)`, `is_guess(text)` and `scoreboard(secret, guesses)`, which returns a
    row of (attempts, hits, nears, misses) for each guess. `length` hits clear it, right or wrong.
    """

    def __init__(
        self, secret: Function, is_guess: Function, scoreboard: Function, *, length: int = 3
    ) -> None:
        require_function(secret, "secret")
        require_function(is_guess, "is_guess")
        require_function(scoreboard, "scoreboard")
        self._length = whole_number(length, "length", least=1, most=MAX_LENGTH)
        super().__init__()
        self._secret: Digits = ()
        self._history: list[tuple[str, Score]] = []  # as typed: is_guess may let anything through
        self._attempts = 0
        ui = self._ui
        self._slots, self._scores = ui.html("secret"), ui.html("scores")
        self._showing = ui.switch(tr("Show the secret"), lambda _: None)
        entry = ui.field(tr("Your guess"), look="entry", placeholder=tr("Your guess"))
        pad = ui.form(tr("Guess"), self._guess, entry, look="pad")
        record = ui.box("column wide record", self._status, self._scores)
        parts = [
            ui.box("columns", ui.box("column", self._slots, pad, self._showing), record),
            ui.box("row toolbar", ui.submit(tr("New game"), self._start)),
        ]
        self._lay_out(tr("Your own guessing game"), "guessing.css", parts, arrows={})
        self._act(self._use, secret, is_guess, scoreboard)
        self._follow(self._use, secret=secret, is_guess=is_guess, scoreboard=scoreboard)

    def __repr__(self) -> str:
        return f"<OwnGuessingBoard: attempts={self._attempts}>"

    def guess(self, code: str | int) -> Score:
        """Make a guess on the screen, and return the score that the scoreboard gave it."""
        text = f"{code:0{self._length}}" if is_whole(code) else str(code)
        with self._from_code():
            if refusal := self._guess(text):
                raise LearnerError(refusal.text)
        return self._history[-1][1]

    def _use(self, secret: Function, is_guess: Function, scoreboard: Function) -> None:
        self._new_secret, self._is_guess, self._scoreboard = secret, is_guess, scoreboard
        self._start()

    def _start(self) -> None:
        self._secret, self._history, self._attempts = (), [], 0
        secret = call_guarded(self._new_secret, self._length)
        digits = plain(secret)
        if not (_are_whole(digits, self._length) and set(digits) <= set(range(10))):
            message = tr("{name} returned {value}. A secret is a list of {length} digits, 0 to 9.")
            raise _refusal(message, self._new_secret, secret, length=self._length)
        self._secret = tuple(map(int, digits))

    def _guess(self, text: str) -> Note | None:
        if not self._secret:
            self._start()  # which says why again
        if self._is_cleared():
            return Note(tr("This game is over. Start a new game to guess again."))
        text = text.strip()
        if not call_guarded(self._is_guess, text):
            message = tr("{name} says that {text} is not a guess. Type {length} digits.")
            name = name_of(self._is_guess)
            return Note(message.format(name=name, text=written(text), length=self._length))
        guesses = [*(guess for guess, _ in self._history), text]
        answer = call_guarded(self._scoreboard, list(self._secret), list(guesses))
        rows = plain(answer)
        one_each = isinstance(rows, tuple) and len(rows) == len(guesses)
        if not (one_each and all(_are_whole(row, 4) for row in rows)):
            message = tr(
                "{name} returned {value}. It should return a list, "
                "with a row of four whole numbers for each guess."
            )
            raise _refusal(message, self._scoreboard, answer)
        self._history = [(guess, Score(*row[1:])) for guess, row in zip(guesses, rows, strict=True)]
        self._attempts = rows[-1][0]
        self._ui.tell(tr("Attempts: {count}", count=self._attempts) + ".")
        return None

    def _is_cleared(self) -> bool:
        return bool(self._history) and self._history[-1][1].hits >= self._length

    def _draw(self) -> Note:
        cleared, secret = self._is_cleared(), code_text(self._secret)
        self._count(tr("Attempts: {count}", count=self._attempts))
        self._slots.value = views.secret_slots(secret, shown=cleared or self._showing.value)
        self._scores.value = views.score_list(self._history)
        if not secret:
            return Note(tr("There is no secret yet. Press New game to see why."))
        if cleared:
            return Note(tr("Cleared! The secret was {secret}.", secret=secret), "good")
        if self._history:
            guess, score = self._history[-1]
            return Note(tr("Not yet. {guess} scores {score}.", guess=guess, score=score))
        return Note(tr("Your functions run this game. Type a guess and press Enter."))

    def _still(self) -> list[object]:
        return [squares("?" * self._length), tr("Attempts: {count}", count=self._attempts)]


def _are_whole(numbers: object, count: int) -> bool:
    return isinstance(numbers, tuple) and len(numbers) == count and all(map(is_whole, numbers))


def _refusal(message: str, function: Function, answer: object, **values: object) -> PuzzleError:
    return PuzzleError(message, name=name_of(function), value=written(answer), **values)


class OwnSlidingBoard(LiveBoard):
    """Play lesson 8's puzzle, bugs included. `.tiles` is the list of tiles now.

    >>> def press(tiles, position, cols):
    ...     return Board.from_tiles(tiles, cols).press(position).tiles
    >>> OwnSlidingBoard(press, cols=2).slide(3)
    [1, 2, 0, 3]

    It calls `press(tiles, position, cols)`, and if they are given, `is_solved(tiles)` and
    `deal(cols, difficulty, cap, seed)`. With no `deal`, the tiles start in order. `seed` is the
    seed of the first deal.
    """

    def __init__(
        self,
        press: Function,
        *,
        is_solved: Function | None = None,
        deal: Function | None = None,
        cols: int = 4,
        difficulty: int = 25,
        seed: int | None = None,
    ) -> None:
        for name, function in {"press": press, "is_solved": is_solved, "deal": deal}.items():
            if function is not None:
                require_function(function, name)
        self._cols = whole_number(cols, "cols", least=2, most=MAX_PLAY_SIDE)
        self._difficulty = whole_number(difficulty, "difficulty")
        self._seed = new_seed() if seed is None else whole_number(seed, "seed")
        super().__init__()
        self._press, self._is_solved, self._deal = press, is_solved, deal
        self.tiles = self._first = [*range(1, self._cols**2), BLANK]
        self._moves, self._won = 0, False
        self._build()
        self._act(self._start)
        self._follow(self._use, press=press, is_solved=is_solved, deal=deal)

    def __repr__(self) -> str:
        return f"<OwnSlidingBoard: moves={self._moves}, tiles={self.tiles}>"

    def slide(self, *tiles: int) -> list[int]:
        """Press the square of each of these tiles on the screen, and return the new list."""
        for tile in tiles:
            if not is_whole(tile) or tile not in self.tiles:
                raise PuzzleError(
                    "{tile} is not one of the tiles on this board.", tile=written(tile)
                )
            with self._from_code():
                self._press_square(self.tiles.index(tile) + 1)
        return list(self.tiles)

    def _build(self) -> None:
        ui = self._ui
        self._tray = Tray(ui, lambda place: self._press_square(place + 1))
        buttons = [ui.button(tr("Restart"), self._restart)]
        if self._deal:
            buttons.append(ui.button(tr("New deal"), self._deal_again))
        side = ui.box("column side", self._status, ui.box("row", *buttons))
        arrows: dict[str, Action] = {way: partial(self._push, way) for way in OFFSETS}
        parts = [ui.box("columns", self._tray.box, side)]
        self._lay_out(tr("Your own sliding puzzle"), "sliding.css", parts, arrows)

    def _use(
        self, press: Function, is_solved: Function | None = None, deal: Function | None = None
    ) -> None:
        self._press, self._is_solved, self._deal = press, is_solved, deal
        self._start()

    def _deal_again(self) -> None:
        self._seed = new_seed()
        self._start()

    def _start(self) -> None:
        if self._deal:
            arguments = self._cols, self._difficulty, CAP, self._seed
            self._first = self._tiles_from(self._deal, *arguments)
        self._restart()

    def _restart(self) -> None:
        self._moves = 0
        self._change_to(self._first)

    def _push(self, direction: str) -> Note | None:
        if BLANK not in self.tiles:
            return Note(tr("The blank has gone. Press Restart."), "problem")
        place = place_going(direction, self.tiles, self._cols)
        return None if place is None else self._press_square(place + 1)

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
        if _are_whole(tiles, count):
            return list(tiles)
        message = tr("{name} returned {value}. This board needs a list of {count} whole numbers.")
        raise _refusal(message, function, answer, count=count)

    def _draw(self) -> Note:
        self._tray.draw(self.tiles, self._cols, solved=self._won, tabs=self.tiles)
        self._count(tr("Moves: {count}", count=self._moves))
        if self._won:
            return Note(tr("Solved! Moves: {count}.", count=self._moves), "good")
        return Note(tr("Your functions run this puzzle. Click a tile, or use the arrow keys."))

    def _still(self) -> list[object]:
        starts = range(0, len(self.tiles), self._cols)
        return [squares(tile or None for tile in self.tiles[n : n + self._cols]) for n in starts]
