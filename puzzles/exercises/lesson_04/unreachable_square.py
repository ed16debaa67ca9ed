"""Where the blank cannot be."""

from puzzles.board import Board, neighbours
from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import value_exercise
from puzzles.inputs.errors import whole_number
from puzzles.language import tr


@value_exercise(
    hints=[
        "Where can the blank be after one slide? After two?",
        "Colour the squares like a chessboard. What does each slide do?",
        "After an even number of slides, the blank is on the colour of square 16.",
    ],
    explanation="Colour the squares like a chessboard. Every slide changes the blank's colour, "
    "so 100 slides bring it back to the colour of 16. Square 15 has the other colour.",
    afterwards="That is parity again: the blank changes colour at every slide, as on a chessboard. "
    "So a fixed number of slides can reach only half of the squares.",
    answer="15",
)
def unreachable_square(value: int) -> Verdict:
    square = whole_number(value, tr("Your answer"), least=1, most=16)
    reachable = {Board.solved().blank}
    for _ in range(100):
        reachable = {near for index in reachable for near in neighbours(index, 4, 4)}
    if square - 1 in reachable:
        text = tr("The blank can be on square {square} after 100 slides. Try another square.")
    else:
        text = tr("Yes. Only an odd number of slides can take the blank to square {square}.")
    return Verdict(square - 1 not in reachable, text.format(square=square))
