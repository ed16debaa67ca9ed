"""Two ways to start a game with a board that can be solved."""

from puzzles.board import Board
from puzzles.chance import Dice
from puzzles.inputs.grids import checked_shape, out_of_draws, require_scramble
from puzzles.parity import is_solvable


def deal(rows: int = 4, cols: int = 4, seed: int | None = None) -> Board:
    """Shuffle the tiles, and fix the parity.

    >>> deal(rows=2, cols=3, seed=1)
    Board([[1, 2, 5], [3, 4, 0]])

    Every solvable, unsolved board is equally likely.
    """
    rows, cols = checked_shape(rows, cols, least=2)
    dice = Dice(seed)
    while True:
        board = Board.from_tiles(dice.shuffled(range(rows * cols)), cols)
        if not is_solvable(board):
            board = board.swap(1, 2)
        if not board.is_solved:
            return board


def scramble(
    difficulty: int,
    rows: int = 4,
    cols: int = 4,
    seed: int | None = None,
    *,
    max_draws: int | None = None,
    backtrack: bool = True,
) -> Board:
    """Start solved, and press random squares until `difficulty` of the presses have slid a tile.

    >>> scramble(3, rows=2, cols=3, seed=1)
    Board([[1, 3, 0], [4, 2, 5]])

    The slides may undo one another, so the result can be the solved board.
    With `backtrack=False`, a slide never undoes the one just before it.
    """
    require_scramble(difficulty, rows, cols, max_draws, backtrack)
    if max_draws is None:
        max_draws = 50 * rows * cols * difficulty  # far more than the slides will need
    dice = Dice(seed)
    board = previous = Board.solved(rows=rows, cols=cols)
    slides = draws = 0
    while slides < difficulty:
        if draws == max_draws:
            raise out_of_draws(draws, slides, difficulty)
        pressed = board.press(1 + dice.below(rows * cols))
        draws += 1
        if pressed != board and (backtrack or pressed != previous):
            previous, board = board, pressed
            slides += 1
    return board
