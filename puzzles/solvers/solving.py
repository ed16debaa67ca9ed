"""Finding the way home: which search to use for which board."""

from puzzles.board import Board, as_board, goal_for
from puzzles.inputs.errors import PuzzleError, true_or_false, whole_number
from puzzles.inputs.grids import MAX_PLAY_SIDE, checked_shape
from puzzles.language import tr
from puzzles.parity import board_parity, is_solvable
from puzzles.solvers import breadth_first
from puzzles.solvers.breadth_first import GaveUp, Solution

MAX_BOARDS = 200_000_000  # a hard 4x4 board takes about ten million


def solve(
    board: Board, goal: Board | None = None, *, shortest: bool = False, max_boards: int = MAX_BOARDS
) -> Solution:
    """The tiles to slide to reach the goal, which is the solved board unless one is given.

    >>> solve(Board([[1, 2, 3], [0, 4, 5]]))
    Solution(moves=(4, 5), shortest=True, explored=3)

    The solution is short and comes quickly. With `shortest=True` it is proved shortest, or else
    there is an error once the search has looked at `max_boards` boards.
    """
    board = as_board(board)
    goal = goal_for(board, goal)
    checked_shape(board.rows, board.cols, most=MAX_PLAY_SIDE)
    max_boards = whole_number(max_boards, "max_boards", least=1)
    shortest = true_or_false(shortest, "shortest")
    if not is_solvable(board, goal=goal):
        raise PuzzleError(_why_unsolvable(board, goal))
    if board == goal:
        return Solution((), shortest=True, explored=1)

    task = breadth_first.make_task(board.tiles, goal.tiles, board.cols)
    found: Solution | GaveUp
    if breadth_first.is_small(task.shape):
        found = breadth_first.meet(task)
    else:  # these two need NumPy, so they are imported only when they are used
        from puzzles.solvers.large_boards import deepen, solve_quickly

        found = deepen(task, max_boards) if shortest else solve_quickly(task)
    if isinstance(found, GaveUp) or (shortest and found.explored > max_boards):
        raise PuzzleError(
            "The search reached max_boards={most} before it could prove a solution shortest. "
            "Raise max_boards, or leave out shortest=True to get a short solution quickly.",
            most=f"{max_boards:_}",
        )
    return found


def distance_counts(rows: int = 3, cols: int = 3) -> list[int]:
    """How many boards are 0, 1, 2, ... moves from solved.

    >>> distance_counts(rows=2, cols=2)
    [1, 2, 2, 2, 2, 2, 1]
    """
    rows, cols = checked_shape(rows, cols)
    if rows * cols > breadth_first.MAX_SQUARES:
        raise PuzzleError(
            "A {rows}x{cols} board has too many arrangements to visit them all. "
            "The limit is {most} squares: try 3x3 or 2x4.",
            rows=rows,
            cols=cols,
            most=breadth_first.MAX_SQUARES,
        )
    goal = Board.solved(rows=rows, cols=cols).tiles
    task = breadth_first.make_task(goal, goal, cols)
    return [len(layer) for layer in breadth_first.spread_from(bytes(task.tiles), task.shape)]


def _why_unsolvable(board: Board, goal: Board) -> str:
    if board.rows == 1 or board.cols == 1:
        return tr(
            "This board cannot be solved: in a single line no tile can pass another, "
            "and its tiles are not in the goal's order."
        )
    text = tr(
        "This board cannot be solved: its parity is {own}, the goal's is {goals}, and no slide "
        "changes the parity. Swap any two tiles to make it solvable."
    )
    words = tr("even"), tr("odd")
    return text.format(own=words[board_parity(board)], goals=words[board_parity(goal)])
