"""What every search takes and gives back, and the search for small boards.

That goes from both ends, and meets in the middle.
Two searches of half the depth see far fewer boards than one whole search. The half that starts
at the goal is the same every time, so it is kept. A board there is its tiles as `bytes`.
At the end is the same idea written plainly, with Boards, for pictures and exercises.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from puzzles.board import Board, neighbours
from puzzles.inputs.grids import BLANK


class GoalShape(NamedTuple):
    """All that a search needs to know of a goal. Squares are counted from 0 in reading order."""

    rows: int
    cols: int
    home: int  # the square on which the blank must end

    @property
    def squares(self) -> int:
        return self.rows * self.cols


class Task(NamedTuple):
    """A board whose tiles are renamed after their goal squares, so the goal is 0, 1, 2, ...

    The blank is renamed too: it is the "tile" `shape.home`.
    """

    shape: GoalShape
    tiles: tuple[int, ...]
    names: tuple[int, ...]  # the number that is written on each renamed tile

    @property
    def blank(self) -> int:
        return self.tiles.index(self.shape.home)

    def named(self, tiles: Iterable[int]) -> tuple[int, ...]:
        """Renamed tiles under their own numbers again."""
        return tuple(self.names[tile] for tile in tiles)


def make_task(tiles: Sequence[int], goal: Sequence[int], cols: int) -> Task:
    """Turn both boards until they are tall and the goal's blank is low and to the right.

    A solution is a list of tiles, so turning changes nothing in it. It lets goals share tables.

    >>> make_task((1, 0, 2, 3), goal=(0, 1, 2, 3), cols=2)
    Task(shape=GoalShape(rows=2, cols=2, home=3), tiles=(0, 1, 3, 2), names=(3, 2, 1, 0))
    """
    rows = len(goal) // cols
    row, col = divmod(goal.index(BLANK), cols)
    down = range(rows) if 2 * row >= rows - 1 else range(rows)[::-1]
    across = range(cols) if 2 * col >= cols - 1 else range(cols)[::-1]
    if (rows, down.index(row)) >= (cols, across.index(col)):
        order = [r * cols + c for r in down for c in across]
    else:  # rows become columns
        order = [r * cols + c for c in across for r in down]
        rows, cols = cols, rows
    names = tuple(goal[square] for square in order)
    renamed = tuple(names.index(tiles[square]) for square in order)
    return Task(GoalShape(rows, cols, names.index(BLANK)), renamed, names)


def steps_between(one: int, other: int, cols: int) -> int:
    """The Manhattan distance between two squares: rows apart plus columns apart."""
    return abs(one // cols - other // cols) + abs(one % cols - other % cols)


@dataclass(frozen=True)
class Solution:
    """A way from a board to its goal.

    >>> solve(Board("1 2 3 / 0 4 5")).moves
    (4, 5)

    `explored` leaves out the making of the tables that searches share, so the same question
    always gets the same count.
    """

    moves: tuple[int, ...]  # the tiles to slide, in order
    shortest: bool  # True only when it is proved that no solution is shorter
    explored: int  # the boards that the search looked at


@dataclass(frozen=True)
class GaveUp:
    """A search that stopped before it found a way."""

    explored: int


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
    while reached[board] != shape.home:
        tile = reached[board]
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
