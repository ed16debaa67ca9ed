"""Small boards: breadth-first search from both ends, meeting in the middle.

Two searches of half the depth see far fewer boards than one whole search. The half that starts
at the goal is the same every time, so it is kept. A board here is its tiles as `bytes`.
"""

from collections.abc import Iterator
from functools import lru_cache

from puzzles.sliding.board import neighbours
from puzzles.sliding.search.solution import Solution
from puzzles.sliding.search.task import GoalShape, Task

MAX_SQUARES = 9
BOARDS_KEPT = 10_000  # on the 3x3, that is reached 16 moves from the goal: about half way

# Each board, with the tile that slid to reach it. Sliding that tile again is a step back.
Reached = dict[bytes, int]


def is_small(shape: GoalShape) -> bool:
    """Are there few enough boards to visit them all? A single line has one for each square."""
    return shape.squares <= MAX_SQUARES or shape.cols == 1


def meet(task: Task) -> Solution:
    """A shortest solution to a solvable board."""
    shape = task.shape
    from_goal = _near_goal(shape)
    from_start: Reached = {}
    for layer in spread_from(bytes(task.tiles), shape):
        from_start |= layer
        for board in layer:
            if board in from_goal:
                there = _steps_back(board, from_start, shape)[::-1]
                home = _steps_back(board, from_goal, shape)
                explored = len(from_start) + len(home)
                return Solution(task.named(there + home), shortest=True, explored=explored)
    raise AssertionError("The board's parity was checked, so the two searches must meet.")


def spread_from(start: bytes, shape: GoalShape) -> Iterator[Reached]:
    """The boards that are 0 moves from the start, then those 1 move away, and so on."""
    beside = [neighbours(square, shape.rows, shape.cols) for square in range(shape.squares)]
    slides = _slides(shape)
    before: Reached = {}
    layer = {start: shape.home}  # no tile has slid yet, so the blank stands in
    while layer:
        yield layer
        further = {}
        for board in layer:
            for square in beside[board.index(shape.home)]:
                tile = board[square]
                after = board.translate(slides[tile])
                if after not in before:  # a move leads one layer out or one layer back
                    further[after] = tile
        before, layer = layer, further


@lru_cache(maxsize=16)  # it keeps only what is returned, so an interrupted search leaves nothing
def _near_goal(shape: GoalShape) -> Reached:
    near: Reached = {}
    for layer in spread_from(bytes(range(shape.squares)), shape):
        near |= layer  # whole layers only, or the first meeting might not be the best one
        if len(near) >= BOARDS_KEPT:
            break
    return near


def _steps_back(board: bytes, reached: Reached, shape: GoalShape) -> list[int]:
    """The tiles to slide to get back to where that search began."""
    moves, slides = [], _slides(shape)
    while (tile := reached[board]) != shape.home:
        moves.append(tile)
        board = board.translate(slides[tile])
    return moves


@lru_cache(maxsize=16)
def _slides(shape: GoalShape) -> list[bytes]:
    """For each tile, the table with which `translate` exchanges it and the blank."""
    pairs = [bytes([tile, shape.home]) for tile in range(shape.squares)]
    return [bytes.maketrans(pair, pair[::-1]) for pair in pairs]
