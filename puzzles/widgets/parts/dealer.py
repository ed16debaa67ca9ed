"""The sliding board's form for dealing a new puzzle."""

from itertools import count
from typing import Any

from puzzles.board import Board
from puzzles.chance import new_seed
from puzzles.dealing import deal, scramble
from puzzles.inputs.errors import whole_number
from puzzles.inputs.grids import MAX_DIFFICULTY, MAX_PLAY_SIDE
from puzzles.inputs.typed_text import read_number
from puzzles.language import tr
from puzzles.widgets.parts.controls import Action, Controls, set_look

USUAL_DIFFICULTY = 20


class Dealer:
    """Choices for a deal, and a New deal button. Both deal, and call `start(board, seed)`."""

    def __init__(self, ui: Controls, start: Action, seed: int | None) -> None:
        self._start, self._last_seed = start, seed
        sides = range(2, MAX_PLAY_SIDE + 1)
        methods = [(tr("shuffle, then fix the parity"), False), (tr("slide from solved"), True)]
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
