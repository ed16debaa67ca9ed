"""Small boards: breadth-first search of every board there is, outwards from the goal.

A board is packed into one number, four bits a square, with the blank's square above those.
The blank's own four bits are zero, so a move is a little arithmetic on that number.
"""

from functools import lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from puzzles.sliding.board import neighbours
from puzzles.sliding.search.task import Frame, Route, Task

MAX_SQUARES = 9
BLANK_SHIFT = 40  # room for ten squares, the longest single line

Layer = NDArray[np.int64]
Packed = TypeVar("Packed", int, Layer)


def is_small(frame: Frame) -> bool:
    """Are there few enough boards to visit them all? A single line has one for each square."""
    return frame.squares <= MAX_SQUARES or frame.cols == 1


@lru_cache(maxsize=16)
def layers(frame: Frame) -> tuple[Layer, ...]:
    """The packed boards 0, 1, 2, ... moves from the goal, each layer in rising order."""
    found = []
    before = np.array([], dtype=np.int64)
    layer = np.array([_pack(tuple(range(frame.squares)), frame)])
    while len(layer):
        found.append(layer)
        before, layer = layer, _next_layer(layer, before, frame)
    return tuple(found)


def walk_home(task: Task) -> Route:
    """Find the board's layer, then step to a neighbour one layer nearer until home."""
    frame, blank = task.frame, task.blank
    board, found = _pack(task.tiles, frame), layers(frame)
    distance = next(moves for moves, layer in enumerate(found) if _holds(layer, board))
    moves = []
    for nearer in reversed(found[:distance]):
        for square in neighbours(blank, frame.rows, frame.cols):
            if _holds(nearer, after := _slide(board, square, blank)):
                moves.append((board >> 4 * square) & 15)
                board, blank = after, square
                break
    return Route(moves, shortest=True, explored=sum(map(len, found[: distance + 1])))


def _next_layer(layer: Layer, before: Layer, frame: Frame) -> Layer:
    # The blank's square is in the highest bits, so boards that share it lie side by side.
    edges = layer.searchsorted(np.arange(frame.squares + 1) << BLANK_SHIFT)
    reached = [
        _slide(layer[edges[blank] : edges[blank + 1]], square, blank)
        for blank in range(frame.squares)
        if edges[blank] < edges[blank + 1]
        for square in neighbours(blank, frame.rows, frame.cols)
    ]
    # A move leads one layer out or one layer back. Sort both kinds together, with a last bit of
    # 0 on the old boards and 1 on the rest: a new board is a 1 with no equal just before it.
    marked = np.sort(np.concatenate([before * 2, *(boards * 2 + 1 for boards in reached)]))
    boards = marked >> 1
    first_of_its_kind = np.diff(boards, prepend=-1) != 0
    new: Layer = boards.compress(first_of_its_kind & (marked & 1 == 1))
    return new


def _pack(tiles: tuple[int, ...], frame: Frame) -> int:
    packed = sum(tile << 4 * square for square, tile in enumerate(tiles) if tile != frame.home)
    return packed + (tiles.index(frame.home) << BLANK_SHIFT)


def _slide(board: Packed, square: int, blank: int) -> Packed:
    tile = (board >> 4 * square) & 15
    return board + tile * (16**blank - 16**square) + ((square - blank) << BLANK_SHIFT)


def _holds(layer: Layer, board: int) -> bool:
    place = layer.searchsorted(board)
    return bool(place < len(layer) and layer[place] == board)
