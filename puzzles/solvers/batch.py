"""Making every move on thousands of boards at once.

Python is slow at one board at a time, and NumPy is quick at one step on many. So the fast searches
hold a batch of boards as arrays. A comment such as [board, square] names an array's axes.

Two forms of indexing are used because they are the quickest: `a.take(i)` is `a.ravel()[i]`, where
row r and column c are at r * width + c, and `a.take(i, axis=1)` is `a[:, i]`.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.board import neighbours
from puzzles.solvers.patterns import estimator_for
from puzzles.solvers.task import Task

Indexes = NDArray[np.intp]


class Trail(NamedTuple):
    """How the boards of a batch were reached, kept so that a solution can be read backwards."""

    tile: NDArray[np.uint8]  # [board]: the tile that slid last
    parent: Indexes  # [board]: which board of the batch before it slid on
    earlier: "Trail | None"


class Batch(NamedTuple):
    """Boards that are all the same number of moves from the start."""

    tiles: NDArray[np.uint8]  # [board, square]
    blank: Indexes  # [board]
    last_blank: Indexes  # [board]: where the blank was one move ago
    keys: NDArray[np.int32]  # [view, board, group]
    totals: NDArray[np.int16]  # [view, board]: the sum of the table entries at those keys
    trail: Trail | None


class Slides(NamedTuple):
    """The moves that can be made in a batch, each with its effect worked out but not yet made."""

    parent: Indexes  # [slide]: the board that it is made on
    square: Indexes  # [slide]: the square that the tile leaves
    tile: NDArray[np.uint8]  # [slide]
    group: Indexes  # [view, slide]: the one group whose key changes
    key: NDArray[np.int32]  # [view, slide]: its new key
    totals: NDArray[np.int16]  # [view, slide]
    estimate: NDArray[np.int16]  # [slide]: at least this many moves are left after it


class Mover:
    """Makes the moves for one task."""

    def __init__(self, task: Task) -> None:
        shape = task.shape
        self.squares = shape.squares
        self.estimator = estimator_for(shape)
        # [blank, last blank, 4]: the squares that can slide, short of undoing the last move,
        # with -1 to fill the row.
        self.onward = np.full((self.squares, self.squares, 4), -1, dtype=np.int8)
        for blank in range(self.squares):
            for way, square in enumerate(neighbours(blank, shape.rows, shape.cols)):
                self.onward[blank, :, way] = square
                self.onward[blank, square, way] = -1
        keys = self.estimator.keys(task)[:, np.newaxis]
        totals = self.estimator.table[keys].sum(axis=2, dtype=np.int16)
        blanks = np.array([task.blank])
        self.start = Batch(np.array([task.tiles], np.uint8), blanks, blanks, keys, totals, None)
        self.estimate = int(totals.max())

    def slides(self, batch: Batch) -> Slides:
        """Every onward move of every board, and the estimate after it."""
        table, _, group_of, worth = self.estimator
        views, _, groups = batch.keys.shape
        parent, square = self._ways_on(batch)
        tile = batch.tiles.take(parent * self.squares + square)

        # Only the sliding tile's group changes, so the old totals need just one entry replaced.
        number = tile.astype(np.intp)
        group = group_of.take(number, axis=1)
        worth, row = worth.reshape(views, -1), number * self.squares
        to = batch.blank.take(parent)
        change = worth.take(row + to, axis=1) - worth.take(row + square, axis=1)
        slots = parent * groups + group
        slots[1:] += batch.keys[0].size  # the mirror view's keys come after the plain view's
        old_key = batch.keys.take(slots)
        key = old_key + change
        totals = batch.totals.take(parent, axis=1) + (table.take(key) - table.take(old_key))
        return Slides(parent, square, tile, group, key, totals, np.maximum(totals[0], totals[-1]))

    def make(self, batch: Batch, slides: Slides, chosen: Indexes) -> Batch:
        """The batch of boards that the chosen slides lead to."""
        parent, square = slides.parent.take(chosen), slides.square.take(chosen)
        tile, blank = slides.tile.take(chosen), batch.blank.take(parent)
        boards = np.arange(len(chosen))

        tiles = batch.tiles.take(parent, axis=0)
        rows = boards * self.squares
        tiles.ravel()[rows + blank] = tile  # its old square is the blank now, and is never read

        keys = batch.keys.take(parent, axis=1)
        slots = boards * keys.shape[2] + slides.group.take(chosen, axis=1)
        slots[1:] += keys[0].size
        keys.ravel()[slots] = slides.key.take(chosen, axis=1)
        totals = slides.totals.take(chosen, axis=1)
        return Batch(tiles, square, blank, keys, totals, Trail(tile, parent, batch.trail))

    def _ways_on(self, batch: Batch) -> tuple[Indexes, Indexes]:
        """For each slide, its board and the square that its tile leaves."""
        rows = batch.blank * self.squares + batch.last_blank
        ways = self.onward.reshape(-1, 4).take(rows, axis=0).ravel()
        open_ways = (ways >= 0).nonzero()[0]
        return open_ways // 4, ways.take(open_ways).astype(np.intp)


def moves_to(batch: Batch, slides: Slides, slide: int) -> list[int]:
    """The tiles that slid, from the start up to and including this slide."""
    moves, board, trail = [int(slides.tile[slide])], slides.parent[slide], batch.trail
    while trail is not None:
        moves.append(int(trail.tile[board]))
        board, trail = trail.parent[board], trail.earlier
    return moves[::-1]
