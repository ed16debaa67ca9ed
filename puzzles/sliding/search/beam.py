"""Finding a short solution quickly, by beam search.

This is breadth-first search that keeps only the most hopeful boards of each layer. It may drop
the best route, and on a large board it may lose its way altogether, so it knows when to give up.
"""

import numpy as np
from numpy.typing import NDArray

from puzzles.chance import Dice
from puzzles.sliding.search.batch import Batch, Indexes, Mover, Slides, moves_to
from puzzles.sliding.search.solution import GaveUp, Solution
from puzzles.sliding.search.task import Task

WIDTH = 600
PATIENCE = 40  # layers in a row that may bring no better estimate
MARKS = 2**36  # how many different marks a board can get


def beam_search(task: Task) -> Solution | GaveUp:
    """A short solution to an unsolved board, unless the search stops getting nearer."""
    mover = Mover(task)
    dice = Dice(0)
    weights = np.array([dice.below(MARKS) for _ in mover.estimator.starts], dtype=np.int64)
    batch, explored = mover.start, 1
    best, layers_since_best = mover.estimate, 0
    while layers_since_best < PATIENCE:
        slides = mover.slides(batch)
        explored += len(slides.tile)
        nearest = int(slides.estimate.argmin())
        estimate = int(slides.estimate[nearest])
        if estimate == 0:
            moves = task.named(moves_to(batch, slides, nearest))
            # No solution beats the first estimate, so one that equals it is proved shortest.
            return Solution(moves, shortest=len(moves) == mover.estimate, explored=explored)
        layers_since_best = 0 if estimate < best else layers_since_best + 1
        best = min(best, estimate)
        batch = mover.make(batch, slides, _most_hopeful(batch, slides, weights))
    return GaveUp(explored)


def _most_hopeful(batch: Batch, slides: Slides, weights: NDArray[np.int64]) -> Indexes:
    """The slides with the lowest totals. Of slides that lead to the same board, only the first."""
    # A weighted sum of a board's keys is a mark that other boards almost never share.
    keys, group = batch.keys[0], slides.group[0]
    change = slides.key[0] - keys.take(slides.parent * len(weights) + group)
    marks = (keys @ weights).take(slides.parent) + change * weights.take(group)

    # Sort by total, then mark, then position, all in one number. No two of these are equal, so
    # the order is the same on every machine, and slides to one board end up side by side.
    count = len(marks)
    totals = (slides.totals[0] + slides.totals[-1]).astype(np.int64)
    sortable = (totals * MARKS + marks % MARKS) * count + np.arange(count)
    ranks, order = np.divmod(np.sort(sortable), count)
    first_of_its_kind = np.append(True, ranks[1:] != ranks[:-1])
    chosen: Indexes = order[first_of_its_kind][:WIDTH]
    return chosen
