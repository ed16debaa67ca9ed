"""The board for guessing a secret code."""

from functools import partial
from string import ascii_lowercase

from ipywidgets import Widget

from puzzles.chance import new_seed
from puzzles.guard.calls import call_guarded, name_of
from puzzles.guard.problems import LearnerError
from puzzles.guessing import GuessingGame
from puzzles.inputs.codes import MAX_LENGTH, Code, code_text, is_word, read_secret, size_text
from puzzles.inputs.errors import PuzzleError, require_function
from puzzles.inputs.typed_text import read_number
from puzzles.judging import Judge, Score, as_score, judge
from puzzles.language import tr
from puzzles.solvers.strategies import next_guess
from puzzles.widgets.parts import guessing_views as views
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.guessing_views import is_built_in, judge_options, reworded
from puzzles.widgets.parts.live_board import LiveBoard, Note, note_for
from puzzles.widgets.parts.still import squares


class GuessingBoard(LiveBoard):
    """Play the guessing game. The options are GuessingGame's, and `.game` is the game in play.

    >>> board = GuessingBoard("303")
    >>> board.guess(113)
    ○1 △0 ×2

    `judge` may be a learner's function. `helper=True` shows how many secrets remain.
    `plain=True` leaves out Options and the seed.
    """

    def __init__(
        self,
        secret: Code | None = None,
        *,
        length: int | None = None,
        base: int = 10,
        judge: Judge = judge,
        seed: int | None = None,
        max_attempts: int | None = None,
        helper: bool = False,
        plain: bool = False,
    ) -> None:
        require_function(judge, "judge")  # its other faults are shown on the board
        self.game = GuessingGame(
            secret, length=length, base=base, seed=seed, max_attempts=max_attempts
        )
        super().__init__()
        self._of_words = is_word(self.game.secret)
        self._known_fault: PuzzleError | None = None
        self._judge, self.game.judge = judge, self._made_safe(judge)
        self._drawn = secret is None  # did the seed choose the secret?
        self._last_seed = self.game.seed
        self._is_plain = bool(plain) and not self._of_words  # a new word is set under Options
        self._build(bool(helper))
        self._act(self._try_judge)
        self._after_each_cell(self._follow_game)
        self._follow(self._use_judge, judge=judge)

    @property
    def seed(self) -> int | None:
        """The seed of the game in play."""
        return self.game.seed

    def __repr__(self) -> str:
        game = self.game
        scores = "".join(f", {score}" for _, score in game.history)  # a guess may be the secret
        return f"<GuessingBoard: {size_text(game.secret)}, attempts={game.attempts}{scores}>"

    def guess(self, code: Code | int) -> Score:
        """Make a guess on the screen, and return its score."""
        with self._from_code():
            return self.game.guess(code)

    def _build(self, helper: bool) -> None:
        ui, about = self._ui, partial(reworded, code=self.game.secret)
        self._secret, self._scores = ui.html("secret"), ui.html("scores")
        label = about(tr("Your guess"))
        self._entry = ui.field(label, look="entry", placeholder=label)
        keys = self._entry, *self._keys()
        pad = ui.form(tr("Guess"), self._guess, *keys, look="pad")
        self._remaining = ui.html("remaining")
        suggest = ui.button(tr("Suggest a guess"), self._suggest)
        self._help = ui.box("help", self._remaining, suggest)
        self._give_up = ui.button(tr("Give up"), lambda: self.game.give_up())
        self._menu = ui.choice(tr("Judge"), judge_options(self._judge), self._judge, self._rejudge)
        self._helping = ui.switch(tr("Show secrets that remain"), lambda _: None, on=helper)
        self._showing = ui.switch(about(tr("Show the secret")), lambda _: None)
        seed_box = ui.field(tr("Seed"), look="once")
        self._own = ui.field(about(tr("Your own secret")), look="masked")
        setting = ui.form(about(tr("Set secret")), self._start_with_secret, self._own)
        seeding = ui.form(tr("Use seed"), self._start_with_typed_seed, seed_box)
        self._opener, drawer = ui.drawer(
            ui.box("row", self._menu, self._helping, self._showing),
            ui.box("row", setting, seeding),
        )
        set_look(self._opener, "hidden", self._is_plain)
        set_look(self, "letters", self._of_words)
        for needs_dictionary in suggest, self._helping, seeding:
            set_look(needs_dictionary, "hidden", self._of_words)
        new_game = ui.submit(tr("New game"), self._start_next, seed_box)
        record = ui.box("column wide record", self._status, self._scores, self._help)
        parts = [
            ui.box("columns", ui.box("column", self._secret, pad), record),
            ui.html("legend", views.legend(self.game.secret)),
            ui.box("row toolbar", new_game, self._give_up, self._opener),
            drawer,
        ]
        self._lay_out(tr("Guess the secret"), "guessing.css", parts, arrows={})

    def _keys(self) -> list[Widget]:
        """The keypad. Tab skips it, since a keyboard has these keys of its own."""

        def press(digit: str) -> None:  # keys.js does this in the browser, once it has loaded
            self._entry.value = self._entry.value + digit if digit else self._entry.value[:-1]

        key = partial(self._ui.button, tabbable=False)
        labels = ascii_lowercase if self._of_words else map(str, range(self.game.base))
        first, *others = (key(label, partial(press, label), "key repeats") for label in labels)
        erase = key("⌫", partial(press, ""), "key repeats erase", tooltip=tr("Delete"))
        return [first, *others, erase] if self._of_words else [*others, erase, first]

    def _guess(self, text: str) -> Note:
        self.game.guess(text)
        return views.game_note(self.game)  # so it is announced even if the last guess was the same

    def _use_judge(self, judge: Judge) -> Note | None:
        """Start the same game again, so that the same guesses can be tried."""
        self.game.history, self.game.gave_up = [], False
        self._menu.options = judge_options(judge)
        self._menu.value = judge
        return self._try_judge()

    def _follow_game(self) -> None:
        """Show what a cell has done to `.game`."""
        if self._progress() != self._shown:
            self._act(lambda: None)

    def _progress(self) -> object:
        return self.game, self.game.attempts, self.game.over

    def _is_hidden(self) -> bool:
        return not (self.game.over or self._showing.value)

    def _made_safe(self, chosen: Judge) -> Judge:
        return chosen if is_built_in(chosen) else partial(self._guarded, chosen)

    def _try_judge(self) -> Note | None:
        """Find a fault now, not at the first guess. No secret goes in, so it can all be shown."""
        sample = "a" * self.game.length if self._of_words else (0,) * self.game.length
        try:
            if not is_built_in(self._judge):
                as_score(call_guarded(self._judge, sample, sample))
                self._known_fault = None
        except PuzzleError as error:
            self._known_fault = error
            return note_for(error)
        return None

    def _guarded(self, learners: Judge, secret: Code, guess: Code) -> Score:
        """A Score or a PuzzleError, whatever the judge does. Neither gives a hidden secret away."""
        try:
            score = as_score(call_guarded(learners, secret, guess))
        except PuzzleError as error:
            if not self._is_hidden():
                raise
            why = error.runaway if isinstance(error, LearnerError) else ""
            raise self._known_fault or _discreet_error(learners, guess, why) from None
        could_be_secret = sorted(score) == sorted(secret) or max(score) > 10
        if self._is_hidden() and could_be_secret and score != judge(secret, guess):
            raise _discreet_error(learners, guess)
        return score

    def _rejudge(self, chosen: Judge) -> Note | None:
        """Change judge, and let the new one score the guesses so far."""
        if chosen is self._judge:
            return None
        game, safe = self.game, self._made_safe(chosen)
        try:
            game.history = [(code, as_score(safe(game.secret, code))) for code, _ in game.history]
        except PuzzleError:
            self._menu.value = self._judge
            raise
        self._judge, game.judge = chosen, safe
        return None if game.history else self._try_judge()

    def _suggest(self) -> Note:
        game = self.game
        if game.over:
            return Note(tr("This game is over. Start a new game to guess again."))
        guess = code_text(next_guess(game.history, length=game.length, base=game.base))
        self._entry.value = guess
        self._ui.focus(self._entry)
        return Note(
            tr("Try {guess}. It is in the box: press Enter or Guess to play it.", guess=guess)
        )

    def _start_next(self, typed_seed: str) -> Note | None:
        if self._of_words:
            self._opener.value = True
            self._ui.focus(self._own)
            return Note(
                tr("There is no dictionary to draw from. Ask a friend to set a word below.")
            )
        if typed_seed.strip():
            return self._start_with_typed_seed(typed_seed)
        return self._start(None, new_seed() if self._last_seed is None else self._last_seed + 1)

    def _start_with_typed_seed(self, text: str) -> Note | None:
        return self._start(None, read_number(text, tr("Seed")))

    def _start_with_secret(self, text: str) -> Note:
        length, base = None if self._of_words else self.game.length, self.game.base
        try:
            secret = read_secret(text, length=length, base=base)
        except PuzzleError:  # its text would quote what the box has masked
            secret = None
        if secret is None or is_word(secret) != self._of_words:
            message = tr("The secret was not set. Type {length} digits, each from 0 to {highest}.")
            if self._of_words:
                message = tr("The secret was not set. Type up to {most} letters, each from a to z.")
            raise PuzzleError(message, length=length, highest=base - 1, most=MAX_LENGTH)
        ready = reworded(tr("The secret is set, and hidden. Let the guessing begin."), secret)
        return self._start(secret, None) or Note(ready)

    def _start(self, secret: Code | None, seed: int | None) -> Note | None:
        old = self.game
        self.game = GuessingGame(
            secret,
            length=None if secret else old.length,
            base=old.base,
            judge=old.judge,
            seed=seed,
            max_attempts=old.max_attempts,
        )
        self._drawn = secret is None
        if self._drawn:
            self._last_seed = seed
        self._showing.value = False
        return self._try_judge()

    def _attempts(self) -> str:
        game = self.game
        if game.max_attempts is None:
            return tr("Attempts: {count}", count=game.attempts)
        return tr("Attempts: {count} of {most}", count=game.attempts, most=game.max_attempts)

    def _draw(self) -> Note:
        game, self._shown = self.game, self._progress()
        marked = game.over or not is_built_in(self._judge)
        self._scores.value = views.score_list(game.history, game.secret if marked else None)
        self._secret.value = views.secret_slots(game.secret, shown=not self._is_hidden())
        shows_seed = self._drawn and not self._is_plain
        self._count(self._attempts(), tr("Seed: {seed}", seed=self.seed) if shows_seed else "")
        set_look(self._scores, "review", game.over)
        set_look(self._give_up, "idle", game.over)
        set_look(self._help, "hidden", not self._helping.value)
        if self._helping.value:
            self._remaining.value = views.remaining_secrets(game)
        return views.game_note(game)

    def _still(self) -> list[object]:
        scores = [repr(score) for _, score in self.game.history]  # a guess may be the secret
        return [squares("?" * self.game.length), self._attempts(), *scores]


def _discreet_error(learners: Judge, guess: Code, why: str = "") -> PuzzleError:
    name = name_of(learners)
    what = tr("{name} could not score the guess {guess}.", name=name, guess=code_text(guess))
    advice = tr(
        "The details would give the secret away. "
        "To see them, open Options, tick “Show the secret”, and try again."
    )
    text = "\n".join(filter(None, [what, why, reworded(advice, guess)]))
    return PuzzleError(text)
