"""The search that lesson 6 runs, led by a learner's estimate."""

from collections.abc import Callable
from heapq import heappop, heappush

from puzzles.board import Board, as_board
from puzzles.exercises.entries import entered
from puzzles.guard.calls import name_of
from puzzles.guard.returned_values import written
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr
from puzzles.solvers.breadth_first import next_layer
from puzzles.solvers.solving import solve

__all__ = ["a_star", "next_layer", "search_with"]

Estimate = Callable[[tuple[int, ...], int], float]


def a_star(start: Board, estimate: Estimate) -> tuple[list[int], int]:
    """The tiles to slide, and the number of boards that were looked at."""
    moves = {start: 0}
    last_slid = {start: 0}
    waiting = [(0.0, start.tiles, start)]
    board = heappop(waiting)[2]
    looked_at = 1
    while not board.is_solved:
        for tile in board.moves():
            after = board.slide(tile)
            if after not in moves or moves[board] + 1 < moves[after]:
                moves[after] = moves[board] + 1
                last_slid[after] = tile
                total = moves[after] + estimate(after.tiles, after.cols)
                heappush(waiting, (total, after.tiles, after))
        board = heappop(waiting)[2]
        looked_at += 1
    way_back = []
    while board != start:
        way_back.append(last_slid[board])
        board = board.slide(last_slid[board])
    return list(reversed(way_back)), looked_at


def search_with(estimate: Function, board: Board) -> list[int]:
    """Run A*, and print how it went. Return the tiles to slide: none, if the estimate is faulty."""
    board, name = as_board(board), name_of(estimate)
    fewest = len(solve(board, shortest=True).moves)  # it also refuses an impossible board

    def checked(tiles: tuple[int, ...], cols: int) -> float:
        value = call(tiles, cols)
        if isinstance(value, int | float) and 0 <= value < 1e9:
            return value
        text = tr("{name} gave {value} for {tiles}. An estimate is a number of moves, from 0 up.")
        raise PuzzleError(text, name=name, value=written(value), tiles=tiles)

    try:
        with entered(estimate, parameters=2) as call:
            moves, looked_at = a_star(board, checked)
    except PuzzleError as error:
        print(error)
        return []
    line = tr("{name}   moves: {moves}   boards looked at: {count:,}")
    print(line.format(name=name, moves=len(moves), count=looked_at))
    if len(moves) > fewest:
        print(tr("{count} moves would do, so this estimate is sometimes too high.", count=fewest))
    return moves
