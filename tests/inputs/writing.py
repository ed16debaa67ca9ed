"""Writing a board in the ways that people do, to see what the reader makes of it."""

from itertools import product

# How a row's cells are joined, and what stands before and after the row.
SPACED_ROWS = [("", " ", ""), ("", "  ", ""), ("    ", " ", ""), ("\t", " ", ""), ("", " ", ";")]
SPACED_ROWS += [("[", " ", "]"), ("| ", " ", " |"), ("", "\u3000", "")]
SEPARATED_ROWS = [("", between, "") for between in [",", ", ", "\t", ";", "|", "、"]]
SEPARATED_ROWS += [("| ", " | ", " |"), ("[", ", ", "],"), ("", ",", ","), ("\t", "\t", "")]
MARKS = ["0", "00", "_", "x", "-1", ".", "None", "□", "-", "*", "**", "空"]
WRAPPERS = ["{}", "Puzzle 7\n{}", "# 15 puzzle\n\n{}\n", "```\n{}\n```", "{}\n# 31 moves"]


def with_the_blank_on_every_square(tiles, cols):
    for square in range(len(tiles) + 1):
        flat = [*tiles[:square], 0, *tiles[square:]]
        yield [flat[start : start + cols] for start in range(0, len(flat), cols)]


def rows_of(grid, style, blank, align=""):
    before, between, after = style
    return [before + between.join(f"{t or blank:{align}}" for t in row) + after for row in grid]


def accepted_forms(grid):
    """Texts that must be read as this grid."""
    rows, cols = len(grid), len(grid[0])
    for style, mark in product(SPACED_ROWS + SEPARATED_ROWS, [*MARKS, rows * cols]):
        yield "\n".join(rows_of(grid, style, mark))
    for style, between_rows in product(SEPARATED_ROWS, ["\n", "\r\n", "\n\n"]):
        yield between_rows.join(rows_of(grid, style, ""))
    for style, align in product(SPACED_ROWS, ["<2", ">2"]):
        yield "\n".join(rows_of(grid, style, "", align))
    for between_rows, between, mark in product([" / ", "/", "; ", " | "], [" ", ", "], MARKS):
        if (between_rows, between) != (" | ", ", "):
            yield between_rows.join(rows_of(grid, ("", between, ""), mark))
    for wrapper, blank in product([*WRAPPERS, f"{rows} {cols}\n{{}}"], ["0", ""]):
        yield wrapper.format("\n".join(rows_of(grid, ("", "\t", ""), blank)))
    yield f"start = np.array({grid})"
    yield "\n".join(f"{row}  # row {n}" for n, row in enumerate(rows_of(grid, ("", " ", ""), 0)))
    yield "\n".join(rows_of(grid, ("[", "][", "]"), "", ">2"))
    yield from forms_for_some_shapes(grid)


def forms_for_some_shapes(grid):
    rows, cols = len(grid), len(grid[0])
    if rows * cols <= 10:
        for between_rows in ["\n", "/", " "]:
            yield between_rows.join(rows_of(grid, ("", "", ""), "_"))
    if rows == cols:
        for between in [" ", ", ", "\n"]:
            yield between.join(str(tile) for row in grid for tile in row)


def doubtful_forms(grid):
    """Texts that may be refused, but must never be read as another grid."""
    is_small = len(grid) * len(grid[0]) <= 10
    styles = SPACED_ROWS + SEPARATED_ROWS + [("", "", "")] * is_small
    blanks = [" ", "#", "//", "[]", "' '"]
    for style, blank, between_rows in product(styles, blanks, ["\n", " / ", "/"]):
        for align in ["", "<2", ">2"] if style[1] else [""]:
            yield between_rows.join(rows_of(grid, style, blank, align))
    for style, between_rows in product(SPACED_ROWS, ["\n", " / ", "/"]):
        yield between_rows.join(rows_of(grid, style, ""))
    for blank in " #xb?" if is_small else "":
        yield "\n".join(rows_of(grid, ("", "", ""), blank))
    flat_styles = [" ", ", "] + [""] * is_small if len(grid) == len(grid[0]) else []
    for between, blank in product(flat_styles, " #"):
        yield between.join(str(tile or blank) for row in grid for tile in row)
    for remarked in ["{} (the starting board is this one)", "# {}", "// {}", "top row: {}"]:
        for index, blank in product(range(len(grid)), ["0", "*", "x"]):
            lines = rows_of(grid, ("", " ", ""), blank)
            lines[index] = remarked.format(lines[index])
            yield "\n".join(lines)
