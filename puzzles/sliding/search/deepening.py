"""Proving a shortest solution, by iterative deepening A* (IDA*).

Allow some number of moves, and follow every route on which the moves made plus the estimate stay
within that allowance. If none gets home, no solution is that short, so allow more and start again.
Going deep first means that only a few batches are held at a time, however many boards are seen.
"""

from itertools import count

from puzzles.sliding.search.batch import Mover, moves_to
from puzzles.sliding.search.task import Route, Task

LARGEST_BATCH = 4096  # enough to keep NumPy busy, few enough to stay in the processor's cache
SQUARES_HELD = 6_000_000  # over all the batches on one route; this is what bounds the memory


def deepen(task: Task, max_boards: int) -> Route:
    """A shortest route for an unsolved board, or no route if `max_boards` is not enough."""
    mover = Mover(task)
    explored = 1
    # Every move takes the blank to a square of the other chessboard colour, so solutions differ
    # in length by even numbers. The estimate is odd or even just as they are.
    allowances = count(mover.estimate, 2)
    while explored <= max_boards:
        route = _search_within(next(allowances), mover, max_boards - explored)
        explored += route.explored
        if route.moves is not None:
            return route._replace(explored=explored)
    return Route(None, shortest=False, explored=explored)


def _search_within(allowance: int, mover: Mover, max_boards: int) -> Route:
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
            return Route(moves_to(batch, slides, hopeful[0]), shortest=True, explored=explored)
        if len(hopeful) > size:  # put those that look nearest on top of the pile
            hopeful = hopeful[(-slides.estimate[hopeful]).argsort(kind="stable")]
        parts = -(-len(hopeful) // size)
        for part in range(parts):
            chosen = hopeful[len(hopeful) * part // parts : len(hopeful) * (part + 1) // parts]
            waiting.append((mover.make(batch, slides, chosen), moves_left - 1))
    return Route(None, shortest=False, explored=explored)
