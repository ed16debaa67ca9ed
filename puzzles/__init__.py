"""Two small puzzles, and the ideas inside them. README.md in this folder is the manual.

>>> judge("969", "960")
○2 △0 ×1
>>> is_solvable(Board("1 2 3 / 5 4 0"))
False

The boards, the pictures and `compare` are loaded when you first ask for them by name, as in
`from puzzles import SlidingBoard, plot_board, compare`. `dir(puzzles)` lists them all.

The files beside this one are the rules. The folders are the classroom kit.

digits.py, judging.py, guessing.py   the guessing game
board.py, parity.py, dealing.py      the sliding puzzle
chance.py                            the dice that both use
"""

from importlib import import_module
from typing import Any

from puzzles.board import Board, all_boards, parse_board
from puzzles.chance import Dice
from puzzles.dealing import deal, scramble
from puzzles.digits import all_codes, join_digits, split_digits
from puzzles.guessing import GuessingGame
from puzzles.inputs.codes import parse_code
from puzzles.inputs.errors import PuzzleError, known_language
from puzzles.judging import Score, judge, judge_by_guess, judge_by_secret
from puzzles.language import speak
from puzzles.parity import board_parity, count_inversions, inversions_by_tile, is_solvable
from puzzles.solvers.breadth_first import Solution
from puzzles.solvers.solving import distance_counts, solve
from puzzles.solvers.strategies import guess_counts, next_guess, possible_secrets

__all__ = [
    "Board",
    "Dice",
    "GuessingGame",
    "PuzzleError",
    "Score",
    "Solution",
    "all_boards",
    "all_codes",
    "board_parity",
    "count_inversions",
    "deal",
    "distance_counts",
    "guess_counts",
    "inversions_by_tile",
    "is_solvable",
    "join_digits",
    "judge",
    "judge_by_guess",
    "judge_by_secret",
    "next_guess",
    "parse_board",
    "parse_code",
    "possible_secrets",
    "scramble",
    "set_language",
    "solve",
    "split_digits",
]

# These need more than the standard library, so `import *` leaves them out.
_LOADED_LATER = {
    "puzzles.figures": [
        "plot_blank_squares",
        "plot_board",
        "plot_candidates",
        "plot_counts",
        "plot_curves",
        "plot_inversions",
        "plot_islands",
        "plot_last_digit",
        "plot_place_value",
        "plot_side_by_side",
        "plot_wrong_pairs",
    ],
    "puzzles.practice": ["compare"],
    "puzzles.widgets": [
        "DigitMachine",
        "FunctionTrace",
        "GuessingBoard",
        "IslandMap",
        "JudgeTrace",
        "OwnGuessingBoard",
        "OwnSlidingBoard",
        "PairMap",
        "SlidingBoard",
    ],
}
_MODULE_OF = {name: module for module, names in _LOADED_LATER.items() for name in names}


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'puzzles' has no attribute {name!r}")
    return getattr(import_module(_MODULE_OF[name]), name)


def __dir__() -> list[str]:
    return sorted([*__all__, *_MODULE_OF])


def set_language(language: str) -> None:
    """Speak English ("en") or Japanese ("ja") from now on.

    >>> set_language("ja")
    """
    speak(known_language(language))
