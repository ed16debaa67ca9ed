"""Reading a board that somebody typed or pasted. Where there is doubt, it is refused."""

import re
from math import isqrt

from puzzles.errors import PuzzleError, plain_text, whole_number
from puzzles.language import tr
from puzzles.sliding.board import Board
from puzzles.sliding.reading.squares import cut_into_cells
from puzzles.sliding.reading.validation import (
    BLANK,
    checked_shape,
    in_doubt,
    not_a_tile,
    require_equal_rows,
)
from puzzles.sliding.reading.wrapping import BLANK_MARK, unwrap


def parse_board(text: str, *, rows: int | None = None, cols: int | None = None) -> Board:
    """The board in a piece of text. `rows` or `cols` settles the shape of a flat list.

    >>> parse_board("1 2 3 / 4 _ 5")
    Board([[1, 2, 3], [4, 0, 5]])
    >>> parse_board("1, 2, 3, 4, 5, 0", cols=2)
    Board([[1, 2], [3, 4], [5, 0]])
    """
    rows = None if rows is None else whole_number(rows, "rows", least=1)
    cols = None if cols is None else whole_number(cols, "cols", least=1)
    lines, remarks = unwrap(plain_text(text))
    cells = cut_into_cells(_without_size_line(lines)) if lines else []
    if not any(cells):
        raise PuzzleError(tr("There is no board here. Give its rows, like 1 2 3 / 4 5 0."))
    tiles = [_read_tile(cell) for row in cells for cell in row]
    is_flat = len(cells) in (1, len(tiles))
    _require_no_row_in(remarks, tiles, isqrt(len(tiles)) if is_flat else len(cells[0]))
    if is_flat:
        return _board_of(tiles, _width_of_flat_list(tiles, rows, cols))
    require_equal_rows(cells)
    board = _board_of(tiles, len(cells[0]))
    if rows not in (None, board.rows) or cols not in (None, board.cols):
        raise PuzzleError(
            tr(
                "The text holds a {rows}x{cols} board (rows x columns), and a {wanted} board "
                "was asked for. Check where each row ends.",
                wanted=f"{rows or board.rows}x{cols or board.cols}",
                rows=board.rows,
                cols=board.cols,
            )
        )
    return board


def _without_size_line(lines: list[str]) -> list[str]:
    """Drop a first line such as `3` or `2 3` that only states the size of what follows."""
    size = re.fullmatch(r"([0-9]{1,3})(?:(?: +| *[,\t] *)([0-9]{1,3}))?", lines[0].strip())
    if size and len(lines) > 1:
        rows, cols = int(size[1]), int(size[2] or size[1])
        rest = cut_into_cells(lines[1:])
        tiles = [_read_tile(cell) for row in rest for cell in row]
        # If the line were a row of the board, no later tile would repeat it.
        if len(tiles) == rows * cols and len(rest) in (1, rows) and rows in tiles:
            return lines[1:]
    return lines


def _require_no_row_in(remarks: list[str], tiles: list[int], width: int) -> None:
    """Refuse a title or comment that looks like a row, or holds the tiles of one more row."""
    unused = sorted(set(range(1, len(tiles) + width + 1)) - set(tiles))
    next_row = set(map(str, unused[: width if BLANK in tiles else max(width - 1, 1)]))
    starts_like_a_row = re.compile(rf"[\W_]*([0-9]+[\s,;|]+){{{max(width - 2, 1)}}}[0-9]")
    for remark in remarks:
        numbers = set(re.findall("[0-9]+", remark))
        if not re.search(r"[^\W\d_]{2}", remark):
            numbers |= set(remark)  # with no word in it, #87 may be three squares
        next_row -= numbers
        cells = re.split("[\t,;]", remark)
        has_a_rows_cells = len(cells) == width and any(cell.strip().isdigit() for cell in cells)
        if starts_like_a_row.match(remark) or has_a_rows_cells or not next_row:
            raise in_doubt(remark)


def _board_of(tiles: list[int], cols: int) -> Board:
    if BLANK not in tiles:  # some people write the 4x4's blank as 16
        tiles = [BLANK if tile == len(tiles) else tile for tile in tiles]
    return Board.from_tiles(tiles, cols)


def _read_tile(cell: str) -> int:
    if not cell or BLANK_MARK.fullmatch(cell):
        return BLANK
    # NumPy and spreadsheets may write 7 as 7.0, or as 7.0e+00.
    is_number = re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?([eE]\+0[0-3])?", cell)
    if not is_number or not float(cell).is_integer():
        raise not_a_tile(cell)
    return int(float(cell))


def _width_of_flat_list(tiles: list[int], rows: int | None, cols: int | None) -> int:
    count = len(tiles)
    width = _fitting_width(count, rows, cols)
    if width:
        return checked_shape(count // width, width)[1]
    if BLANK not in tiles and _fitting_width(count + 1, rows, cols):
        problem = tr(
            "These {count} tiles do not say where the blank is, and its place can decide "
            "whether the board can be solved. Write 0 where the blank is."
        )
    elif rows or cols:
        problem = tr(
            "{count} squares do not fill the rows and cols that were asked for. "
            "Check the list and the shape."
        )
    else:
        problem = tr(
            "{count} squares in one line do not make a square board. "
            "Put / between the rows, like 1 2 3 / 4 5 0, or give rows or cols."
        )
    raise PuzzleError(problem.format(count=count))


def _fitting_width(count: int, rows: int | None, cols: int | None) -> int | None:
    width = cols or (count // rows if rows else isqrt(count))
    height = rows or (count // cols if cols else width)
    return width if width * height == count else None
