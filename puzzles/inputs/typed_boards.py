"""Reading a board as people type or paste it. Where there is doubt, it refuses."""

import re
from collections import Counter
from itertools import takewhile
from math import isqrt

from puzzles.inputs.errors import PuzzleError, quoted, whole_number
from puzzles.inputs.grids import BLANK, checked_shape, not_a_tile, read_grid, require_equal_rows
from puzzles.inputs.typed_text import plain_text
from puzzles.language import tr

BLANK_MARK = re.compile(
    r"_+|-+|\.|\*+|x+|b|none|null|nil|nan|blank|empty|-1|[?□■☐⬜◻·・×ー空]|空白|空き", re.IGNORECASE
)

_COMMENT = re.compile(r"(?:#(?![A-Z][A-Z/]{2})|//|^sep=).*")  # #N/A is a spreadsheet's error
_RULE = re.compile(r"[-+=|:,;\s\u2500-\u257f]*|\s*```\w*\s*")
_LABEL = re.compile(r'\s*(\{")?[^\W\d][^=:\n]{0,60}[=:] ?')  # start =, Board 7:, {"board":
_CALL = re.compile(r"(?<![\w.])[A-Za-z_][\w.]{0,40}(?=\()|,\s?dtype=[\w.]+")
_INNERMOST_BRACKETS = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_BRACKET = re.compile(r"[\[\]{}()]")
_QUOTED_GAP = re.compile(r"""(?<![^\s,;\[{(])(['"]) *\1(?![^\s,;\]})])""")
_QUOTE_OR_BOLD = re.compile(r"""['"`]|\*\*(?=[^\s,;|/*\])}])|(?<=[^\s,;|/*\[({])\*\*""")

Rows = list[list[str]]


def read_tiles(text: str, rows: int | None, cols: int | None) -> tuple[tuple[int, ...], int]:
    """The tiles of the board in the text, in reading order, and its number of columns."""
    rows = None if rows is None else whole_number(rows, "rows", least=1)
    cols = None if cols is None else whole_number(cols, "cols", least=1)
    text = plain_text(text)
    try:
        return _read_one_board(text, rows, cols)
    except PuzzleError:
        if not _has_each_tile_twice(text):
            raise
    raise PuzzleError("This looks like two boards, such as a start and a goal. Give only one.")


def _has_each_tile_twice(text: str) -> bool:
    runs = re.findall("[0-9]+", text)
    counts = Counter(int(n) for run in runs for n in (run if len(run) > 2 else [run]))  # 812043765
    highest = max(counts, default=0)
    return highest >= 3 and min(counts[tile] for tile in range(1, highest + 1)) == 2


