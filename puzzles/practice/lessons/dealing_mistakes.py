"""The known mistakes in flipping parity and scrambling a board (lesson 4)."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from puzzles.language import translatable
from puzzles.practice.exercise import Mistake, returns_in_loop
from puzzles.sliding.board import Board


def exchanged(tiles: Sequence[int], first: int, second: int) -> list[int]:
    flipped = list(tiles)
    flipped[first], flipped[second] = flipped[second], flipped[first]
    return flipped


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


def _gaps(position: int, blank: int, cols: int) -> tuple[int, int]:
    """How many rows apart, and how many columns apart, two squares numbered from 0 are."""
    return abs(position // cols - blank // cols), abs(position % cols - blank % cols)


FLIP = [
    Mistake(
        translatable("nothing exchanged"),
        translatable(
            "The tiles come back as they were. On the right of the `=`, "
            "name the two tiles in the opposite order."
        ),
        [list],
    ),
    Mistake(
        translatable("one tile overwritten"),
        translatable(
            "One tile is copied over the other before that one has been saved. "
            "Exchange them in one line, like `a, b = b, a`."
        ),
        [lambda tiles: [2 if tile == 1 else tile for tile in tiles]],
    ),
    Mistake(
        translatable("blank exchanged"),
        translatable(
            "Two fixed squares are exchanged, and sometimes one of them is the blank. "
            "Find two tiles by their numbers, with `index`."
        ),
        [lambda tiles: exchanged(tiles, 0, 1), lambda tiles: exchanged(tiles, -1, -2)],
    ),
    Mistake(
        translatable("places and tiles mixed up"),
        translatable(
            "`first` and `second` say where the tiles are. "
            "The tiles themselves are `flipped[first]` and `flipped[second]`."
        ),
        [lambda tiles: [tiles.index(3 - tile) if tile in (1, 2) else tile for tile in tiles]],
    ),
]

CAN_SLIDE = [
    Mistake(
        translatable("wraps round the edge"),
        translatable(
            "The last square of a row and the first square of the next are 1 apart, but they "
            "are not neighbours. A gap of 1 counts only within one row."
        ),
        [lambda p, b, cols: abs(p - b) in (1, cols)],
    ),
    Mistake(
        translatable("squares counted from 0"),
        translatable(
            "The squares are numbered from 1, so the row of a square is `(position - 1) // cols`. "
            "Without the `- 1`, the last square of each row falls into the next row."
        ),
        [lambda p, b, cols: sum(_gaps(p, b, cols)) == 1],
    ),
    Mistake(
        translatable("up and down left out"),
        translatable(
            "Only sideways slides are allowed here. A gap of `cols` needs no same-row test."
        ),
        [lambda p, b, cols: _gaps(p - 1, b - 1, cols) == (0, 1)],
    ),
    Mistake(
        translatable("sideways left out"),
        translatable(
            "Only slides up and down are allowed here. A neighbour in the row can slide too."
        ),
        [lambda p, b, cols: abs(p - b) == cols],
    ),
    Mistake(
        translatable("diagonals allowed"),
        translatable("A neighbour is one row away or one column away, but never both."),
        [
            lambda p, b, cols, least=least: least <= max(_gaps(p - 1, b - 1, cols)) <= 1
            for least in (0, 1)
        ],
    ),
]

SCRAMBLE = [
    Mistake(
        translatable("every press counted"),
        translatable(
            "A press that slides nothing is counted too. "
            "Count a press only if the board after it differs from the board before it."
        ),
        [lambda board, draws, difficulty: after_each_slide(board, draws[:difficulty])[-1]],
    ),
    Mistake(
        translatable("difficulty ignored"),
        translatable(
            "All the draws are used. Stop as soon as `difficulty` tiles have slid. If you do "
            "count slides, compare the two boards before you replace the old one."
        ),
        [lambda board, draws, difficulty: after_each_slide(board, draws)[-1]],
    ),
    Mistake(
        translatable("slides off by one"),
        translatable(
            "It makes one slide too many or too few. Count from 0, keep the new board, "
            "and stop when the count equals `difficulty`."
        ),
        [
            lambda board, draws, difficulty: scrambled(board, draws, difficulty + 1),
            lambda board, draws, difficulty: scrambled(board, draws, difficulty - 1),
        ],
    ),
    Mistake(
        translatable("new board not kept"),
        translatable(
            "`press` leaves a board as it is and returns a new one. "
            "Keep that one, with `board = board.press(position)`."
        ),
        [lambda board, draws, difficulty: board],
    ),
    Mistake(
        translatable("compared with the first board"),
        translatable("To tell whether a press slid a tile, compare with the board just before it."),
        [_compared_with_start],
    ),
    Mistake(
        translatable("no return after the loop"),
        translatable("When the draws run out first, the board must still be returned."),
        [_only_when_finished],
    ),
    returns_in_loop(
        lambda board, draws, difficulty: board.press(draws[0]),
        lambda board, draws, difficulty: scrambled(board, draws, 1),
        lambda board, draws, difficulty: _only_when_finished(board, draws, 1),
    ),
]
