"""A sliding-puzzle board, and the moves on it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from puzzles.inputs.errors import PuzzleError, as_list, is_whole, quoted, whole_number
from puzzles.inputs.grids import (
    BLANK,
    MAX_PLAY_SIDE,
    ValidTiles,
    checked_shape,
    flat_tiles,
    read_grid,
    require_rows,
)
from puzzles.inputs.typed_boards import read_tiles
from puzzles.language import tr
from puzzles.theme.tile_table import tile_table

MOST_SQUARES_LISTED = 9  # ten squares have 3,628,800 arrangements


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """Numbered tiles in a rectangle, with 0 for the blank. A move gives a new board.

    >>> board = Board([[1, 2, 3], [4, 0, 5]])
    >>> board.moves()
    (2, 4, 5)
    >>> board.slide(5).is_solved
    True
    >>> Board("1 2 / 3 0")
    Board([[1, 2], [3, 0]])
    """

    tiles: tuple[int, ...]
    cols: int

    def __init__(self, grid: "Iterable[Iterable[int]] | str | Board | ValidTiles") -> None:
        if isinstance(grid, str):
            grid = parse_board(grid)
        valid = grid if isinstance(grid, (ValidTiles, Board)) else read_grid(grid)
        # The class is frozen, so plain assignment is refused.
        object.__setattr__(self, "tiles", valid.tiles)
        object.__setattr__(self, "cols", valid.cols)

    @classmethod
    def solved(cls, rows: int = 4, cols: int = 4) -> "Board":
        """The tiles in order, with the blank last.

        >>> Board.solved(2, 3)
        Board([[1, 2, 3], [4, 5, 0]])
        """
        rows, cols = checked_shape(rows, cols)
        return cls.from_tiles([*range(1, rows * cols), BLANK], cols)

    @classmethod
    def from_tiles(cls, tiles: Iterable[int], cols: int) -> "Board":
        """The board made by cutting a flat list into rows of `cols` tiles.

        >>> Board.from_tiles([3, 1, 0, 2], 2)
        Board([[3, 1], [0, 2]])
        """
        flat = as_list(tiles, "tiles")
        cols = whole_number(cols, "cols", least=1, most=len(flat) or None)
        return cls(flat[start : start + cols] for start in range(0, len(flat), cols))

    @property
    def rows(self) -> int:
        return len(self.tiles) // self.cols

    @property
    def grid(self) -> tuple[tuple[int, ...], ...]:
        starts = range(0, len(self.tiles), self.cols)
        return tuple(self.tiles[start : start + self.cols] for start in starts)

    @property
    def blank(self) -> int:
        """The blank's index in `tiles`, counted from 0."""
        return self.tiles.index(BLANK)

    @property
    def is_solved(self) -> bool:
        return self.tiles == (*range(1, len(self.tiles)), BLANK)

    def moves(self) -> tuple[int, ...]:
        """The tiles that can slide, in reading order.

        >>> Board("1 2 / 3 0").moves()
        (2, 3)
        """
        return tuple([self.tiles[i] for i in neighbours(self.blank, self.rows, self.cols)])

    def slide(self, *tiles: int, tile: int | None = None) -> "Board":
        """The board after a tile slides into the blank, or after several do, one by one.

        >>> Board("1 2 / 3 0").slide(2, 1)
        Board([[0, 1], [3, 2]])
        """
        board = self
        for each in tiles if tile is None else (*tiles, tile):
            board = board._slide_one(each)
        return board

    def press(self, position: int) -> "Board":
        """Slide what is on that square (1 is top left) if it can slide, or else change nothing.

        >>> Board("1 2 / 3 0").press(2)
        Board([[1, 0], [3, 2]])
        """
        index = whole_number(position, "position", least=1, most=len(self.tiles)) - 1
        if index in neighbours(self.blank, self.rows, self.cols):
            return with_squares_swapped(self, index, self.blank)
        return self

    def swap(self, first: int, second: int) -> "Board":
        """Lift two tiles out and exchange them. This is the cheat: no slide can do it.

        >>> Board("1 2 / 3 0").swap(1, 3)
        Board([[3, 2], [1, 0]])
        """
        one, other = self._index_of(first), self._index_of(second)
        if one == other:
            raise PuzzleError("Both tiles are {tile}. Choose two different tiles.", tile=first)
        return with_squares_swapped(self, one, other)

    def __repr__(self) -> str:
        return f"Board({[list(row) for row in self.grid]})"

    def __str__(self) -> str:
        width = len(str(len(self.tiles) - 1))
        return "\n".join(" ".join(f"{tile or '_':>{width}}" for tile in row) for row in self.grid)

    def _repr_html_(self) -> str | None:
        """What a notebook shows. A board too large to play on is shown as text."""
        if max(self.rows, self.cols) > MAX_PLAY_SIDE:
            return None
        return f'<div style="font-size:1.4em">{tile_table(self.tiles, self.cols)}</div>'

    def _slide_one(self, tile: int) -> "Board":
        index = self._index_of(tile)
        if index not in neighbours(self.blank, self.rows, self.cols):
            raise PuzzleError(
                "Tile {tile} is not next to the blank. These tiles can slide: {moves}.",
                tile=tile,
                moves=", ".join(map(str, self.moves())),
            )
        return with_squares_swapped(self, index, self.blank)

    def _index_of(self, tile: int) -> int:
        if not is_whole(tile) or not 0 < tile < len(self.tiles):
            raise PuzzleError(
                "{tile} is not a tile. The tiles on this board are 1 to {highest}.",
                tile=quoted(tile),
                highest=len(self.tiles) - 1,
            )
        return self.tiles.index(tile)


