"""A guessing board that has no rules of its own: a learner's functions do all the work."""

from typing import Any

from puzzles.errors import PuzzleError, is_whole, require_function
from puzzles.guard.calls import Function, call_guarded, name_of
from puzzles.guard.returned_values import plain, written
from puzzles.guessing.game import GuessingGame
from puzzles.guessing.reading.codes import code_text
from puzzles.guessing.score import Score
from puzzles.language import tr
from puzzles.widgets.parts import guessing_views as views
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.markup import tag
from puzzles.widgets.parts.still import squares

LENGTH = 3


class OwnGuessingBoard(LiveBoard):
    """Play lesson 7's game, bugs included.

    It calls `secret(3)`, `is_guess(text)` and `scoreboard(secret, guesses)`, which returns a row
    of (attempts, hits, nears, misses) for each guess. Three hits clear the game, right or wrong.
    """

    def __init__(self, secret: Function, is_guess: Function, scoreboard: Function) -> None:
        require_function(secret, "secret")
        require_function(is_guess, "is_guess")
        require_function(scoreboard, "scoreboard")
        super().__init__()
        self._new_secret, self._is_guess, self._scoreboard = secret, is_guess, scoreboard
        self._game: GuessingGame | None = None  # it only holds the secret and the scores
        self._guesses: list[str] = []
        self._attempts = 0
        self._build()
        self._act(self._start)

    def __repr__(self) -> str:
        return f"<OwnGuessingBoard: attempts={self._attempts}>"

    def _build(self) -> None:
        ui = self._ui
        self._secret, self._scores = ui.html("secret"), ui.html("scores")
        self._showing = ui.switch(tr("Show the secret"), lambda _: None)
        entry = ui.field(tr("Your guess"), look="entry clears", placeholder=tr("Your guess"))
        pad = ui.form(tr("Guess"), self._guess, entry, look="pad")
        record = ui.box("column wide record", self._status, self._scores)
        parts = [
            ui.box("columns", ui.box("column", self._secret, pad, self._showing), record),
            ui.box("row toolbar", ui.submit(tr("New game"), self._start)),
        ]
        self._lay_out(tr("Your own guessing game"), "guessing.css", parts, arrows={})

    def _start(self) -> GuessingGame:
        self._game, self._guesses, self._attempts = None, [], 0
        secret = call_guarded(self._new_secret, LENGTH)
        digits = plain(secret)
        if not (_are_whole(digits, LENGTH) and set(digits) <= set(range(10))):
            message = tr("{name} returned {value}. A secret is a list of three digits from 0 to 9.")
            raise PuzzleError(message.format(name=name_of(self._new_secret), value=written(secret)))
        self._game = GuessingGame(digits)
        return self._game

    def _guess(self, text: str) -> Note | None:
        game = self._game or self._start()  # with no secret, this says why again
        if self._is_cleared():
            return Note(tr("This game is over. Start a new game to guess again."))
        text = text.strip()
        if not call_guarded(self._is_guess, text):
            message = tr("{name} says that {text} is not a guess. Type three digits.")
            return Note(message.format(name=name_of(self._is_guess), text=written(text)))
        guesses = [*self._guesses, text]
        answer = call_guarded(self._scoreboard, list(game.secret), list(guesses))
        rows = plain(answer)
        one_each = isinstance(rows, tuple) and len(rows) == len(guesses)
        if not (one_each and all(_are_whole(row, 4) for row in rows)):
            message = tr(
                "{name} returned {value}. It should return a list, "
                "with a row of four whole numbers for each guess."
            )
            raise PuzzleError(message.format(name=name_of(self._scoreboard), value=written(answer)))
        self._guesses, self._attempts = guesses, rows[-1][0]
        # Each guess is kept as it was typed, since a faulty is_guess may let anything through.
        typed: list[Any] = guesses
        game.history = list(zip(typed, [Score(*row[1:]) for row in rows], strict=True))
        return None

    def _is_cleared(self) -> bool:
        return bool(self._game and self._guesses and self._game.history[-1][1].hits >= LENGTH)

    def _draw(self) -> Note:
        game, cleared = self._game, self._is_cleared()
        self._count(tr("Attempts: {count}", count=self._attempts))
        if game is None:
            self._secret.value = ""
            self._scores.value = tag("div", "no-scores", tr("No guesses yet"))
            return Note(tr("There is no secret yet. Press New game to see why."))
        self._secret.value = views.secret_slots(game, shown=cleared or self._showing.value)
        self._scores.value = views.score_list(game, marked=False)
        if cleared:
            secret = code_text(game.secret)
            return Note(tr("Cleared! The secret was {secret}.", secret=secret), "good")
        if self._guesses:
            guess, score = self._guesses[-1], game.history[-1][1]
            return Note(tr("Not yet. {guess} scores {score}.", guess=guess, score=score))
        return Note(tr("Your code runs this game. Type a guess and press Enter."))

    def _still(self) -> list[object]:
        return [squares("?" * LENGTH), tr("Attempts: {count}", count=self._attempts)]


def _are_whole(numbers: object, count: int) -> bool:
    return isinstance(numbers, tuple) and len(numbers) == count and all(map(is_whole, numbers))
