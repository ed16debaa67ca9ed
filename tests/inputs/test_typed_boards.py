"""Boards as people type and paste them."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from puzzles import Board, PuzzleError, parse_board
from tests.inputs import writing

EIGHT = [[8, 1, 2], [0, 4, 3], [7, 6, 5]]
FIFTEEN = [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 0, 11], [13, 14, 15, 12]]

READ = {
    "exponents": ("1.0e+00 2E+00\n3.000e+00 0e+00", [[1, 2], [3, 0]]),
    "a spreadsheet's sep line": ("sep=;\n8;1;2\n;4;3\n7;6;5", EIGHT),
    "spaces": ("8 1 2\n0 4 3\n7 6 5", EIGHT),
    "slashes between rows": ("8 1 2 / 0 4 3 / 7 6 5", EIGHT),
    "semicolons between rows": ("8,1,2; 0,4,3; 7,6,5", EIGHT),
    "flat list": ("1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 0, 11, 13, 14, 15, 12", FIFTEEN),
    "nested lists": ("[[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 0, 11], [13, 14, 15, 12]]", FIFTEEN),
    "C braces": ("{{8, 1, 2},\n {0, 4, 3},\n {7, 6, 5}};", EIGHT),
    "an assignment": ("start = np.array([[8, 1, 2], [0, 4, 3], [7, 6, 5]])", EIGHT),
    "NumPy's print": ("[[8 1 2]\n [0 4 3]\n [7 6 5]]", EIGHT),
    "no separators": ("812043765", EIGHT),
    "rows with no separators": ("812\n043\n765", EIGHT),
    "blank as 16": ("1 2 3 4\n5 6 7 8\n9 10 16 11\n13 14 15 12", FIFTEEN),
    "blank as -1": ("1 2 3 4\n5 6 7 8\n9 10 -1 11\n13 14 15 12", FIFTEEN),
    "blank as _": ("1 2 3 4\n5 6 7 8\n9 10 _ 11\n13 14 15 12", FIFTEEN),
    "blank as x": ("1 2 3 4\n5 6 7 8\n9 10 x 11\n13 14 15 12", FIFTEEN),
    "blank as None": ("1 2 3 4\n5 6 7 8\n9 10 None 11\n13 14 15 12", FIFTEEN),
    "blank as .": ("1 2 3 4\n5 6 7 8\n9 10 . 11\n13 14 15 12", FIFTEEN),
    "blank as □": ("1 2 3 4\n5 6 7 8\n9 10 □ 11\n13 14 15 12", FIFTEEN),
    "zero padding": ("01 02 03 04\n05 06 07 08\n09 10 00 11\n13 14 15 12", FIFTEEN),
    "spreadsheet paste, empty cell, CRLF": (
        "1\t2\t3\t4\r\n5\t6\t7\t8\r\n9\t10\t\t11\r\n13\t14\t15\t12\r\n",
        FIFTEEN,
    ),
    "spreadsheet paste, first cell empty": (
        "\t1\t2\n3\t4\t5\n6\t7\t8",
        [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
    ),
    "CSV with a BOM and semicolons": ("\ufeff8;1;2\n;4;3\n7;6;5\n", EIGHT),
    "aligned columns with a gap": (" 1  2  3  4\n 5  6  7  8\n 9 10    11\n13 14 15 12", FIFTEEN),
    "blank left off the end of the last row": (
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14",
        [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11, 12], [13, 15, 14, 0]],
    ),
    "ASCII box": (
        "+---+---+---+\n| 8 | 1 | 2 |\n+---+---+---+\n"
        "|   | 4 | 3 |\n+---+---+---+\n| 7 | 6 | 5 |\n+---+---+---+",
        EIGHT,
    ),
    "Markdown table": ("| 8 | 1 | 2 |\n|---|---|---|\n|   | **4** | 3 |\n| 7 | 6 | 5 |", EIGHT),
    "full-width digits and spaces": (
        "８\u3000１\u3000２\n０\u3000４\u3000３\n７\u3000６\u3000５",
        EIGHT,
    ),
    "a title, a comment and empty lines": ("Puzzle 7\n\n8 1 2  # top\n\n0 4 3\n7 6 5\n\n", EIGHT),
    "a size line first": ("3\n8 1 2\n0 4 3\n7 6 5", EIGHT),
    "not square": ("1 2 0\n4 5 3", [[1, 2, 0], [4, 5, 3]]),
    "packed rows in one line": ("812/043/765", EIGHT),
    "packed rows with spaces": ("812 043 765", EIGHT),
    "packed rows with a gap": ("812\n 43\n765", EIGHT),
    "packed with a mark": ("812_43765", EIGHT),
    "MATLAB": ("A = [8 1 2; 0 4 3; 7 6 5];", EIGHT),
    "C declaration": ("int a[3][3] = {{8,1,2},{0,4,3},{7,6,5}};", EIGHT),
    "NumPy's repr": (
        "array([[8., 1., 2.],\n [0., 4., 3.],\n [7., 6., 5.]], dtype=float32)",
        EIGHT,
    ),
    "list over lines": ("board = [\n    [8, 1, 2],\n    [0, 4, 3],\n    [7, 6, 5],\n]", EIGHT),
    "flat list over lines": ("[8, 1, 2,\n 0, 4, 3,\n 7, 6, 5]", EIGHT),
    "quoted cells": ("[['8','1','2'],[' ','4','3'],['7','6','5']]", EIGHT),
    "quoted CSV": ('"8","1","2"\n"","4","3"\n"7","6","5"', EIGHT),
    "JSON": ('{"board": [[8,1,2],[null,4,3],[7,6,5]]}', EIGHT),
    "a bracket a square": ("[8][1][2]\n[ ][4][3]\n[7][6][5]", EIGHT),
    "box drawing": ("┌─┬─┬─┐\n│8│1│2│\n├─┼─┼─┤\n│ │4│3│\n├─┼─┼─┤\n│7│6│5│\n└─┴─┴─┘", EIGHT),
    "code fence": ("```text\n8 1 2\n0 4 3\n7 6 5\n```", EIGHT),
    "Japanese title and commas": ("問題１\n８、１、２\n空、４、３\n７、６、５", EIGHT),
    "a label on the line": ("Board 7: 8 1 2 0 4 3 7 6 5", EIGHT),
    "a title with brackets": ("Puzzle 7 (easy):\n8 1 2\n0 4 3\n7 6 5", EIGHT),
    "a title with a number after a colon": ("Level: 12\n8 1 2\n0 4 3\n7 6 5", EIGHT),
    "size as 3x3": ("3x3\n8 1 2\n0 4 3\n7 6 5", EIGHT),
    "size before a flat list": ("3\n8 1 2 0 4 3 7 6 5", EIGHT),
    "size line in CSV": ("3\n8,1,2\n,4,3\n7,6,5", EIGHT),
    "header row and empty column": ("A,B,C,\n8,1,2,\n,4,3,\n7,6,5,\n,,,", EIGHT),
    "one tile a line": ("8\n1\n2\n0\n4\n3\n7\n6\n5", EIGHT),
    "semicolons between tiles": ("8;1;2;0;4;3;7;6;5", EIGHT),
    "pipes between rows": ("8 1 2 | 0 4 3 | 7 6 5", EIGHT),
    "semicolon after each row": ("8 1 2;\n0 4 3;\n7 6 5;", EIGHT),
    "flat list with a gap": ("8,1,2,,4,3,7,6,5", EIGHT),
    "gap at the start of a row": ("8 1 2\n  4 3\n7 6 5", EIGHT),
    "left-aligned gap": ("1  2  3  4\n5  6  7  8\n9  10    11\n13 14 15 12", FIFTEEN),
    "gap in the last row": ("1 2 3\n4 5 6\n7   8", [[1, 2, 3], [4, 5, 6], [7, 0, 8]]),
    "gap in the first square": ("  1 2\n3 4 5", [[0, 1, 2], [3, 4, 5]]),
    "last cell empty": ("1\t2\n3\t", [[1, 2], [3, 0]]),
    "two wide, first cell empty": (";1\n2;3", [[0, 1], [2, 3]]),
    "two wide, a row ends empty": ("1;\n2;3", [[1, 0], [2, 3]]),
    "size of a board two wide": ("3 2\n1 2\n3 4\n5 0", [[1, 2], [3, 4], [5, 0]]),
    "a first row that looks like a size": ("3 2\n1 4\n5 6\n7 0", [[3, 2], [1, 4], [5, 6], [7, 0]]),
    "padded 2x2": ("01 02 03 00", [[1, 2], [3, 0]]),
    "blank left off, slashes": ("1 2 3 / 4 5", [[1, 2, 3], [4, 5, 0]]),
    "a gap after a slash": ("1 2 3 / 4 5 6 /   7 8", [[1, 2, 3], [4, 5, 6], [0, 7, 8]]),
    "a gap inside brackets": ("[[1 2 3]\n [4 5 6]\n [  7 8]]", [[1, 2, 3], [4, 5, 6], [0, 7, 8]]),
    "a gap inside a frame": ("| 1 2 3 |\n|   4 5 |", [[1, 2, 3], [0, 4, 5]]),
    "spreadsheet, empty cell in the top row": (
        "\t2\t3\n1\t4\t5\n7\t8\t6",
        [[0, 2, 3], [1, 4, 5], [7, 8, 6]],
    ),
    "CSV, a top row that looks like a size": (
        "2,,3\n5,1,6\n8,4,7",
        [[2, 0, 3], [5, 1, 6], [8, 4, 7]],
    ),
    "remarks with numbers": ("Puzzle 9\n# goal: 1 2 3 4 5 6 7 8 0\n812\n043\n765 # 3", EIGHT),
    "blank left off, first indent lost": (
        "1  2  3  4\n 5  6  7  8\n13 14 15 12\n 9 10 11",
        [[1, 2, 3, 4], [5, 6, 7, 8], [13, 14, 15, 12], [9, 10, 11, 0]],
    ),
}

REFUSED = {
    "an error cell": ("#N/A,7,8\n0,1,2\n3,4,5", ['"#N/A"']),
    "a word in the first row": ("six 7 8\n0 1 2\n3 4 5", ['"six"']),
    "fifteen tiles in one line": ("[1, 8, 2, 4, 5, 14, 3, 9, 10, 6, 13, 15, 11, 12, 7]", ["blank"]),
    "a repeated tile": ("1 2 3\n4 7 6\n7 8 0", ["7", "5"]),
    "two blanks": ("1 2 3\n4 0 6\n7 8 0", ["blank"]),
    "a short row with no sign of the gap": ("1 2 3 4\n5 6 7 8\n9 10 11\n13 14 15 12", ["Row 3"]),
    "a flat list that is no square": ("1 2 3 4 5 0", ["rows"]),
    "a typo": ("1 2 3\n4 S 6\n7 8 0", ['"S"']),
    "nothing": ("  \n", ["no board"]),
    "a typo in the first square": ("S 2 3\n4 5 6\n7 8 0", ['"S"']),
    "only a word": ("hello", ['"hello"']),
    "only brackets": ("[[]]", ["no board"]),
    "a row that stops early": ("1 2 3\n4 5\n7 8 6", ["Row 2"]),
    "a gap that lines up with nothing": ("1 2 3 4\n5 6 7 8\n9 10 11 12\n13    15 14", ["Row 4"]),
    "a tile too high": ("1 2 3\n4 19 6\n7 8 0", ["19", "5"]),
    "a negative tile": ("1 2 / -3 0", ['"-3"']),
    "a fraction": ("1 2 / 3.5 0", ['"3.5"']),
    "a superscript": ("1 2 / ³ 0", ['"³"']),
    "code": ("__import__('os').getcwd()", ["not a tile"]),
    "eight tiles packed": ("12345678", ["blank"]),
    "two boards": ("1 2\n3 0\n\n1 2\n0 3", ["two boards"]),
    "# as the blank, first in a row": ("1 2 3\n4 5 6\n# 8 7", ['"# 8 7"']),
    "a row with # and a typo": ("1 2 3\n4 5 6\n# 8 8", ['"# 8 8"']),
    "a remark after the first row": (
        "6 7 8 (the starting board)\n1 2 3\n4 5 *",
        ['"6 7 8 (the starting board)"'],
    ),
    "a word in a spreadsheet's top row": ("\teight\t7\n1\t2\t3\n4\t5\t6", ["eight"]),
    "a count of cases above the board": ("1\n\n2 0 3\n1 4 5\n7 8 6", ['Row 1, "1"']),
    "a space that may be a tile or a new row": ("1234 5678", ['"1234 5678"']),
    "a gap before a comma that ends the row": ("1,2,3,\n4,5,\n6,7,8,", ["Row 2"]),
}


@pytest.mark.parametrize("form", READ)
def test_reads(form):
    typed, rows = READ[form]
    assert [list(row) for row in parse_board(typed).grid] == rows


@pytest.mark.parametrize("form", REFUSED)
def test_refuses_and_names_the_cause(form):
    typed, mentions = REFUSED[form]
    with pytest.raises(PuzzleError) as error:
        parse_board(typed)
    assert all(mention in str(error.value) for mention in mentions), error.value


@st.composite
def grids(draw):
    rows, cols = draw(st.integers(2, 5)), draw(st.integers(2, 5))
    tiles = draw(st.permutations(range(rows * cols)))
    return [tiles[row * cols : (row + 1) * cols] for row in range(rows)]


@given(
    grids(),
    st.sampled_from([" ", ",", ", ", "\t", ";", " | ", "\u3000", "、"]),
    st.sampled_from(["\n", "\r\n", "\r", " / ", "\n\n"]),
    st.sampled_from(["0", "_", "x", "-1", ".", "None", "□", "-", "*"]),
)
def test_any_separators_with_any_blank(grid, between_tiles, between_rows, blank):
    text = between_rows.join(between_tiles.join(str(t or blank) for t in row) for row in grid)
    assert parse_board(text) == Board(grid)


@given(grids(), st.sampled_from([",", "\t", ";", "|"]))
def test_an_empty_cell_anywhere_is_the_blank(grid, separator):
    text = "\n".join(separator.join(str(tile or "") for tile in row) for row in grid)
    assert parse_board(text) == Board(grid)


@given(grids(), st.sampled_from("<>"))
def test_a_gap_anywhere_in_aligned_columns_is_the_blank(grid, side):
    text = "\n".join(" ".join(f"{tile or '':{side}2}" for tile in row) for row in grid)
    assert parse_board(text) == Board(grid)


@pytest.mark.parametrize(
    ("rows", "cols", "seed"),
    [(2, 2, 1), (2, 3, None), (3, 2, None), (3, 3, None), (3, 3, 2), (4, 3, None), (4, 4, 3)],
)
@pytest.mark.slow
def test_every_form_with_the_blank_on_every_square(rows, cols, seed):
    tiles = list(range(1, rows * cols))  # in order, a board that loses its last row is still whole
    if seed:
        Random(seed).shuffle(tiles)
    for grid in writing.with_the_blank_on_every_square(tiles, cols):
        board = Board(grid)
        for text in writing.accepted_forms(grid):
            assert parse_board(text) == board, text
        for text in writing.doubtful_forms(grid):
            with suppress(PuzzleError):
                assert parse_board(text) == board, text


@given(grids())
def test_reads_what_the_kit_prints(grid):
    assert parse_board(str(Board(grid))) == parse_board(repr(Board(grid))) == Board(grid)


@given(st.text("0123456789 \n\t,;/|[](){}_x-=:#'.", max_size=30) | st.text(max_size=30))
def test_any_text_gives_a_whole_board_or_a_puzzle_error(text):
    try:
        board = parse_board(text)
    except PuzzleError:
        return
    assert sorted(board.tiles) == list(range(board.rows * board.cols))


def test_rows_or_cols_settles_a_flat_list():
    assert parse_board("1 2 3 4 5 0", rows=2).grid == ((1, 2, 3), (4, 5, 0))
    assert parse_board("1 2 3 4 5 0", cols=2).grid == ((1, 2), (3, 4), (5, 0))
    assert parse_board("3 1 2 0", rows=1).grid == ((3, 1, 2, 0),)


@pytest.mark.parametrize(
    ("text", "shape", "cause"),
    [
        ("1 2 3 4 5 0", {"rows": 4}, "do not fill"),
        ("1 2 3 4 5", {"rows": 2}, "blank"),
        ("1 2 3 / 4 5 0", {"rows": 3}, "2x3"),
        ("1 2 3 0", {"cols": 0}, "cols"),
        (None, {}, "not a string"),
    ],
)
def test_refuses_arguments_that_do_not_fit(text, shape, cause):
    with pytest.raises(PuzzleError, match=cause):
        parse_board(text, **shape)


def test_limits():
    assert parse_board(" ".join(map(str, range(100 * 100)))).rows == 100
    with pytest.raises(PuzzleError, match="100x100"):
        parse_board(" ".join(map(str, range(101 * 101))))
    with pytest.raises(PuzzleError, match="1 MB"):
        parse_board("１" * 400_000)
    with pytest.raises(PuzzleError, match="not a tile") as error:
        parse_board("9" * 900_000)
    assert len(str(error.value)) < 200


@pytest.mark.parametrize(
    "text",
    [
        "2 8 3\n1 6 4\n7 0 5\n\n1 2 3\n8 0 4\n7 6 5",
        "Start:\n2 8 3\n1 6 4\n7 _ 5\nGoal:\n1 2 3\n8 _ 4\n7 6 5",
        "2 8 3    1 2 3\n1 6 4 -> 8 0 4\n7 0 5    7 6 5",
        "start = [[3, 1], [2, 0]]\ngoal = [[1, 2], [3, 0]]",
        "Board 1: 283164705\nBoard 2: 123804765",
        " ".join(map(str, [*range(16), *range(16)])),
    ],
)
def test_a_start_and_a_goal_are_called_two_boards(text):
    with pytest.raises(PuzzleError, match="two boards"):
        parse_board(text)


@pytest.mark.parametrize("text", ["1 1 / 2 0", "1 1 2 / 2 3 0", "1 1 / 1 1"])
def test_a_few_repeats_are_not_called_two_boards(text):
    with pytest.raises(PuzzleError, match="Repeated"):
        parse_board(text)
