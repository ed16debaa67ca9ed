"""Breadth-first layers of Boards, written plainly, for pictures and exercises."""

from collections.abc import Collection, Iterable, Iterator

from puzzles.sliding.board import Board


def one_slide_from(boards: Iterable[Board]) -> list[Board]:
    return [board.slide(tile) for board in boards for tile in board.moves()]


def next_layer(layer: Iterable[Board], seen: Collection[Board]) -> list[Board]:
    return [board for board in dict.fromkeys(one_slide_from(layer)) if board not in seen]


def layers(start: Board) -> Iterator[tuple[list[Board], set[Board]]]:
    """The boards 0, 1, 2, ... slides away, each time with all that have been seen by then."""
    layer, seen = [start], {start}
    while layer:
        yield layer, seen
        layer = next_layer(layer, seen)
        seen = seen.union(layer)
