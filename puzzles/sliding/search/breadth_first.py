"""Small boards: breadth-first search from both ends, meeting in the middle.

Two searches of half the depth see far fewer boards than one whole search. The half that starts
at the goal is the same every time, so it is kept. A board here is its tiles as `bytes`.
"""

from collections.abc import Iterator
from functools import lru_cache

from puzzles.sliding.board import neighbours
from puzzles.sliding.search.solution import Solution
from puzzles.sliding.search.task import Frame, Task

MAX_SQUARES = 9
BOARDS_KEPT = 10_000  # on the 3x3, that is reached 16 moves from the goal: about half way

# Each board, with the tile that slid to reach it. Sliding that tile again is a step back.
Reached = dict[bytes, int]


def is_small(frame: Frame) -> bool:
    """Are there few enough boards to visit them all? A single line has one for each square."""
    return frame.squares <= MAX_SQUARES or frame.cols == 1


def meet(task: Task) -> Solution:
    """A shortest solution to a solvable board."""
    frame = task.frame
    from_goal = _near_goal(frame)
    from_start: Reached = {}
    for layer in spread_from(bytes(task.tiles), frame):
        from_start |= layer
        for board in layer:
            if board in from_goal:
                there = _steps_back(board, from_start, frame)[::-1]
                home = _steps_back(board, from_goal, frame)
                explored = len(from_start) + len(home)
                return Solution(task.named(there + home), shortest=True, explored=explored)
    raise AssertionError("The board's parity was checked, so the two searches must meet.")


def spread_from(start: bytes, frame: Frame) -> Iterator[Reached]:
    """The boards that are 0 moves from the start, then those 1 move away, and so on."""
    beside = [neighbours(square, frame.rows, frame.cols) for square in range(frame.squares)]
    slides = _slides(frame)
    before: Reached = {}
    layer = {start: frame.home}  # no tile has slid yet, so the blank stands in
    while layer:
        yield layer
        further = {}
        for board in layer:
            for square in beside[board.index(frame.home)]:
                tile = board[square]
                after = board.translate(slides[tile])
                if after not in before:  # a move leads one layer out or one layer back
                    further[after] = tile
        before, layer = layer, further


@lru_cache(maxsize=16)  # it keeps only what is returned, so an interrupted search leaves nothing
def _near_goal(frame: Frame) -> Reached:
    near: Reached = {}
    for layer in spread_from(bytes(range(frame.squares)), frame):
        near |= layer  # whole layers only, or the first meeting might not be the best one
        if len(near) >= BOARDS_KEPT:
            break
    return near


def _steps_back(board: bytes, reached: Reached, frame: Frame) -> list[int]:
    """The tiles to slide to get back to where that search began."""
    moves, slides = [], _slides(frame)
    while (tile := reached[board]) != frame.home:
        moves.append(tile)
        board = board.translate(slides[tile])
    return moves


@lru_cache(maxsize=16)
def _slides(frame: Frame) -> list[bytes]:
    """For each tile, the table with which `translate` exchanges it and the blank."""
    pairs = [bytes([tile, frame.home]) for tile in range(frame.squares)]
    return [bytes.maketrans(pair, pair[::-1]) for pair in pairs]
