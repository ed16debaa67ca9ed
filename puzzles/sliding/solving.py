"""Finding the way home: which search to use for which board. The searches are in search/."""

from dataclasses import dataclass

from puzzles.errors import PuzzleError, quoted, whole_number
from puzzles.messages import tr
from puzzles.sliding.board import Board, goal_for
from puzzles.sliding.parity import board_parity, is_solvable
from puzzles.sliding.search.beam import beam_search
from puzzles.sliding.search.deepening import deepen
from puzzles.sliding.search.layers import MAX_SQUARES, is_small, layers, walk_home
from puzzles.sliding.search.task import Task, make_task, steps_between
from puzzles.sliding.search.top_row import place_top_row
from puzzles.sliding.validation import MAX_PLAY_SIDE, checked_shape

MAX_BOARDS = 300_000_000
BEAM_REACH = 120  # from a greater Manhattan distance, a beam search seldom gets home


@dataclass(frozen=True)
class Solution:
    """A way from a board to its goal."""

    moves: tuple[int, ...]  # the tiles to slide, in order
    shortest: bool  # True only when it is proved that no solution is shorter
    explored: int  # the boards that the search looked at


def solve(
    board: Board, *, goal: Board | None = None, shortest: bool = False, max_boards: int = MAX_BOARDS
) -> Solution:
    """The tiles to slide to reach the goal, which is the solved board unless one is given.

    The solution is short and comes quickly. With `shortest=True` it is proved shortest, or else
    there is an error once the search has looked at `max_boards` boards.

    >>> solve(Board([[1, 2, 3], [0, 4, 5]]))
    Solution(moves=(4, 5), shortest=True, explored=6)
    """
    goal = goal_for(board, goal)
    checked_shape(board.rows, board.cols, most=MAX_PLAY_SIDE)
    max_boards = whole_number(max_boards, "max_boards", least=1)
    if shortest not in (True, False):
        raise PuzzleError(tr("shortest is {value}. Use True or False.", value=quoted(shortest)))
    if not is_solvable(board, goal=goal):
        raise PuzzleError(_why_unsolvable(board, goal))
    return _shortest(board, goal, max_boards) if shortest else _quick(board, goal)


def distance_counts(*, rows: int = 3, cols: int = 3) -> list[int]:
    """How many boards are 0, 1, 2, ... moves from solved.

    >>> distance_counts(rows=2, cols=2)
    [1, 2, 2, 2, 2, 2, 1]
    """
    rows, cols = checked_shape(rows, cols)
    if rows * cols > MAX_SQUARES:
        raise PuzzleError(
            tr(
                "A {rows}x{cols} board has too many arrangements to visit them all. "
                "The limit is {most} squares: try 3x3 or 2x4.",
                rows=rows,
                cols=cols,
                most=MAX_SQUARES,
            )
        )
    goal = Board.solved(rows=rows, cols=cols)
    return [len(layer) for layer in layers(make_task(goal, goal).frame)]


def _shortest(board: Board, goal: Board, max_boards: int) -> Solution:
    if board == goal:
        return Solution((), shortest=True, explored=1)
    task = make_task(board, goal)
    route = walk_home(task) if is_small(task.frame) else deepen(task, max_boards)
    if route.moves is None or route.explored > max_boards:
        raise PuzzleError(
            tr(
                "The search reached max_boards={most:,} before it could prove a solution shortest. "
                "Raise max_boards, or leave out shortest=True to get a short solution quickly.",
                most=max_boards,
            )
        )
    return Solution(_named(route.moves, task), shortest=True, explored=route.explored)


def _quick(board: Board, goal: Board) -> Solution:
    if board == goal:
        return Solution((), shortest=True, explored=1)
    task = make_task(board, goal)
    explored = 0
    if is_small(task.frame) or _manhattan(task) <= BEAM_REACH:
        route = walk_home(task) if is_small(task.frame) else beam_search(task)
        if route.moves is not None:
            return Solution(_named(route.moves, task), route.shortest, route.explored)
        explored = route.explored

    # Place the top row. What lies below it is a smaller puzzle of the same kind.
    row = place_top_row(task)
    assert row.moves is not None
    cols = task.frame.cols
    placed = Board.from_tiles(_named(list(task.tiles), task), cols)
    for tile in _named(row.moves, task):
        placed = placed.slide(tile)
    names = sorted(task.names[cols:])
    rest = _quick(
        Board.from_tiles(map(names.index, placed.tiles[cols:]), cols),
        Board.from_tiles(map(names.index, task.names[cols:]), cols),
    )
    moves = _named(row.moves, task) + tuple(names[tile] for tile in rest.moves)
    return Solution(moves, shortest=False, explored=explored + row.explored + rest.explored)


def _manhattan(task: Task) -> int:
    tiles = (pair for pair in enumerate(task.tiles) if pair[1] != task.frame.home)
    return sum(steps_between(square, tile, task.frame.cols) for square, tile in tiles)


def _named(moves: list[int], task: Task) -> tuple[int, ...]:
    return tuple(task.names[tile] for tile in moves)


def _why_unsolvable(board: Board, goal: Board) -> str:
    if board.rows == 1 or board.cols == 1:
        return tr(
            "This board cannot be solved: in a single line no tile can pass another, "
            "and its tiles are not in the goal's order."
        )
    if board_parity(board) == 1:
        return tr(
            "This board cannot be solved: its parity is odd, the goal's is even, and no slide "
            "changes the parity. Exchange any two tiles to make it solvable."
        )
    return tr(
        "This board cannot be solved: its parity is even, the goal's is odd, and no slide "
        "changes the parity. Exchange any two tiles to make it solvable."
    )
