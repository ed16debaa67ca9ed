"""The boards to play on. Each one holds a game and draws it, and knows no rule."""

from puzzles.widgets.digit_machine import DigitMachine
from puzzles.widgets.function_trace import FunctionTrace
from puzzles.widgets.guessing_board import GuessingBoard
from puzzles.widgets.island_map import IslandMap
from puzzles.widgets.judge_trace import JudgeTrace
from puzzles.widgets.own_boards import OwnGuessingBoard, OwnSlidingBoard
from puzzles.widgets.pair_map import PairMap
from puzzles.widgets.parts.error_notes import explain_errors
from puzzles.widgets.sliding_board import SlidingBoard

__all__ = [
    "DigitMachine",
    "FunctionTrace",
    "GuessingBoard",
    "IslandMap",
    "JudgeTrace",
    "OwnGuessingBoard",
    "OwnSlidingBoard",
    "PairMap",
    "SlidingBoard",
]

explain_errors()  # every lesson imports this package, if only through puzzles.practice
