"""Answers worked out without the kit, for its tests to be checked against."""

import numpy as np


def reachable(start, cols):
    """Every flat arrangement that slides can reach from `start`."""
    seen, waiting = {start}, [start]
    while waiting:
        tiles = waiting.pop()
        blank = tiles.index(0)
        for index, tile in enumerate(tiles):
            if steps_between(index, blank, cols) == 1:
                moved = tuple({tile: 0, 0: tile}.get(other, other) for other in tiles)
                if moved not in seen:
                    seen.add(moved)
                    waiting.append(moved)
    return seen


def steps_between(one, other, cols):
    return abs(one // cols - other // cols) + abs(one % cols - other % cols)


def solvable_by_determinant(board):
    """A slide is one transposition and one step of the blank, so their parities must agree."""
    size = len(board.tiles)
    sign = round(np.linalg.det(np.eye(size)[[tile - 1 for tile in board.tiles]]))
    return sign == (-1) ** steps_between(board.tiles.index(0), size - 1, board.cols)
