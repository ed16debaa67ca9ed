"""One game on a sliding board, with its history."""

from collections import deque
from collections.abc import Sequence
from itertools import pairwise

from puzzles.board import Board
from puzzles.inputs.errors import PuzzleError
from puzzles.inputs.grids import BLANK
from puzzles.solvers.solving import solve

# Where a tile stands, in rows and columns from the blank, if it can slide in that direction.
OFFSETS = {"up": (1, 0), "down": (-1, 0), "left": (0, 1), "right": (0, -1)}


class SlidingGame:
    """A board, and every board before it. `route` is a plan that is given, for a replay.

    >>> game = SlidingGame(Board([[1, 2], [0, 3]]))
    >>> game.slide(3)
    >>> game.moves, game.board.is_solved
    (1, True)
    """

    def __init__(self, start: Board, route: Sequence[int] = ()) -> None:
        self.history = [start]
        self.moves = self.swaps = 0
        self.plan = deque(route)
        self._route = list(route)

    @property
    def board(self) -> Board:
        return self.history[-1]

    @property
    def previous(self) -> Board | None:
        return self.history[-2] if len(self.history) > 1 else None

    def slide(self, tile: int) -> None:
        self.history.append(self.board.slide(tile))
        self.moves += 1
        if self.plan and self.plan.popleft() != tile:
            self.plan.clear()

    def swap(self, first: int, second: int) -> None:
        self.history.append(self.board.swap(first, second))
        self.swaps += 1
        self.plan.clear()

    def undo(self) -> None:
        """Take back the last slide or swap."""
        if self.previous is None:
            raise PuzzleError("There is no move to undo.")
        undone = self.history.pop()
        if undone.blank == self.board.blank:
            self.swaps -= 1
        else:
            self.moves -= 1
        self.plan.clear()
        if self._route:
            made = [tile for pair in pairwise(self.history) for tile in moved_tiles(*pair)]
            if made == self._route[: len(made)]:
                self.plan.extend(self._route[len(made) :])

    def hint(self) -> int:
        """The next tile to slide.

        The plan is kept while the player follows it. A fresh search after each move could
        lead round in a circle, since a solution need not be the shortest.
        """
        if not self.plan:
            if self.board.is_solved:
                raise PuzzleError("This board is solved already.")
            self.plan.extend(solve(self.board).moves)
        return self.plan[0]


def place_going(direction: str, tiles: Sequence[int], cols: int) -> int | None:
    """The place of the tile that can slide "up", "down", "left" or "right", if there is one."""
    down, across = OFFSETS[direction]
    row, col = divmod(tiles.index(BLANK), cols)
    is_inside = 0 <= row + down < len(tiles) // cols and 0 <= col + across < cols
    return (row + down) * cols + col + across if is_inside else None


def moved_tiles(before: Board, after: Board) -> list[int]:
    """The tiles that changed squares: one for a slide, two for a swap.

    >>> moved_tiles(Board.solved(), Board.solved().swap(14, 15))
    [14, 15]
    """
    squares = zip(before.tiles, after.tiles, strict=True)
    return [old for old, new in squares if old not in (new, BLANK)]


def passed_tiles(before: Board, after: Board) -> tuple[int, ...]:
    """The tiles that a slide passed in reading order: those between its two squares.

    >>> passed_tiles(Board.solved(), Board.solved().slide(12))
    (13, 14, 15)
    """
    first, last = sorted([before.blank, after.blank])
    return after.tiles[first + 1 : last]
