"""Saying what is wrong with a grid that is not a board."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import wraps
from typing import Any, cast

from puzzles.errors import (
    Plain,
    PuzzleError,
    as_list,
    is_collection,
    is_whole,
    quoted,
    whole_number,
)
from puzzles.language import tr

BLANK = 0
MAX_SIDE = 100
MAX_PLAY_SIDE = 10  # on screen, in scramble and in solve


def checked_shape(rows: int, cols: int, *, least: int = 1, most: int = MAX_SIDE) -> tuple[int, int]:
    """The numbers of rows and columns, each from `least` to `most`."""
    rows, cols = whole_number(rows, "rows", least=least), whole_number(cols, "cols", least=least)
    if max(rows, cols) > most:
        raise PuzzleError(
            tr(
                "A {rows}x{cols} board is over the limit here, {most}x{most}. Use a smaller one.",
                rows=quoted(rows),
                cols=quoted(cols),
                most=most,
            )
        )
    return rows, cols


def checks_the_position(plain: Plain) -> Plain:
    """Give `Board.press` only a square that is on the board."""

    @wraps(plain)
    def checked(self: Any, position: int) -> object:
        return plain(self, whole_number(position, "position", least=1, most=len(self.tiles)))

    return cast(Plain, checked)


def checked_tiles(grid: Iterable[Iterable[int]]) -> tuple[tuple[int, ...], int]:
    """A grid's tiles in reading order, and its number of columns."""
    given = _as_list(grid, grid)
    rows = [_as_list(row, grid) for row in given[: MAX_SIDE + 1]]  # any more are refused below
    if not any(rows):
        raise PuzzleError(tr("There is no board here. Give its rows, like 1 2 3 / 4 5 0."))
    require_equal_rows(rows)
    _, cols = checked_shape(len(given), len(rows[0]))
    tiles = whole_tiles(tile for row in rows for tile in row)
    if set(tiles) != set(range(len(tiles))):
        raise PuzzleError(_what_is_wrong(tiles, len(rows), cols))
    return tiles, cols


def whole_tiles(tiles: Iterable[Any]) -> tuple[int, ...]:
    """The tiles as plain ints."""
    tiles = tuple(tiles)
    for tile in tiles:
        if not is_whole(tile) or tile < 0:
            raise not_a_tile(tile)
    return tuple(map(int, tiles))


def not_a_tile(value: object) -> PuzzleError:
    return PuzzleError(
        tr("{value} is not a tile. Use whole numbers, with 0 for the blank.", value=quoted(value))
    )


def in_doubt(text: str) -> PuzzleError:
    return PuzzleError(
        tr(
            "{text} can be read in more than one way. Write only the rows, with no remarks, "
            "and 0 where the blank is, like 1 2 3 / 4 5 0.",
            text=quoted(text.strip()),
        )
    )


def require_equal_rows(rows: Sequence[Sequence[object]]) -> None:
    """Name the first row whose length is not the usual one."""
    counts = Counter(map(len, rows))
    usual = max(counts, key=lambda length: (counts[length], length))
    for number, row in enumerate(rows, start=1):
        if len(row) != usual:
            raise PuzzleError(
                tr(
                    "Row {number}, {row}, has length {length}, and other rows have length {usual}. "
                    "Make the rows equally long, and write 0 where the blank is.",
                    number=number,
                    row=quoted(" ".join(c if isinstance(c, str) else quoted(c) for c in row[:40])),
                    length=len(row),
                    usual=usual,
                )
            )


def _as_list(items: object, grid: object) -> list[Any]:
    if not is_collection(items):
        raise PuzzleError(
            tr(
                "{value} is not a list of rows, like [[1, 2], [3, 0]]. "
                "To read typed text, use parse_board (from puzzles import parse_board).",
                value=quoted(grid),
            )
        )
    return as_list(items, tr("A part of the board"))


def _what_is_wrong(tiles: tuple[int, ...], rows: int, cols: int) -> str:
    counts, highest = Counter(tiles), len(tiles) - 1
    repeated = [tile for tile, count in counts.items() if count > 1 and tile != BLANK]
    too_high = [tile for tile in counts if tile > highest]
    missing = [tile for tile in range(1, highest + 1) if tile not in counts]
    problems = []
    if counts[BLANK] == 0:
        problems.append(tr("There is no blank."))
    if counts[BLANK] > 1:
        problems.append(tr("There are {count} blanks.", count=counts[BLANK]))
    if repeated:
        problems.append(tr("Repeated: tile {tiles}.", tiles=_first_few(repeated)))
    if too_high:
        problems.append(tr("Too high: tile {tiles}.", tiles=_first_few(too_high)))
    if missing:
        problems.append(tr("Missing: tile {tiles}.", tiles=_first_few(missing)))
    rule = tr("A {rows}x{cols} board needs each of 1 to {highest} once, and one blank (0).")
    return " ".join([*problems, rule.format(rows=rows, cols=cols, highest=highest)])


def _first_few(tiles: list[int]) -> str:
    return ", ".join(map(quoted, tiles[:5])) + (", ..." if len(tiles) > 5 else "")
