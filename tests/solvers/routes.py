"""Routes worked out without the kit's solvers, for them to be checked against."""

from functools import cache
from itertools import count
from random import Random

from puzzles import Board
from tests.by_hand import steps_between


@cache
def beside(square, size, cols):
    return [other for other in range(size) if steps_between(square, other, cols) == 1]


def after_each_slide(tiles, cols):
    blank = tiles.index(0)
    for square in beside(blank, len(tiles), cols):
        moved = list(tiles)
        moved[blank], moved[square] = moved[square], 0
        yield tuple(moved)


def replay(board, moves):
    """The board after the moves, each of which must be legal."""
    tiles = list(board.tiles)
    for tile in moves:
        assert type(tile) is int
        blank, square = tiles.index(0), tiles.index(tile)
        assert steps_between(blank, square, board.cols) == 1
        tiles[blank], tiles[square] = tile, 0
    return Board.from_tiles(tiles, board.cols)


@cache
def distances_from(goal):
    """{tiles: moves from the goal} for every board that can reach it."""
    distances, queue = {goal.tiles: 0}, [goal.tiles]
    for tiles in queue:
        for moved in after_each_slide(tiles, goal.cols):
            if moved not in distances:
                distances[moved] = distances[tiles] + 1
                queue.append(moved)
    return distances


def distance_by_manhattan(board, goal):
    """The true distance, by the textbook IDA*. It suits boards some 20 moves apart."""
    homes = {tile: square for square, tile in enumerate(goal.tiles)}

    def within(tiles, previous, moves):
        away = sum(steps_between(at, homes[t], goal.cols) for at, t in enumerate(tiles) if t)
        if away == 0 or away > moves:
            return away == 0
        onward = (moved for moved in after_each_slide(tiles, goal.cols) if moved != previous)
        return any(within(moved, tiles, moves - 1) for moved in onward)

    return next(moves for moves in count() if within(board.tiles, None, moves))


def any_goal(rows, cols, blank):
    """Tiles in a jumbled order, with the blank on that square."""
    dice = Random(blank)
    tiles = sorted(range(1, rows * cols), key=lambda _: dice.random())
    tiles.insert(blank, 0)
    return Board.from_tiles(tiles, cols)


def wander(board, slides, seed):
    """The board after random slides, none of which undoes the one before."""
    dice, tiles, previous = Random(seed), board.tiles, None
    for _ in range(slides):
        onward = [moved for moved in after_each_slide(tiles, board.cols) if moved != previous]
        previous, tiles = tiles, onward[int(dice.random() * len(onward))]
    return Board.from_tiles(tiles, board.cols)
