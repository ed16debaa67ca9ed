"""The boards that this lesson's exercises are tried on, as plain lists."""

from puzzles.exercises import boards
from puzzles.guard.calls import Case


def lists_and_cols() -> list[Case]:
    return [(list(tiles), cols) for tiles, cols in boards.tiles_and_cols()]
