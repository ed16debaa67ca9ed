"""The exercises of lesson 6: finding the way home."""

from collections.abc import Iterator
from functools import cache
from itertools import islice

from puzzles.language import tr, translatable
from puzzles.practice import results
from puzzles.practice.exercise import Case, FunctionExercise, ValueExercise, Verdict, code
from puzzles.practice.lessons import boards, search_mistakes
from puzzles.practice.lessons.search_mistakes import gaps, next_layer, one_slide_from, total
from puzzles.practice.lessons.values import read_board
from puzzles.sliding.board import Board
from puzzles.sliding.dealing import deal


def _layers(start: Board) -> Iterator[tuple[list[Board], set[Board]]]:
    """Each layer of a breadth-first search, with the boards seen up to then."""
    layer, seen = [start], {start}
    while layer:
        yield layer, seen
        layer = next_layer(layer, seen)
        seen = seen.union(layer)


@cache
def _searches() -> list[Case]:
    cases: list[Case] = []
    for rows, cols, depth in ((2, 2, None), (2, 3, None), (3, 3, 8), (4, 4, 6)):
        for start in (Board.solved(rows=rows, cols=cols), deal(rows=rows, cols=cols, seed=6)):
            cases += islice(_layers(start), depth)
    return cases


def _mark_fooling(value: object) -> Verdict:
    board = read_board(value, rows=2, cols=3)
    layers = enumerate(_layers(Board.solved(rows=2, cols=3)))
    shortest = next((slides for slides, (layer, _) in layers if board in layer), None)
    if shortest is None:
        return Verdict(
            False, tr("This board cannot be solved. Find one that can."), {"board": board}
        )
    estimate = total(gaps(board.tiles, board.cols))
    drawn = {"board": board, tr("Manhattan distance"): estimate, tr("Fewest slides"): shortest}
    if shortest == estimate:
        return Verdict(False, tr("Here the estimate is exactly right. Try another board."), drawn)
    return Verdict(True, tr("You fooled it: the tiles get in one another's way."), drawn)


EXERCISES = (
    FunctionExercise(
        name="my_neighbours",
        title=translatable("One slide away"),
        starter=code("""
            def my_neighbours(board):
                boards = []
                for tile in board.moves():
                    boards.append(...)
                return boards
        """),
        hints=(
            translatable("`tile` is a tile that can slide. You want the board after it has slid."),
            translatable("`board.slide(5)` returns the board after tile 5 slides."),
        ),
        solution=code("""
            def my_neighbours(board):
                boards = []
                for tile in board.moves():
                    boards.append(board.slide(tile))
                return boards
        """),
        explanation=translatable(
            "`slide` returns a new board, so each slide starts from the same one."
        ),
        result=results.BOARDS,
        right=lambda board: one_slide_from([board]),
        cases=boards.boards,
        mistakes=search_mistakes.NEIGHBOURS,
    ),
    FunctionExercise(
        name="my_next_layer",
        title=translatable("Repair the search"),
        starter=code("""
            def my_next_layer(layer, seen):
                found = []
                for board in layer:
                    for tile in board.moves():
                        found.append(board.slide(tile))
                return found
        """),
        hints=(
            translatable("Which parameter does the function never use?"),
            translatable("Give the new board a name, and append it only if it is `not in seen`."),
            translatable("Two boards may lead to the same new one. `seen.add(...)` remembers it."),
        ),
        solution=code("""
            def my_next_layer(layer, seen):
                found = []
                for board in layer:
                    for tile in board.moves():
                        after = board.slide(tile)
                        if after not in seen:
                            seen.add(after)
                            found.append(after)
                return found
        """),
        explanation=translatable(
            "A board goes into `seen` the moment it is found, so it can never be found again."
        ),
        result=results.BOARDS,
        right=next_layer,
        cases=_searches,
        mistakes=search_mistakes.NEXT_LAYER,
    ),
    FunctionExercise(
        name="my_manhattan",
        title=translatable("Manhattan distance"),
        starter=code("""
            def my_manhattan(tiles, cols):
                return ...
        """),
        hints=(
            translatable("Loop over the places, and skip the blank. A tile's home is `tile - 1`."),
            translatable("A place is in row `place // cols` and in column `place % cols`."),
            translatable("For each tile, add `abs(row - home_row) + abs(col - home_col)`."),
        ),
        solution=code("""
            def my_manhattan(tiles, cols):
                total = 0
                for place in range(len(tiles)):
                    if tiles[place] != 0:
                        home = tiles[place] - 1
                        total += abs(place // cols - home // cols)
                        total += abs(place % cols - home % cols)
                return total
        """),
        explanation=translatable(
            "A slide moves one tile by one row or one column, so no solution can be shorter."
        ),
        result=results.NUMBER,
        right=lambda tiles, cols: total(gaps(tiles, cols)),
        cases=boards.tiles_and_cols,
        mistakes=search_mistakes.MANHATTAN,
    ),
    ValueExercise(
        name="fools_manhattan",
        title=translatable("Fool the estimate"),
        hints=(
            translatable("The estimate lets tiles pass through one another. Real tiles cannot."),
            translatable("Start solved, and exchange tiles. Two exchanges keep it solvable."),
            translatable("Exchange two neighbours in the top row, and two in the bottom row."),
        ),
        solution='check_answer("fools_manhattan", "2 1 3 / 5 4 0")',
        explanation=translatable(
            "Four tiles are each one square from home, so the estimate is 4. "
            "But each pair has to pass, and one of them must leave the row for that."
        ),
        mark=_mark_fooling,
    ),
)
