"""An estimate of the moves left that is never too high, made by adding up pattern tables.

A move slides one tile of one group, so the groups' own moves can be added. When the goal is its
own mirror image, a board's mirror image is just as far from it. That gives a second *view* of the
board to look up in the same tables, and the higher of the two totals counts.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzles.sliding.search.patterns import pattern_table, tile_groups
from puzzles.sliding.search.task import GoalShape, Task


class Estimator(NamedTuple):
    """The tables for one shape, and how a tile on a square adds to a key."""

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
