"""Cutting the lines of a typed board into cells. An empty cell is a gap in the row."""

import re

from puzzles.sliding.reading.wrapping import BLANK_MARK

Rows = list[list[str]]


def cut_into_cells(lines: list[str]) -> Rows:
    """One list of cells for each row.

    >>> cut_into_cells(["1,2 / ,3"])
    [['1', '2'], ['', '3']]
    """
    if len(lines) == 1:
        lines = _split_rows(lines[0])
    lines = [_without_row_mark(line) for line in lines]
    for separator in "|\t,;":
        if any(separator in line.strip() for line in lines):
            return _without_empty_columns([_split_at(separator, line) for line in lines])
    return _packed_rows(lines) or _spaced_rows(lines)


def _split_rows(line: str) -> list[str]:
    for mark in "/;|":
        pieces = [piece for piece in line.split(mark) if piece.strip()]
        # In 1;2;3;0 the mark parts tiles. In 1 2; 3 0 it parts rows.
        if len(pieces) > 1 and any(re.search(r"[\s,;|]", piece.strip()) for piece in pieces):
            return [piece.strip(" ") for piece in pieces]
    pieces = re.findall(r"[^\s,;|/]+", line)
    digits = "".join(pieces)
    if pieces and min(map(len, pieces)) > 1 and len(set(digits)) == len(digits):
        return pieces  # 812/043/765
    return [line.replace("/", " ")]


def _without_row_mark(line: str) -> str:
    """Drop a ; or / that only ends the row."""
    body, mark = line.rstrip()[:-1], line.rstrip()[-1:]
    has_other_separator = mark not in body and re.search(r"[\s,]", body.strip())
    return body if mark in "/;" and has_other_separator else line


def _split_at(separator: str, line: str) -> list[str]:
    return [cell for piece in line.split(separator) for cell in piece.split() or [""]]


def _without_empty_columns(rows: Rows) -> Rows:
    """Drop the empty cells made by a table's frame, or by a comma after each row."""
    if len(rows) == 1 and not _has_blank(rows) and rows[0].count("") == 1:
        return rows  # 1,2,,3: the one empty cell is the blank
    used = {column for row in rows for column, cell in enumerate(row) if cell}
    return [[cell for column, cell in enumerate(row) if column in used] for row in rows]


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


def _spaced_rows(lines: list[str]) -> Rows:
    rows = [line.split() for line in lines]
    width = max(map(len, rows))
    short = [index for index, row in enumerate(rows) if len(row) == width - 1]
    if len(short) == 1 and not _has_blank(rows):
        full = [line for line, row in zip(lines, rows, strict=True) if len(row) == width]
        line = lines[short[0]]
        gap = _visible_gap(line, full)
        if gap is None and short[0] == len(rows) - 1 and not _hints_at_gap(line, full):
            gap = width - 1  # people leave the blank off the end of the last row
        if gap is not None:
            rows[short[0]].insert(gap, "")
    return rows


def _visible_gap(line: str, full_lines: list[str]) -> int | None:
    """The column that this line leaves empty, if the columns line up well enough to tell."""
    for edge in (re.Match.end, re.Match.start):
        columns, *others = ([edge(m) for m in re.finditer(r"\S+", full)] for full in full_lines)
        filled = {edge(match) for match in re.finditer(r"\S+", line)}
        if all(other == columns for other in others) and filled < set(columns):
            gap = next(index for index, column in enumerate(columns) if column not in filled)
            # A line that simply stops early shows no gap, unless spaces fill the last column.
            if gap < len(columns) - 1 or len(line) >= len(full_lines[0].rstrip()):
                return gap
    return None


def _hints_at_gap(line: str, full_lines: list[str]) -> bool:
    """Has the line a wider run of spaces than any full one? Then its blank may not be last."""

    def widest_run(text: str) -> int:
        return max(map(len, re.findall(" +", " " + text.rstrip())))

    return widest_run(line) > max(map(widest_run, full_lines))
