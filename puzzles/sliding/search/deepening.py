"""Proving a shortest solution, by iterative deepening A* (IDA*).

Allow some number of moves, and follow every route on which the moves made plus the estimate stay
within that allowance. If none gets home, no solution is that short, so allow more and start again.
Going deep first means that only a few batches are held at a time, however many boards are seen.
"""

from math import ceil

import numpy as np

from puzzles.sliding.search.batch import Mover, moves_to
from puzzles.sliding.search.solution import GaveUp, Solution
from puzzles.sliding.search.task import Task

LARGEST_BATCH = 4096  # enough to keep NumPy busy, few enough to stay in the processor's cache
SQUARES_HELD = 10_000_000  # over all the batches on one route; this is what bounds the memory


def deepen(task: Task, max_boards: int) -> Solution | GaveUp:
    """A shortest solution to an unsolved board, unless `max_boards` is not enough to find it."""
    mover = Mover(task)
    allowance, explored = mover.estimate, 1
    while explored <= max_boards:
        moves, seen = _search_within(allowance, mover, max_boards - explored)
        explored += seen
        if moves:
            return Solution(task.named(moves), shortest=True, explored=explored)
        # Every move takes the blank to the other colour of a chessboard, so a board's solutions
        # are all odd or all even in length. Its estimate is odd or even just as they are.
        allowance += 2
    return GaveUp(explored)


def _search_within(allowance: int, mover: Mover, max_boards: int) -> tuple[list[int], int]:
    """A solution of that many moves (empty if none was found), and the boards looked at."""
    size = min(LARGEST_BATCH, SQUARES_HELD // (allowance * mover.squares))
    explored = 0
    waiting = [(mover.start, allowance)]
    while waiting:
        batch, moves_left = waiting.pop()
        slides = mover.slides(batch)
        explored += len(slides.tile)
        if explored > max_boards:
            break
        hopeful = (slides.estimate < moves_left).nonzero()[0]
        if moves_left == 1 and len(hopeful):  # an estimate of 0: every tile is home
            return moves_to(batch, slides, hopeful[0]), explored
        if len(hopeful) > size:  # too many for one batch: those that look nearest go on top
            hopeful = hopeful[(-slides.estimate[hopeful]).argsort(kind="stable")]
            parts = np.array_split(hopeful, ceil(len(hopeful) / size))
        else:
            parts = [hopeful] if len(hopeful) else []
        waiting += [(mover.make(batch, slides, part), moves_left - 1) for part in parts]
    return [], explored
