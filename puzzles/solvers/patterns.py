"""Pattern databases: the moves that a few tiles need to get home, wherever they stand.

Pick a group of tiles and let all the others slide for free. What is left is small enough for a
breadth-first search from the goal. A placing of the group is one number, its *key*: the first
tile's square, plus `squares` times the second tile's square, and so on, like digits in a base.

A set of squares is one number too, with one bit for each square.
"""

from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.solvers.breadth_first import GoalShape, Task, steps_between

UNSEEN = 127

Squares = NDArray[np.int32]


def tile_groups(shape: GoalShape) -> list[list[int]]:
    """Share the tiles out into compact groups: near neighbours get in each other's way most."""
    if shape == GoalShape(rows=4, cols=4, home=15):
        # For the 15-puzzle itself, these need about half the search that the snake's do.
        return [[0, 1, 2, 3, 6], [4, 5, 8, 9, 12], [7, 10, 11, 13, 14]]

    # A table has squares ** size entries, so larger boards make do with smaller groups.
    if shape.squares <= 16:
        size = 5
    elif shape.squares <= 30:
        size = 3
    else:
        size = 1

    def along_a_snake_two_rows_high(tile: int) -> tuple[int, int, int]:
        row, col = divmod(tile, shape.cols)
        band = row // 2
        return band, -col if band % 2 else col, row

    tiles = sorted(set(range(shape.squares)) - {shape.home}, key=along_a_snake_two_rows_high)
    return [tiles[start : start + size] for start in range(0, len(tiles), size)]


def pattern_table(group: list[int], shape: GoalShape) -> NDArray[np.int8]:
    """For each key, the fewest moves of the group's own tiles that bring them all home."""
    if len(group) == 1:  # a lone tile has nothing in its way: this is its Manhattan distance
        steps = [steps_between(square, group[0], shape.cols) for square in range(shape.squares)]
        return np.array(steps, dtype=np.int8)

    weights = [shape.squares**place for place in range(len(group))]
    all_but_one = (2**shape.squares - 1) ^ (1 << np.arange(shape.squares, dtype=np.int32))
    # For each key, the squares that the group leaves free.
    free = reduce(np.bitwise_and.outer, [all_but_one] * len(group)).ravel()
    table = np.full(len(free), UNSEEN, dtype=np.int8)
    seen = np.zeros_like(free)  # for each key, the squares on which the blank has been
    arrived = np.zeros_like(free)  # and those on which a move has just left it
    arrived[np.dot(group, weights)] = 1 << shape.home
    moves = 0
    while len(keys := np.flatnonzero((arrived & ~seen) != 0)):
        old = seen[keys]
        blanks = _spread(arrived[keys] & ~old, free[keys], shape)
        seen[keys] = old | blanks
        table[keys[old == 0]] = moves
        slides = _beside(blanks, shape)
        for weight in weights:
            tile = np.int32(1) << (keys.astype(np.int32) // weight % shape.squares)
            for step, movable in slides.items():
                can = np.flatnonzero((movable & tile) != 0)
                arrived[keys[can] + step * weight] |= tile[can]  # the blank is where it stood
        moves += 1
    return table


def _beside(blanks: Squares, shape: GoalShape) -> dict[int, Squares]:
    """For each step (up, left, right, down), the squares from which it lands on a blank."""
    left_edge = sum(1 << square for square in range(0, shape.squares, shape.cols))
    return {
        -shape.cols: blanks << shape.cols,
        -1: (blanks << 1) & ~left_edge,
        1: (blanks & ~left_edge) >> 1,
        shape.cols: blanks >> shape.cols,
    }


def _spread(blanks: Squares, free: Squares, shape: GoalShape) -> Squares:
    """Every square that the blank can reach without moving one of the group."""
    while True:
        below, right, left, above = _beside(blanks, shape).values()
        wider = (blanks | below | right | left | above) & free
        if np.array_equal(wider, blanks):
            return blanks
        blanks = wider


class Estimator(NamedTuple):
    """The tables for one shape, and how a tile on a square adds to a key.

    A move slides one tile of one group, so the groups' moves add up to an estimate that is never
    too high. When the goal is its own mirror image, a board's mirror image is just as far from it.
    That gives a second *view* to look up in the same tables, and the higher total counts.
    """

    table: NDArray[np.int8]  # the groups' tables, end to end
    starts: NDArray[np.int32]  # [group]: where its table starts
    group: NDArray[np.intp]  # [view, tile]: the group that the tile counts in
    worth: NDArray[np.int32]  # [view, tile, square]: what the tile adds to that group's key

    def keys(self, task: Task) -> NDArray[np.int32]:
        """[view, group]: where the board is found in `table`."""
        keys = np.tile(self.starts, (len(self.group), 1))
        for view, of_this_view in enumerate(keys):
            for square, tile in enumerate(task.tiles):
                of_this_view[self.group[view, tile]] += self.worth[view, tile, square]
        return keys


@lru_cache(maxsize=16)  # it keeps only what is returned, so an interrupted build leaves nothing
def estimator_for(shape: GoalShape) -> Estimator:
    """Build the tables for a shape."""
    groups = tile_groups(shape)
    tables = [pattern_table(tiles, shape) for tiles in groups]
    starts = np.cumsum([0, *map(len, tables[:-1])], dtype=np.int32)

    group = np.zeros(shape.squares, dtype=np.intp)
    weight = np.zeros(shape.squares, dtype=np.int32)  # the blank's stays 0
    for number, tiles in enumerate(groups):
        group[tiles] = number
        weight[tiles] = shape.squares ** np.arange(len(tiles))

    # A view says where each square appears. Tiles are named after squares, so it renames them too.
    plain = np.arange(shape.squares, dtype=np.int32)
    mirror = plain.reshape(shape.rows, shape.cols).T.ravel()
    mirror_helps = (
        shape.rows == shape.cols and mirror[shape.home] == shape.home and weight.max() > 1
    )
    views = np.array([plain, mirror] if mirror_helps else [plain])
    worth = np.array([np.outer(weight[view], view) for view in views])
    return Estimator(np.concatenate(tables), starts, group[views], worth)
