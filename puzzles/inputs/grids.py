"""What counts as a board, and saying what is wrong with a grid that is not one."""

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from typing import Any, NamedTuple

from puzzles.inputs import errors
from puzzles.inputs.errors import PuzzleError, as_list, is_collection, quoted, whole_number
from puzzles.language import tr

BLANK = 0
MAX_SIDE = 100
MAX_PLAY_SIDE = 10  # on screen, in scramble and in solve

MAX_DIFFICULTY = 100_000


def checked_shape(rows: int, cols: int, *, least: int = 1, most: int = MAX_SIDE) -> tuple[int, int]:
    """The numbers of rows and columns, each from `least` to `most`."""
    rows, cols = whole_number(rows, "rows", least=least), whole_number(cols, "cols", least=least)
    if max(rows, cols) > most:
        raise PuzzleError(
            "A {rows}x{cols} board is over the limit here, {most}x{most}. Use a smaller one.",
            rows=quoted(rows),
            cols=quoted(cols),
            most=most,
        )
    return rows, cols


def require_rows(value: object, name: str) -> Iterable[Iterable[int]]:
    """The argument called `name`, given in place of a Board, if it looks like a list of rows."""
    if isinstance(value, Sized) and is_collection(value) and is_collection(next(iter(value), 0)):
        return value
    message = tr(
        "{name} is {value}, not a Board. Give its rows, like [[1, 2], [3, 0]], or its text, like "
        '"1 2 / 3 0". For a flat list, use Board.from_tiles(tiles, cols) '
        "(from puzzles import Board). For a board on the screen, give its .board."
    )
    raise PuzzleError(message, name=name, value=quoted(value))


class ValidTiles(NamedTuple):
    """Tiles in reading order that are known to make a board, and so need no more checking."""

    tiles: tuple[int, ...]
    cols: int


def read_grid(grid: Iterable[Iterable[int]]) -> ValidTiles:
    """The tiles of these rows, or an error that says why they make no board."""
    given = _as_list(grid, grid)
    rows = [_as_list(row, grid) for row in given[: MAX_SIDE + 1]]  # any more are refused below
    if not any(rows):
        raise PuzzleError("There is no board here. Give its rows, like 1 2 3 / 4 5 0.")
    require_equal_rows(rows)
    _, cols = checked_shape(len(given), len(rows[0]))
    tiles = whole_tiles(tile for row in rows for tile in row)
    if set(tiles) != set(range(len(tiles))):
        raise PuzzleError(_what_is_wrong(tiles, len(rows), cols))
    return ValidTiles(tiles, cols)


def whole_tiles(tiles: Iterable[Any]) -> tuple[int, ...]:
    """The tiles as plain ints."""
    tiles = tuple(tiles)
    for tile in tiles:
        if not errors.is_whole(tile) or tile < 0:
            raise not_a_tile(tile)
    return tuple(map(int, tiles))


def not_a_tile(value: object) -> PuzzleError:
    text = tr("{value} is not a tile. Use whole numbers, with 0 for the blank.")
    return PuzzleError(text, value=quoted(value))


def require_equal_rows(rows: Sequence[Sequence[object]]) -> None:
    """Name the first row whose length is not the usual one."""
    counts = Counter(map(len, rows))
    usual = max(counts, key=lambda length: (counts[length], length))
    for number, row in enumerate(rows, start=1):
        if len(row) != usual:
            raise PuzzleError(
                "Row {number}, {row}, has length {length}, and other rows have length {usual}. "
                "Make the rows equally long, and write 0 where the blank is.",
                number=number,
                row=quoted(" ".join(c if isinstance(c, str) else quoted(c) for c in row[:40])),
                length=len(row),
                usual=usual,
            )


def _as_list(items: object, grid: object) -> list[Any]:
    if not is_collection(items):
        raise PuzzleError(
            "{value} is not a list of rows, like [[1, 2], [3, 0]]. "
            "For a flat list, use Board.from_tiles(tiles, cols).",
            value=quoted(grid),
        )
    return as_list(items, tr("A part of the board"))


def _what_is_wrong(tiles: tuple[int, ...], rows: int, cols: int) -> str:
    counts, highest = Counter(tiles), len(tiles) - 1
    problems = [tr("There is no blank.")] if counts[BLANK] == 0 else []
    if counts[BLANK] > 1:
        problems.append(tr("There are {count} blanks.", count=counts[BLANK]))
    faults = {
        tr("Repeated: tile {tiles}."): [n for n in counts if counts[n] > 1 and n != BLANK],
        tr("Too high: tile {tiles}."): [n for n in counts if n > highest],
        tr("Missing: tile {tiles}."): [n for n in range(1, highest + 1) if n not in counts],
    }
    problems += [text.format(tiles=_first_few(found)) for text, found in faults.items() if found]
    rule = tr("A {rows}x{cols} board needs each of 1 to {highest} once, and one blank (0).")
    return " ".join([*problems, rule.format(rows=rows, cols=cols, highest=highest)])


def _first_few(tiles: list[int]) -> str:
    return ", ".join(map(quoted, tiles[:5])) + (", ..." if len(tiles) > 5 else "")


def require_scramble(
    difficulty: int, rows: int, cols: int, max_draws: int | None, backtrack: bool
) -> None:
    """Refuse arguments that `scramble` cannot use."""
    checked_shape(rows, cols, least=2, most=MAX_PLAY_SIDE)
    whole_number(difficulty, "difficulty", most=MAX_DIFFICULTY)
    errors.true_or_false(backtrack, "backtrack")
    if max_draws is not None:
        whole_number(max_draws, "max_draws")


def flat_tiles(tiles: Sequence[int]) -> tuple[int, ...]:
    """The tiles of a board's rows, or of a flat list with no repeats."""
    if not is_collection(tiles):
        raise PuzzleError(
            "{value} is not a Board or a flat list like [3, 1, 0, 2].", value=quoted(tiles)
        )
    items = as_list(tiles, "tiles", most=MAX_SIDE**2)
    flat = read_grid(items).tiles if any(map(is_collection, items)) else whole_tiles(items)
    for tile, count in Counter(flat).items():
        if count > 1:
            raise PuzzleError(
                "{tile} appears {count} times. List each tile once.", tile=tile, count=count
            )
    return flat


def out_of_draws(draws: int, slides: int, difficulty: int) -> PuzzleError:
    message = tr(
        "The cap of {draws} draws was reached after {slides} of {difficulty} slides. "
        "Raise max_draws, or leave it out."
    )
    return PuzzleError(message, draws=draws, slides=slides, difficulty=difficulty)
