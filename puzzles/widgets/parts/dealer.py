"""The sliding board's choices for a new deal: size, method, difficulty and seed."""

from collections.abc import Callable
from itertools import count

from puzzles.chance import new_seed
from puzzles.errors import whole_number
from puzzles.language import tr
from puzzles.sliding.board import Board
from puzzles.sliding.dealing import deal, scramble
from puzzles.sliding.reading.arguments import MAX_DIFFICULTY
from puzzles.sliding.reading.validation import MAX_PLAY_SIDE
from puzzles.widgets.parts.controls import Controls, set_look
from puzzles.widgets.parts.numbers import read_number

USUAL_DIFFICULTY = 20


class Dealer:
    """A form, and a New deal button that does the same: deal, and call `start(board, seed)`."""

    def __init__(
        self, ui: Controls, start: Callable[[Board, int], None], *, seed: int | None
    ) -> None:
        self._start, self._last_seed = start, seed
        sides = range(2, MAX_PLAY_SIDE + 1)
        methods = [(tr("shuffle, then mend the parity"), False), (tr("slide from solved"), True)]
        self._rows = ui.choice(tr("Rows"), sides, 2, lambda _: None)
        self._cols = ui.choice(tr("Columns"), sides, 2, lambda _: None)
        self._slides = ui.choice(tr("Method"), methods, False, self._show_difficulty)
        self._difficulty = ui.field(tr("Difficulty"), USUAL_DIFFICULTY, "short hidden")
        self._seed = ui.field(tr("Seed"), look="short clears")
        fields = [self._rows, self._cols, self._slides, self._difficulty, self._seed]
        self.form = ui.form(tr("Deal"), self._deal_as_typed, *fields)
        self.button = ui.submit(tr("New deal"), self._deal_as_typed, self._difficulty, self._seed)

    def show(self, board: Board) -> None:
        """Make the form show the size of the board in play."""
        self._rows.value, self._cols.value = board.rows, board.cols

    def _show_difficulty(self, slides: bool) -> None:
        set_look(self._difficulty, "hidden", not slides)

    def _deal_as_typed(self, difficulty: str, seed: str) -> None:
        """With no seed, take the next one, so that a class that started together stays together."""
        if seed.strip():
            self._deal(difficulty, read_number(seed, tr("Seed")))
        else:
            self._deal(difficulty, new_seed() if self._last_seed is None else self._last_seed + 1)

    def _deal(self, difficulty: str, first_seed: int) -> None:
        shape = {"rows": self._rows.value, "cols": self._cols.value}
        for seed in count(first_seed):  # slides can lead back to solved: then take the next seed
            if self._slides.value:
                slides = read_number(difficulty, tr("Difficulty"))
                whole_number(slides, tr("Difficulty"), least=1, most=MAX_DIFFICULTY)
                board = scramble(slides, seed=seed, **shape)
            else:
                board = deal(seed=seed, **shape)
            if not board.is_solved:
                break
        self._last_seed = seed
        self._start(board, seed)
