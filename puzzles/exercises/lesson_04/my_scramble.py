"""Scramble by pressing."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, product

from puzzles.board import Board
from puzzles.chance import Dice
from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import code_like, ends_with_return
from puzzles.guard.calls import Case

EVERY_PRESS = Mistake(
    "every_press_counted",
    "every press counted",
    "A press that slides nothing is counted too. "
    "Count a press only if the board after it differs from the board before it.",
)


def after_each_slide(board: Board, draws: Sequence[int]) -> list[Board]:
    """The board, and then what it becomes at each press that slides a tile."""
    pressed = accumulate(draws, Board.press, initial=board)
    return [board, *(after for before, after in pairwise(pressed) if after != before)]


def scrambled(board: Board, draws: Sequence[int], difficulty: int) -> Board:
    return after_each_slide(board, draws)[: difficulty + 1][-1]


def _compared_with_start(start: Board, draws: Sequence[int], difficulty: int) -> Board:
    board = start
    for position in draws:
        board = board.press(position)
        difficulty -= board != start
        if difficulty == 0:
            break
    return board


def _only_when_finished(board: Board, draws: Sequence[int], difficulty: int) -> Board | None:
    boards = after_each_slide(board, draws)
    return boards[difficulty] if difficulty < len(boards) else None


def scrambles() -> list[Case]:
    smallest = Board.solved(rows=2, cols=2)
    cases: list[Case] = [
        (smallest, draws, difficulty)
        for count in (1, 2, 3)
        for draws in product((1, 2, 3, 4), repeat=count)
        for difficulty in (1, 2, 3)
    ]
    dice = Dice(4)
    for rows, cols in ((2, 3), (3, 3), (4, 4), (5, 2), (3, 7)):
        board = Board.solved(rows=rows, cols=cols)
        for count in range(4, 64):
            draws = tuple(1 + dice.below(rows * cols) for _ in range(count))
            cases.append((board, draws, 1 + dice.below(12)))
            board = board.slide(board.moves()[dice.below(2)])
    return [*cases, (smallest, (), 1)]


@exercise(
    hints=[
        "Start from your `my_slides`. It already presses the squares and counts the slides.",
        "`pressed = board.press(position)` slid a tile if `pressed != board`.",
        "After a slide, set `board = pressed` and add 1 to the count. "
        "Return the board when the count reaches `difficulty`, and after the loop too.",
    ],
    explanation="Only a press that changes the board counts as a slide.",
    cases=scrambles,
    returns=results.BOARD,
    mistakes=[
        EVERY_PRESS(
            lambda board, draws, difficulty: after_each_slide(board, draws[:difficulty])[-1]
        ),
        Mistake(
            "difficulty_ignored",
            "difficulty ignored",
            "All the draws are used. Stop as soon as `difficulty` tiles have slid. If you do "
            "count slides, compare the two boards before you replace the old one.",
            lambda board, draws, difficulty: after_each_slide(board, draws)[-1],
        ),
        Mistake(
            "slides_off_by_one",
            "slides off by one",
            "It makes one slide too many or too few. Count from 0, keep the new board, "
            "and stop when the count equals `difficulty`.",
            lambda board, draws, difficulty: scrambled(board, draws, difficulty + 1),
            lambda board, draws, difficulty: scrambled(board, draws, difficulty - 1),
        ),
        Mistake(
            "new_board_not_kept",
            "new board not kept",
            "`press` leaves a board as it is and returns a new one. "
            "Keep that one, with `board = board.press(position)`.",
            lambda board, draws, difficulty: board,
            unless=code_like("board = .*"),
        ),
        Mistake(
            "compared_with_first_board",
            "compared with the first board",
            "To tell whether a press slid a tile, compare with the board just before it.",
            _compared_with_start,
        ),
        Mistake(
            "no_return_after_loop",
            "no return after the loop",
            "When the draws run out first, the board must still be returned.",
            _only_when_finished,
            unless=ends_with_return,
        ),
        RETURN_IN_LOOP(
            lambda board, draws, difficulty: board.press(draws[0]) if draws else None,
            lambda board, draws, difficulty: board.press(draws[0]) if draws else board,
            lambda board, draws, difficulty: scrambled(board, draws, 1),
            lambda board, draws, difficulty: _only_when_finished(board, draws, 1),
        ),
    ],
)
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
