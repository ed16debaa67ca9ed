"""The exercises of lesson 3: inversion parity."""

from puzzles.errors import whole_number
from puzzles.language import tr, translatable
from puzzles.practice import results
from puzzles.practice.exercise import Case, FunctionExercise, ValueExercise, Verdict, code
from puzzles.practice.lessons import boards, parity_mistakes
from puzzles.practice.lessons.values import read_board
from puzzles.sliding.board import Board
from puzzles.sliding.parity import count_inversions, is_solvable, rows_below_blank


def _tiles_and_places() -> list[Case]:
    return [
        (tiles, place)
        for (tiles,) in boards.tiles_only()
        for place, tile in enumerate(tiles)
        if tile
    ]


def _mark_count(value: int) -> Verdict:
    board = Board([[2, 5, 1], [4, 0, 3], [8, 6, 7]])
    count, right = whole_number(value, tr("Your answer"), most=999), count_inversions(board)
    if count == right:
        return Verdict(True, tr("Yes, this board has {count} inversions.", count=count))
    if count < right:
        text = tr("There are more than {count}. Compare each tile with every tile after it.")
    else:
        text = tr("There are fewer than {count}. Count only the smaller tiles after each tile.")
    with_blank = count == right + board.blank
    mistake = parity_mistakes.BLANK_COUNTED if with_blank else None
    return Verdict(False, text.format(count=count), {"board": board}, mistake)


def _mark_even_rule(value: object) -> Verdict:
    board = read_board(value, rows=4, cols=4)
    count = count_inversions(board)
    drawn = {"board": board, tr("Inversions"): count}
    if count % 2 == 1:
        return Verdict(False, tr("That count is odd. Find a board whose count is even."), drawn)
    if is_solvable(board):
        return Verdict(False, tr("That count is even, but this board can be solved."), drawn)
    return Verdict(
        True, tr("You broke the rule: the count is even, yet there is no solution."), drawn
    )


EXERCISES = (
    ValueExercise(
        name="inversions_by_hand",
        title=translatable("Count inversions by hand"),
        hints=(
            translatable("Write the tiles in one row, without the blank: 2 5 1 4 3 8 6 7."),
            translatable("Under each tile, write how many smaller tiles come after it."),
            translatable("The 2 has one, and the 5 has three. Carry on, then add them up."),
        ),
        solution='check_answer("inversions_by_hand", 1 + 3 + 0 + 1 + 0 + 2 + 0 + 0)',
        explanation=translatable("These are the counts for the tiles 2 5 1 4 3 8 6 7, in turn."),
        mark=_mark_count,
    ),
    FunctionExercise(
        name="my_smaller_after",
        title=translatable("Smaller tiles after one tile"),
        starter=code("""
            def my_smaller_after(tiles, place):
                count = 0
                for later in tiles[place + 1 :]:
                    if ...:
                        count += 1
                return count
        """),
        hints=(
            translatable("The tile to compare with is `tiles[place]`."),
            translatable("`later` must be smaller than that tile, and must not be the blank."),
            translatable("Join the two conditions with `and`. One of them is `later != 0`."),
        ),
        solution=code("""
            def my_smaller_after(tiles, place):
                count = 0
                for later in tiles[place + 1 :]:
                    if later != 0 and later < tiles[place]:
                        count += 1
                return count
        """),
        explanation=translatable("0 is smaller than every tile, so the blank must be ruled out."),
        result=results.NUMBER,
        right=parity_mistakes.smaller_after,
        cases=_tiles_and_places,
        mistakes=parity_mistakes.SMALLER_AFTER,
    ),
    FunctionExercise(
        name="my_inversions",
        title=translatable("Count all the inversions"),
        starter=code("""
            def my_inversions(tiles):
                return ...
        """),
        hints=(
            translatable("Do as you did by hand: a count for each tile, and then the total."),
            translatable("`for place in range(len(tiles)):` visits every place, on any board."),
            translatable("Add `my_smaller_after(tiles, place)` to a total that starts at 0."),
        ),
        solution=code("""
            def my_inversions(tiles):
                total = 0
                for place in range(len(tiles)):
                    for later in tiles[place + 1 :]:
                        if later != 0 and later < tiles[place]:
                            total += 1
                return total
        """),
        explanation=translatable(
            "Each pair is met once, from its earlier tile. The inner loop is `my_smaller_after`."
        ),
        result=results.NUMBER,
        right=count_inversions,
        cases=boards.tiles_only,
        mistakes=parity_mistakes.INVERSIONS,
    ),
    ValueExercise(
        name="breaks_even_rule",
        title=translatable("Break the rule “even is solvable”"),
        hints=(
            translatable("Start from a board that cannot be solved. Slides will not change that."),
            translatable("With 14 and 15 exchanged there is 1 inversion. Which slides change it?"),
            translatable("Exchange 14 and 15, then slide 12 down."),
        ),
        solution='check_answer("breaks_even_rule", "1 2 3 4 / 5 6 7 8 / 9 10 11 0 / 13 15 14 12")',
        explanation=translatable(
            "Exchanging 14 and 15 makes the board unsolvable, with 1 inversion. "
            "Sliding 12 down adds 3 more, and no slide can make a board solvable."
        ),
        mark=_mark_even_rule,
    ),
    FunctionExercise(
        name="my_rows_below",
        title=translatable("Repair the row count"),
        starter=code("""
            def my_rows_below(tiles, cols):
                rows = len(tiles) // cols
                blank_row = tiles.index(0) // cols
                return rows - blank_row
        """),
        hints=(
            translatable("What should the answer be when the blank is in the bottom row?"),
            translatable("Rows are counted from 0, so the bottom row is number `rows - 1`."),
        ),
        solution=code("""
            def my_rows_below(tiles, cols):
                rows = len(tiles) // cols
                blank_row = tiles.index(0) // cols
                return rows - 1 - blank_row
        """),
        explanation=translatable("`rows - blank_row` counted the blank's own row as well."),
        result=results.NUMBER,
        right=lambda tiles, cols: rows_below_blank(Board.from_tiles(tiles, cols)),
        cases=boards.tiles_and_cols,
        mistakes=parity_mistakes.ROWS_BELOW,
    ),
    FunctionExercise(
        name="my_is_solvable",
        title=translatable("The whole rule"),
        starter=code("""
            def my_is_solvable(tiles, cols):
                return ...
        """),
        hints=(
            translatable("Start with a total: the number of inversions."),
            translatable("If `cols` is even, add the number of rows below the blank."),
            translatable("The board can be solved when the total is even: `total % 2 == 0`."),
        ),
        solution=code("""
            from puzzles import count_inversions

            def my_is_solvable(tiles, cols):
                total = count_inversions(tiles)
                if cols % 2 == 0:
                    rows = len(tiles) // cols
                    total += rows - 1 - tiles.index(0) // cols
                return total % 2 == 0
        """),
        explanation=translatable(
            "No slide changes the parity of this total, and the solved board's total is 0. "
            "Your own `my_inversions` and `my_rows_below` can do the counting."
        ),
        result=results.TRUTH,
        right=lambda tiles, cols: is_solvable(Board.from_tiles(tiles, cols)),
        cases=boards.tiles_and_cols,
        mistakes=parity_mistakes.IS_SOLVABLE,
    ),
)
