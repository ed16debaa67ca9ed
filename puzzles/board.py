"""A sliding-puzzle board, and the moves on it."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from puzzles.inputs.errors import PuzzleError, as_list, is_whole, quoted, whole_number
from puzzles.inputs.grids import BLANK, ValidTiles, checked_shape, read_grid, require_rows
from puzzles.inputs.typed_boards import read_tiles


@dataclass(frozen=True, init=False, repr=False)
class Board:
    """Numbered tiles in a rectangle, with 0 for the blank. A move gives a new board.

    >>> board = Board([[1, 2, 3], [4, 0, 5]])
    >>> board.moves()
    (2, 4, 5)
    >>> board.slide(5).is_solved
    True
    """

    tiles: tuple[int, ...]
    cols: int

    def __init__(self, grid: "Iterable[Iterable[int]] | Board | ValidTiles") -> None:
        valid = grid if isinstance(grid, (ValidTiles, Board)) else read_grid(grid)
        # The class is frozen, so plain assignment is refused.
        object.__setattr__(self, "tiles", valid.tiles)
        object.__setattr__(self, "cols", valid.cols)

    @classmethod
    def solved(cls, *, rows: int = 4, cols: int = 4) -> "Board":
        """The tiles in order, with the blank last."""
        rows, cols = checked_shape(rows, cols)
        return cls.from_tiles([*range(1, rows * cols), BLANK], cols)

    @classmethod
    def from_tiles(cls, tiles: Iterable[int], cols: int) -> "Board":
        """The board made by cutting a flat list into rows of `cols` tiles."""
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
        """The tiles that can slide, in reading order."""
        return tuple([self.tiles[i] for i in neighbours(self.blank, self.rows, self.cols)])

    def slide(self, tile: int) -> "Board":
        """The board after that tile slides into the blank."""
        index = self._index_of(tile)
        if index not in neighbours(self.blank, self.rows, self.cols):
            raise PuzzleError(
                "Tile {tile} is not next to the blank. These tiles can slide: {moves}.",
                tile=tile,
                moves=", ".join(map(str, self.moves())),
            )
        return self._exchanged(index, self.blank)

    def press(self, position: int) -> "Board":
        """Slide what is on that square (1 is top left) if it can slide, or else change nothing."""
        position = whole_number(position, "position", least=1, most=len(self.tiles))
        tile = self.tiles[position - 1]
        if tile in self.moves():
            return self.slide(tile)
        return self

    def swap(self, first: int, second: int) -> "Board":
        """Lift two tiles out and exchange them. This is the cheat: no slide can do it."""
        one, other = self._index_of(first), self._index_of(second)
        if one == other:
            raise PuzzleError("Both tiles are {tile}. Choose two different tiles.", tile=first)
        return self._exchanged(one, other)

    def __repr__(self) -> str:
        return f"Board({[list(row) for row in self.grid]})"

    def __str__(self) -> str:
        width = len(str(len(self.tiles) - 1))
        return "\n".join(" ".join(f"{tile or '_':>{width}}" for tile in row) for row in self.grid)

    def _index_of(self, tile: int) -> int:
        if not is_whole(tile) or not 0 < tile < len(self.tiles):
            raise PuzzleError(
                "{tile} is not a tile. The tiles on this board are 1 to {highest}.",
                tile=quoted(tile),
                highest=len(self.tiles) - 1,
            )
        return self.tiles.index(tile)

    def _exchanged(self, one: int, other: int) -> "Board":
        tiles = list(self.tiles)
        tiles[one], tiles[other] = tiles[other], tiles[one]
        return Board(ValidTiles(tuple(tiles), self.cols))  # an exchange cannot spoil a board


@cache
def neighbours(index: int, rows: int, cols: int) -> tuple[int, ...]:
    """The indexes of the squares above, left of, right of and below a square.

    >>> neighbours(3, rows=2, cols=3)
    (0, 4)
    """
    row, col = divmod(index, cols)
    around = [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]
    return tuple(r * cols + c for r, c in around if 0 <= r < rows and 0 <= c < cols)


def parse_board(text: str, *, rows: int | None = None, cols: int | None = None) -> Board:
    """The board in a piece of text. `rows` or `cols` settles the shape of a flat list.

    >>> parse_board("1 2 3 / 4 _ 5")
    Board([[1, 2, 3], [4, 0, 5]])
    >>> parse_board("1, 2, 3, 4, 5, 0", cols=2)
    Board([[1, 2], [3, 4], [5, 0]])
    """
    return Board.from_tiles(*read_tiles(text, rows, cols))


def as_board(value: object, name: str = "board") -> Board:
    """The argument called `name` as a Board. Its rows, such as [[1, 2], [3, 0]], will do."""
    return value if isinstance(value, Board) else Board(require_rows(value, name))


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
