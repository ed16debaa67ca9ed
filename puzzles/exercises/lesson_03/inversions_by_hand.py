"""Count inversions by hand."""

from puzzles.board import Board
from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.exercises.lesson_03.shared import BLANK_COUNTED
from puzzles.inputs.errors import whole_number
from puzzles.language import tr
from puzzles.parity import count_inversions


@value_exercise(
    hints=[
        "Write the tiles in one row, without the blank: 2 5 1 4 3 8 6 7.",
        "Under each tile, write how many smaller tiles come after it.",
        "The 2 has one, and the 5 has three. Continue for the other tiles, and then add up the "
        "counts.",
    ],
    explanation="These are the counts for the tiles 2 5 1 4 3 8 6 7, in turn.",
    answer="1 + 3 + 0 + 1 + 0 + 2 + 0 + 0",
    mistakes=[BLANK_COUNTED],
)
def inversions_by_hand(value: int) -> Verdict:
    board = Board([[2, 5, 1], [4, 0, 3], [8, 6, 7]])
    count, right = whole_number(value, tr("Your answer"), most=999), count_inversions(board)
    if count == right:
        return Verdict(True, tr("Yes, this board has {count} inversions.", count=count))
    if count < right:
        text = tr("There are more than {count}. Compare each tile with every tile after it.")
    else:
        text = tr("There are fewer than {count}. Count only the smaller tiles after each tile.")
    mistake = BLANK_COUNTED if count == right + board.blank else None
    return Verdict(False, text.format(count=count), {"board": board}, mistake)
