"""Large boards: placing the top row a tile at a time, as people do."""

from heapq import heappop, heappush

from puzzles.sliding.board import neighbours
from puzzles.sliding.search.task import GoalShape, Task, make_task, steps_between

MOVES_PER_STEP = 4  # to move a tile one square, the blank walks round it: 3 moves or 5

Position = tuple[int, ...]  # the blank's square, then the squares of the tiles being placed


def place_top_row(task: Task) -> tuple[tuple[int, ...], int, Task]:
    """The moves that put the top row right, the positions seen, and the puzzle that is left.

    A task is tall and its blank ends low, so there is room to work and no blank in the top row.
    """
    shape, tiles = task.shape, list(task.tiles)
    moves, explored = [], 0
    for tile in range(shape.cols):
        # The last tile cannot get into its corner unless the one before it steps aside.
        first = tile - 1 if tile == shape.cols - 1 else tile
        targets = tuple(range(first, tile + 1))
        blank = tiles.index(shape.home)
        path, seen = _blank_path((blank, *map(tiles.index, targets)), targets, shape)
        explored += seen
        for square in path:
            moves.append(tiles[square])
            tiles[blank], tiles[square] = tiles[square], tiles[blank]
            blank = square
    below = make_task(task.named(tiles[shape.cols :]), task.names[shape.cols :], shape.cols)
    return task.named(moves), explored, below


def _blank_path(
    start: Position, targets: tuple[int, ...], shape: GoalShape
) -> tuple[list[int], int]:
    """The blank's way, and the positions seen, in an A* search that watches only these tiles."""
    came_from = {start: start}
    waiting = [(0, 0, start)]
    while True:
        _, moves, position = heappop(waiting)
        blank, *places = position
        if tuple(places) == targets:
            break
        for square in neighbours(blank, shape.rows, shape.cols):
            after = (square, *[blank if place == square else place for place in places])
            if square >= targets[0] and after not in came_from:  # earlier squares are finished
                came_from[after] = position
                heappush(waiting, (moves + _moves_left(after, targets, shape), moves + 1, after))
    path = []
    while position != start:
        path.append(position[0])
        position = came_from[position]
    return path[::-1], len(came_from)


def _moves_left(position: Position, targets: tuple[int, ...], shape: GoalShape) -> int:
    """A rough count: the blank must reach the newest tile, and then push the tiles home."""
    blank, *places = position
    steps = sum(steps_between(*pair, shape.cols) for pair in zip(places, targets, strict=True))
    return steps_between(blank, places[-1], shape.cols) + MOVES_PER_STEP * steps
