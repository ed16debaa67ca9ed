"""The checks that stand in front of the plain functions in parity.py and dealing.py."""

from collections import Counter
from collections.abc import Sequence
from functools import wraps
from typing import cast

from puzzles.errors import (
    Plain,
    PuzzleError,
    as_list,
    is_collection,
    quoted,
    true_or_false,
    whole_number,
)
from puzzles.language import tr
from puzzles.sliding.board import Board, as_board
from puzzles.sliding.reading.validation import MAX_PLAY_SIDE, MAX_SIDE, checked_shape, whole_tiles

MAX_DIFFICULTY = 100_000


def checks_the_board(plain: Plain) -> Plain:
    @wraps(plain)
    def checked(board: Board) -> object:
        return plain(as_board(board))

    return cast(Plain, checked)


def checks_the_shape(plain: Plain) -> Plain:
    @wraps(plain)
    def checked(*, rows: int = 4, cols: int = 4, seed: int | None = None) -> object:
        rows, cols = checked_shape(rows, cols, least=2)
        return plain(rows=rows, cols=cols, seed=seed)

    return cast(Plain, checked)


def checks_the_scramble(plain: Plain) -> Plain:
    """Check the arguments of `scramble`, and choose an ample cap when none is given."""

    @wraps(plain)
    def checked(
        difficulty: int,
        *,
        rows: int = 4,
        cols: int = 4,
        seed: int | None = None,
        max_draws: int | None = None,
        backtrack: bool = True,
    ) -> object:
        rows, cols = checked_shape(rows, cols, least=2, most=MAX_PLAY_SIDE)
        difficulty = whole_number(difficulty, "difficulty", most=MAX_DIFFICULTY)
        if max_draws is None:
            # At worst one square slides, so a slide costs rows * cols draws on average.
            max_draws = 50 * rows * cols * difficulty
        max_draws = whole_number(max_draws, "max_draws")
        backtrack = true_or_false(backtrack, "backtrack")
        return plain(
            difficulty, rows=rows, cols=cols, seed=seed, max_draws=max_draws, backtrack=backtrack
        )

    return cast(Plain, checked)


def flat_tiles(tiles: Board | Sequence[int]) -> tuple[int, ...]:
    """The tiles of a Board, of its rows, or of a flat list with no repeats."""
    if isinstance(tiles, Board):
        return tiles.tiles
    if not is_collection(tiles):
        raise PuzzleError(
            tr("{value} is not a Board or a flat list like [3, 1, 0, 2].", value=quoted(tiles))
        )
    items = as_list(tiles, "tiles", most=MAX_SIDE**2)
    flat = Board(items).tiles if any(map(is_collection, items)) else whole_tiles(items)
    for tile, count in Counter(flat).items():
        if count > 1:
            raise PuzzleError(
                tr("{tile} appears {count} times. List each tile once.", tile=tile, count=count)
            )
    return flat


def out_of_draws(draws: int, slides: int, difficulty: int) -> PuzzleError:
    return PuzzleError(
        tr(
            "The cap of {draws} draws was reached after {slides} of {difficulty} slides. "
            "Raise max_draws, or leave it out.",
            draws=draws,
            slides=slides,
            difficulty=difficulty,
        )
    )
