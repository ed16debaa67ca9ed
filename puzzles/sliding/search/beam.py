"""Finding a short solution quickly, by beam search.

This is breadth-first search that keeps only the most hopeful boards of each layer. It may drop
the best route, and on a large board it may lose its way altogether, so it knows when to give up.
"""

import numpy as np
from numpy.typing import NDArray

from puzzles.chance import Dice
from puzzles.sliding.search.batch import Batch, Indexes, Mover, Slides, moves_to
from puzzles.sliding.search.task import Route, Task

WIDTH = 1000
PATIENCE = 40  # layers in a row that may bring no better estimate


def beam_search(task: Task) -> Route:
    """A short route for an unsolved board, or no route if the search stops getting nearer."""
    mover = Mover(task)
    dice = Dice(0)
    stirrers = np.array([dice.below(2**53) for _ in mover.estimator.starts], dtype=np.int64)
    batch, explored = mover.start, 1
    depth, best, best_depth = 0, mover.estimate, 0
    least_dropped = float("inf")  # no route through a dropped board is shorter than this
    while depth - best_depth <= PATIENCE:
        slides = mover.slides(batch)
        explored += len(slides.tile)
        depth += 1
        nearest = int(slides.estimate.argmin())
        if slides.estimate[nearest] == 0:
            return Route(moves_to(batch, slides, nearest), depth <= least_dropped, explored)
        if slides.estimate[nearest] < best:
            best, best_depth = int(slides.estimate[nearest]), depth

        distinct = _without_twins(batch, slides, stirrers)
        rank = (slides.totals[0] + slides.totals[-1]).take(distinct)
        ranked = distinct.take(rank.argsort(kind="stable"))
        if len(ranked) > WIDTH:
            least_dropped = min(least_dropped, depth + int(slides.estimate[ranked[WIDTH:]].min()))
        batch = mover.make(batch, slides, ranked[:WIDTH])
    return Route(None, shortest=False, explored=explored)


def _without_twins(batch: Batch, slides: Slides, stirrers: NDArray[np.int64]) -> Indexes:
    old = batch.keys[0].take(slides.parent * len(stirrers) + slides.group[0])
    marks = (batch.keys[0] @ stirrers).take(slides.parent) + (slides.key[0] - old) * stirrers.take(
        slides.group[0]
    )
    marks = np.sort((marks << 12) + np.arange(len(marks)))
    keep = np.ones(len(marks), bool)
    keep[1:] = marks[1:] >> 12 != marks[:-1] >> 12
    return marks[keep] & 4095