def with_squares_swapped(board: Board, one: int, other: int) -> Board:
    """A new board, on which whatever is at these two indexes has changed places.

    >>> with_squares_swapped(Board("1 2 / 3 0"), 1, 3)
    Board([[1, 0], [3, 2]])
    """
    tiles = list(board.tiles)
    tiles[one], tiles[other] = tiles[other], tiles[one]
    return Board(ValidTiles(tuple(tiles), board.cols))  # a swap cannot spoil a board


@cache
def neighbours(index: int, rows: int, cols: int) -> tuple[int, ...]:
    """The indexes of the squares above, left of, right of and below a square.

    >>> neighbours(3, rows=2, cols=3)
    (0, 4)
    """
    row, col = divmod(index, cols)
    around = [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
    return tuple(r * cols + c for r, c in around if 0 <= r < rows and 0 <= c < cols)


def all_boards(rows: int, cols: int) -> list[Board]:
    """Every arrangement of the tiles, whether or not it can be solved. The solved board is first.

    >>> len(all_boards(2, 3))
    720
    """
    solved = Board.solved(rows, cols)
    if len(solved.tiles) > MOST_SQUARES_LISTED:
        raise PuzzleError(
            "There are too many boards of that size to list. Use {most} squares or fewer.",
            most=MOST_SQUARES_LISTED,
        )
    return [Board(ValidTiles(tiles, solved.cols)) for tiles in permutations(solved.tiles)]


def parse_board(text: str, rows: int | None = None, cols: int | None = None) -> Board:
    """The board in a piece of text. `rows` or `cols` settles the shape of a flat list.

    >>> parse_board("1 2 3 / 4 _ 5")
    Board([[1, 2, 3], [4, 0, 5]])
    >>> parse_board("1, 2, 3, 4, 5, 0", cols=2)
    Board([[1, 2], [3, 4], [5, 0]])
    """
    return Board.from_tiles(*read_tiles(text, rows, cols))


def as_board(value: object, name: str = "board") -> Board:
    """The argument called `name` as a Board. Its rows, or its text, will do."""
    if isinstance(value, Board):
        return value
    return Board(value if isinstance(value, str) else require_rows(value, name))


def board_of_width(tiles: Board | Sequence[int], cols: int) -> Board:
    """A flat list cut into rows, or else a board that has that width already."""
    if not isinstance(tiles, Board):
        return Board.from_tiles(flat_tiles(tiles), cols)
    if whole_number(cols, "cols") != tiles.cols:
        message = tr("cols is {cols}, but this board is {width} wide. Leave cols out.")
        raise PuzzleError(message, cols=cols, width=tiles.cols)
    return tiles


def goal_for(board: Board, goal: Board | None) -> Board:
    """The goal to aim for: the given one if its shape fits, or else the solved board."""
    if goal is None:
        return Board.solved(rows=board.rows, cols=board.cols)
    goal = as_board(goal, "goal")
    if (goal.rows, goal.cols) != (board.rows, board.cols):
        raise PuzzleError(
            "The board is {board} and the goal is {goal}. Give a goal of the same shape.",
            board=f"{board.rows}x{board.cols}",
            goal=f"{goal.rows}x{goal.cols}",
        )
    return goal
