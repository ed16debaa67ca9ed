"""One slide away."""

from puzzles.board import Board
from puzzles.checker import results
from puzzles.checker.mistakes import RETURN_IN_LOOP, Mistake
from puzzles.checker.registry import exercise
from puzzles.checker.signs import code_like, word
from puzzles.exercises.boards import tiles_and_cols
from puzzles.solvers.breadth_first import one_slide_from


@exercise(
    hints=[
        "`tile` is a tile that can slide. You want the board after it has slid.",
        "`board.slide(5)` returns the board after tile 5 slides.",
    ],
    explanation="`slide` returns a new board, so each slide starts from the same one.",
    cases=lambda: [(Board.from_tiles(tiles, cols),) for tiles, cols in tiles_and_cols()],
    returns=results.BOARDS,
    mistakes=[
        Mistake(
            "tiles_instead_boards",
            "tiles instead of boards",
            "These are the tiles that can slide. `board.slide(tile)` gives each new board.",
            Board.moves,
        ),
        Mistake(
            "new_board_not_kept",
            "new board not kept",
            "`slide` leaves a board as it is and returns a new one. Append that new one.",
            lambda board: [board for _ in board.moves()],
            unless=code_like(r"\w+\.append\(\w+\.slide\(.*\)\)"),
        ),
        Mistake(
            "press_instead_slide",
            "press instead of slide",
            "`press` takes the number of a square. For the number on a tile, use `slide`.",
            lambda board: [board.press(tile) for tile in board.moves()],
            sign=word("press"),
        ),
        RETURN_IN_LOOP(lambda board: one_slide_from([board])[:1]),
    ],
)
def my_neighbours(board):
    boards = []
    for tile in board.moves():
        boards.append(board.slide(tile))
    return boards
