"""Cutting the lines of a typed board into cells. An empty cell is a gap in the row."""

import re

from puzzles.sliding.reading.validation import in_doubt
from puzzles.sliding.reading.wrapping import BLANK_MARK

Rows = list[list[str]]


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
            raise in_doubt(line)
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
    spacings = {run for text in [line, *full_lines] for run in re.findall(r"\s+", text.strip())}
    indent = line.removesuffix(line.lstrip())
    return (
        line.rstrip() == " ".join(line.split())
        or (len(spacings) == 1 and full_lines[-1].startswith(indent))
        # A paste often loses the first line's indent, and then only the other lines are aligned.
        or (len(full_lines) > 2 and _empty_column(line, full_lines[1:]) == len(line.split()))
    )
