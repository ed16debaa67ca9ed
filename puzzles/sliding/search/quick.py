"""A short solution to any solvable board, in little time: each search is tried where it is good."""

from puzzles.sliding.search.beam import beam_search
from puzzles.sliding.search.breadth_first import is_small, meet
from puzzles.sliding.search.deepening import deepen
from puzzles.sliding.search.solution import Solution
from puzzles.sliding.search.task import Task, steps_between
from puzzles.sliding.search.top_row import place_top_row

# The greatest Manhattan distances from which each search is worth trying.
PROOF_REACH = 30
BEAM_REACH = 120

PROOF_BOARDS = 30_000


def solve_quickly(task: Task) -> Solution:
    """Prove it if it is easy, else try a beam, else place a row and solve the smaller board."""
    distance = _manhattan_distance(task)
    if distance == 0:
        return Solution((), shortest=True, explored=1)
    if is_small(task.shape):
        return meet(task)

    explored = 0
    if distance <= PROOF_REACH:
        found = deepen(task, PROOF_BOARDS)
        if isinstance(found, Solution):
            return found
        explored += found.explored
    if distance <= BEAM_REACH:
        found = beam_search(task)
        explored += found.explored
        if isinstance(found, Solution):
            return Solution(found.moves, found.shortest, explored)

    moves, seen, smaller = place_top_row(task)
    rest = solve_quickly(smaller)
    return Solution(moves + rest.moves, shortest=False, explored=explored + seen + rest.explored)


def _manhattan_distance(task: Task) -> int:
    return sum(
        steps_between(square, tile, task.shape.cols)
        for square, tile in enumerate(task.tiles)
        if tile != task.shape.home
    )
