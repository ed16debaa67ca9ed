"""Two small puzzles, and the ideas inside them. README.md in this folder is the reference.

The files beside this one are the rules. The folders are the classroom kit.

digits.py, judging.py, guessing.py   the guessing game
board.py, parity.py, dealing.py      the sliding puzzle
chance.py                            the dice that both use
"""

from puzzles.board import Board, parse_board
from puzzles.chance import Dice
from puzzles.dealing import deal, scramble
from puzzles.digits import join_digits, split_digits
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


def set_language(language: str) -> None:
    """Speak English ("en") or Japanese ("ja") from now on."""
    speak(known_language(language))