def _read_one_board(text: str, rows: int | None, cols: int | None) -> tuple[tuple[int, ...], int]:
    lines, remarks = unwrap(text)
    cells = cut_into_cells(_without_size_line(lines)) if lines else []
    if not any(cells):
        raise PuzzleError("There is no board here. Give its rows, like 1 2 3 / 4 5 0.")
    tiles = [_read_tile(cell) for row in cells for cell in row]
    is_flat = len(cells) in (1, len(tiles))
    _require_no_row_in(remarks, tiles, isqrt(len(tiles)) if is_flat else len(cells[0]))
    if is_flat:
        return _board_of(tiles, _width_of_flat_list(tiles, rows, cols))
    require_equal_rows(cells)
    height, width = len(cells), len(cells[0])
    board = _board_of(tiles, width)
    if rows not in (None, height) or cols not in (None, width):
        raise PuzzleError(
            "The text holds a {rows}x{cols} board (rows x columns), and a {wanted} board "
            "was asked for. Check where each row ends.",
            wanted=f"{rows or height}x{cols or width}",
            rows=height,
            cols=width,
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
            raise _in_doubt(remark)


def _board_of(tiles: list[int], cols: int) -> tuple[tuple[int, ...], int]:
    if BLANK not in tiles:  # some people write the 4x4's blank as 16
        tiles = [BLANK if tile == len(tiles) else tile for tile in tiles]
    return read_grid(tiles[start : start + cols] for start in range(0, len(tiles), cols))


def _read_tile(cell: str) -> int:
    if not cell or BLANK_MARK.fullmatch(cell):
        return BLANK
    # NumPy and spreadsheets may write 7 as 7.0, or as 7.0e+00.
    is_number = re.fullmatch(r"[0-9]{1,9}(\.[0-9]*)?([eE]\+0[0-3])?", cell)
    if not is_number or not float(cell).is_integer():
        raise not_a_tile(cell)
    return int(float(cell))


def _width_of_flat_list(tiles: list[int], rows: int | None, cols: int | None) -> int:
    def width_for(count: int) -> int | None:
        width = cols or (count // rows if rows else isqrt(count))
        height = rows or (count // cols if cols else width)
        return width if width * height == count else None

    if width := width_for(len(tiles)):
        return checked_shape(len(tiles) // width, width)[1]
    if BLANK not in tiles and width_for(len(tiles) + 1):
        problem = tr(
            "These {count} tiles do not say where the blank is, and that can decide whether the "
            "board can be solved. Write 0 where the blank is."
        )
    elif rows or cols:
        problem = tr(
            "{count} squares do not fill the rows and cols that were asked for. "
            "Check the list and the shape."
        )
    else:
        problem = tr(
            "{count} squares in one line do not make a square board. "
            "Put / between the rows, like 1 2 3 / 4 5 0, or set the rows and columns."
        )
    raise PuzzleError(problem, count=len(tiles))


def unwrap(text: str) -> tuple[list[str], list[str]]:
    """The lines of the text that hold tiles, and the remarks that were set aside.

    >>> unwrap("Puzzle 7\\nstart = [[1, 2], [3, 0]]  # easy")
    (['1, 2', '3, 0'], ['# easy', 'Puzzle 7', 'start = '])
    """
    remarks = [comment for line in text.splitlines() for comment in _COMMENT.findall(line)]
    lines = [_COMMENT.sub("", line) for line in text.splitlines()]
    lines = [line for line in lines if not _RULE.fullmatch(line)]
    titles = list(takewhile(_is_title, lines[:-1]))
    label, text = _split_label("\n".join(lines[len(titles) :]))
    text = _QUOTE_OR_BOLD.sub("", _QUOTED_GAP.sub("_", _CALL.sub("", text)))
    rows = [line for line in _without_brackets(text).splitlines() if line.strip()]
    return rows, [*remarks, *titles, label]


def _split_label(text: str) -> tuple[str, str]:
    label = _LABEL.match(text)
    return (label[0], text[label.end() :]) if label else ("", text)


def _is_title(line: str) -> bool:
    """Is this line mostly words? One stray letter among numbers is a typo, not a title."""
    label, line = _split_label(line)
    if label and re.fullmatch("[0-9]{1,3}", line.strip()):
        return True  # Level: 12
    tokens = re.findall(r"[^\W_]+", _CALL.sub("", line))
    words = [token for token in tokens if not (token.isdigit() or BLANK_MARK.fullmatch(token))]
    numbers = sum(token.isdigit() for token in tokens)
    if numbers == 0:
        return bool(words) or not line.strip()
    return numbers <= len(words) and any(re.search(r"[^\W\d]{2}|\dx\d", word) for word in words)


def _without_brackets(text: str) -> str:
    groups = _INNERMOST_BRACKETS.findall(text)
    outside = _INNERMOST_BRACKETS.sub("", text)
    if not groups or re.search(r"\w", outside):
        return _BRACKET.sub(" ", text)
    if len(groups) == 1:
        return str(groups[0])
    if all(len(group.replace(",", " ").split()) <= 1 for group in groups) and "," not in outside:
        # [1] [2] [ ]: each pair of brackets is one square
        squares = _INNERMOST_BRACKETS.sub(lambda pair: pair[0] if pair[1].strip() else " _ ", text)
        return _BRACKET.sub(" ", squares)
    return "\n".join(group.replace("\n", " ") for group in groups)


def cut_into_cells(lines: list[str]) -> Rows:
    """One list of cells for each row. A row whose gap cannot be placed is left short.

    >>> cut_into_cells(["1,2 / ,3"])
    [['1', '2'], ['', '3']]
    """
    if len(lines) == 1:
        lines = _split_rows(lines[0])
    for mark in "/;":
        if not any(mark in line.rstrip()[:-1] for line in lines):  # it only ever ends a row
            lines = [line.replace(mark, "") for line in lines]
    for separator in "|\t,;":
        if any(separator in line.strip() for line in lines):
            return _separated_rows(lines, separator)
    return _packed_rows(lines) or _with_gap([line.split() for line in lines], lines)


def _split_rows(line: str) -> list[str]:
    for mark in "/;|":
        pieces = [piece for piece in line.split(mark) if piece.strip()]
        # In 1;2;3;0 the mark parts tiles. In 1 2; 3 0 it parts rows.
        if len(pieces) > 1 and any(re.search(r"[\s,;|]", piece.strip()) for piece in pieces):
            # A space after every mark is only style, but the one in 1 2 3/ 4 5 may be the blank.
            is_style = mark == ";" or len(pieces) > 2 or pieces[0].endswith(" ")
            space = is_style and all(piece.startswith(" ") for piece in pieces[1:])
            return [pieces[0], *(piece[space:] for piece in pieces[1:])]
    pieces = re.findall(r"[^\s,;|/]+", line)
    digits = "".join(pieces)
    if pieces and min(map(len, pieces)) > 1 and len(set(digits)) == len(digits):
        if re.fullmatch("[1-8]{4} [1-8]{4}", line.strip()):  # two rows, or a 3x3 round its gap?
            raise _in_doubt(line)
        return pieces  # 812/043/765
    return [line.replace("/", " ")]


def _separated_rows(lines: list[str], separator: str) -> Rows:
    rows = [[c for piece in line.split(separator) for c in piece.split() or [""]] for line in lines]
    if len(rows) == 1 and not _has_blank(rows) and rows[0].count("") == 1:
        return rows  # 1,2,,3: the one empty cell is the blank
    # A table's frame, or a comma after each row, makes empty cells that are not squares.
    used = {column for row in rows for column, cell in enumerate(row) if cell}
    framed = any(len(row) - 1 not in used for row in rows)
    rows = [row[:-1] if framed and not row[-1] else row for row in rows]
    rows = [[cell for column, cell in enumerate(row) if column in used] for row in rows]
    return _with_gap(rows, [line.replace(separator, " ") for line in lines]) if framed else rows


def _has_blank(rows: Rows) -> bool:
    return any(
        BLANK_MARK.fullmatch(cell) or re.fullmatch("0+", cell) for row in rows for cell in row
    )


def _packed_rows(lines: list[str]) -> Rows | None:
    """Read 812043765 one character a tile. That can only be a board of up to ten squares."""
    indent = min(len(line) - len(line.lstrip()) for line in lines)
    rows = [line[indent:].rstrip() for line in lines]
    widest = max(rows, key=lambda row: (len(row), " " not in row))
    if " " in widest or len(widest) < 2 or len(widest) * len(rows) > 10:
        return None
    if not any(character.isdigit() for character in widest):
        return None
    return [[character.strip() for character in row] for row in rows]


def _with_gap(rows: Rows, lines: list[str]) -> Rows:
    """Give the one short row its empty cell, if the spacing leaves no doubt where it goes."""
    width = max(map(len, rows))
    short = [index for index, row in enumerate(rows) if len(row) < width]
    if len(short) == 1 and len(rows[short[0]]) == width - 1 and not _has_blank(rows):
        index = short[0]
        line, full = lines[index], lines[:index] + lines[index + 1 :]
        gap = _empty_column(line, full)
        if gap is None and index == len(rows) - 1 and _only_stops_early(line, full):
            gap = width - 1  # people leave the blank off the end of the last row
        elif gap == width - 1 and index < len(rows) - 1 and len(line) < len(full[0].rstrip()):
            gap = None  # any other row that stops early may just have lost a tile
        if gap is not None:
            rows[index].insert(gap, "")
    return rows


def _empty_column(line: str, full_lines: list[str]) -> int | None:
    """The column that this line leaves empty, if the columns line up well enough to tell."""
    for edge in (re.Match.end, re.Match.start):
        columns, *others = ([edge(m) for m in re.finditer(r"\S+", full)] for full in full_lines)
        filled = {edge(match) for match in re.finditer(r"\S+", line)}
        if all(other == columns for other in others) and filled < set(columns):
            return next(index for index, column in enumerate(columns) if column not in filled)
    return None


def _only_stops_early(line: str, full_lines: list[str]) -> bool:
    """Has the line no space to spare, or else the very spacing of the lines above it?"""
    if line.rstrip() == " ".join(line.split()):
        return True
    spacings = {run for text in [line, *full_lines] for run in re.findall(r"\s+", text.strip())}
    indent = line.removesuffix(line.lstrip())
    if len(spacings) == 1 and full_lines[-1].startswith(indent):
        return True
    # A paste often loses the first line's indent, and then only the other lines are aligned.
    return len(full_lines) > 2 and _empty_column(line, full_lines[1:]) == len(line.split())


def _in_doubt(text: str) -> PuzzleError:
    return PuzzleError(
        "{text} can be read in more than one way. Write only the rows, with no remarks, "
        "and 0 where the blank is, like 1 2 3 / 4 5 0.",
        text=quoted(text.strip()),
    )
