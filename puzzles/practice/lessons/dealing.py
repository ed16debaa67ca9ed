"""The exercises of lesson 4: two ways to deal a puzzle."""

from collections.abc import Sequence
from itertools import product

from puzzles.chance import Dice
from puzzles.errors import whole_number
from puzzles.language import tr, translatable
from puzzles.practice import results
from puzzles.practice.exercise import Case, FunctionExercise, ValueExercise, Verdict, code
from puzzles.practice.lessons import boards, dealing_mistakes
from puzzles.sliding.board import Board, neighbours
from puzzles.sliding.reading.validation import MAX_PLAY_SIDE


def _what_changed(case: Case, flipped: Sequence[int]) -> object:
    """The same for every exchange of two tiles, and different for anything else."""
    (tiles,) = case
    if sorted(flipped) != sorted(tiles):
        return len(flipped) - len(tiles), len(set(tiles) - set(flipped))
    moved = [old for old, new in zip(tiles, flipped, strict=True) if old != new]
    return "same tiles", len(moved), 0 in moved


def _pairs_of_squares() -> list[Case]:
    return [
        (position, blank, cols)
        for cols in range(2, MAX_PLAY_SIDE + 1)
        for position, blank in product(range(1, cols * cols + 1), repeat=2)
    ]


def _scrambles() -> list[Case]:
    smallest = Board.solved(rows=2, cols=2)
    cases: list[Case] = [
        (smallest, draws, difficulty)
        for count in (1, 2, 3)
        for draws in product((1, 2, 3, 4), repeat=count)
        for difficulty in (1, 2, 3)
    ]
    dice = Dice(4)
    for rows, cols in ((2, 3), (3, 3), (4, 4)):
        board = Board.solved(rows=rows, cols=cols)
        for count in range(4, 64):
            draws = tuple(1 + dice.below(rows * cols) for _ in range(count))
            cases.append((board, draws, 1 + dice.below(12)))
            board = board.slide(board.moves()[dice.below(2)])
    return cases


def _mark_square(value: int) -> Verdict:
    square = whole_number(value, tr("Your answer"), least=1, most=16)
    reachable = {Board.solved().blank}
    for _ in range(100):
        reachable = {near for index in reachable for near in neighbours(index, 4, 4)}
    if square - 1 in reachable:
        text = tr("The blank can be on square {square} after 100 slides. Try another square.")
    else:
        text = tr("Yes. Only an odd number of slides can take the blank to square {square}.")
    return Verdict(square - 1 not in reachable, text.format(square=square))


EXERCISES = (
    FunctionExercise(
        name="my_flip",
        title=translatable("Flip the parity"),
        starter=code("""
            def my_flip(tiles):
                flipped = list(tiles)
                first = flipped.index(1)
                second = flipped.index(2)
                flipped[first], flipped[second] = ...
                return flipped
        """),
        hints=(
            translatable("Two places are on the left of the `=`, so two values go on the right."),
            translatable("In `a, b = b, a`, your `a` is `flipped[first]`. What is your `b`?"),
            translatable("The value for `flipped[first]` is what `flipped[second]` holds now."),
        ),
        solution=code("""
            def my_flip(tiles):
                flipped = list(tiles)
                first = flipped.index(1)
                second = flipped.index(2)
                flipped[first], flipped[second] = flipped[second], flipped[first]
                return flipped
        """),
        explanation=translatable(
            "Python works out the whole right side first, so neither tile is lost. "
            "Any two tiles would do, but not the blank."
        ),
        result=results.NUMBERS,
        right=lambda tiles: dealing_mistakes.exchanged(tiles, tiles.index(1), tiles.index(2)),
        essence=_what_changed,
        cases=boards.tiles_only,
        mistakes=dealing_mistakes.FLIP,
    ),
    FunctionExercise(
        name="my_can_slide",
        title=translatable("Repair the neighbour test"),
        starter=code("""
            def my_can_slide(position, blank, cols):
                gap = abs(position - blank)
                return gap == 1 or gap == cols
        """),
        hints=(
            translatable("Find the two squares of the failing input. Do they touch?"),
            translatable("A gap of 1 means neighbours only if both squares are in the same row."),
            translatable("Squares are numbered from 1, so the row is `(position - 1) // cols`."),
        ),
        solution=code("""
            def my_can_slide(position, blank, cols):
                gap = abs(position - blank)
                same_row = (position - 1) // cols == (blank - 1) // cols
                return (gap == 1 and same_row) or gap == cols
        """),
        explanation=translatable("The end of one row does not touch the start of the next."),
        result=results.TRUTH,
        right=lambda position, blank, cols: position - 1 in neighbours(blank - 1, cols, cols),
        cases=_pairs_of_squares,
        mistakes=dealing_mistakes.CAN_SLIDE,
    ),
    FunctionExercise(
        name="my_scramble",
        title=translatable("Scramble by pressing"),
        starter=code("""
            def my_scramble(board, draws, difficulty):
                return ...
        """),
        hints=(
            translatable("Loop over `draws`, and keep a count of the slides so far."),
            translatable("`pressed = board.press(position)` slid a tile if `pressed != board`."),
            translatable(
                "After a slide, set `board = pressed` and add 1 to the count. "
                "Return the board when the count reaches `difficulty`, and after the loop too."
            ),
        ),
        solution=code("""
            def my_scramble(board, draws, difficulty):
                slides = 0
                for position in draws:
                    pressed = board.press(position)
                    if pressed != board:
                        board = pressed
                        slides += 1
                    if slides == difficulty:
                        return board
                return board
        """),
        explanation=translatable("Only a press that changes the board counts as a slide."),
        result=results.BOARD,
        right=dealing_mistakes.scrambled,
        cases=_scrambles,
        mistakes=dealing_mistakes.SCRAMBLE,
    ),
    ValueExercise(
        name="unreachable_square",
        title=translatable("Where the blank cannot be"),
        hints=(
            translatable("Where can the blank be after one slide? After two?"),
            translatable("Colour the squares like a chessboard. What does each slide do?"),
            translatable(
                "After an even number of slides, the blank is on the colour of square 16."
            ),
        ),
        solution='check_answer("unreachable_square", 15)',
        explanation=translatable(
            "Colour the squares like a chessboard. Every slide changes the blank's colour, "
            "so 100 slides bring it back to the colour of 16. Square 15 has the other colour."
        ),
        mark=_mark_square,
    ),
)
