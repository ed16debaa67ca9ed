"""Small boards: breadth-first search from both ends, meeting in the middle.

Two searches of half the depth see far fewer boards than one whole search. The half that starts
at the goal is the same every time, so it is kept. A board there is its tiles as `bytes`.
At the end is the same idea written plainly, with Boards, for pictures and exercises.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from puzzles.board import Board, neighbours
from puzzles.solvers.task import GoalShape, Solution, Task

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


def one_slide_from(boards: Iterable[Board]) -> list[Board]:
    return [board.slide(tile) for board in boards for tile in board.moves()]


def next_layer(layer: Iterable[Board], seen: Collection[Board]) -> list[Board]:
    return [board for board in dict.fromkeys(one_slide_from(layer)) if board not in seen]


def layers(start: Board) -> Iterator[tuple[list[Board], set[Board]]]:
    """The boards 0, 1, 2, ... slides away, each time with all that have been seen by then."""
    layer, seen = [start], {start}
    while layer:
        yield layer, seen
        layer = next_layer(layer, seen)
        seen = seen.union(layer)
