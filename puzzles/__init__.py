"""Two small puzzles, and the ideas inside them. See README.md in this folder for the reference."""

from puzzles.chance import Dice
from puzzles.errors import PuzzleError, known_language
from puzzles.guessing.digits import join_digits, split_digits
from puzzles.guessing.game import GuessingGame
from puzzles.guessing.judges import judge, judge_by_guess, judge_by_secret
from puzzles.guessing.reading.codes import parse_code
from puzzles.guessing.score import Score
from puzzles.guessing.strategies.playing import guess_counts, next_guess, possible_secrets
from puzzles.language import speak
from puzzles.sliding.board import Board
from puzzles.sliding.dealing import deal, scramble
from puzzles.sliding.parity import board_parity, count_inversions, inversions_by_tile, is_solvable
from puzzles.sliding.reading.parsing import parse_board
from puzzles.sliding.search.solution import Solution
from puzzles.sliding.search.solving import distance_counts, solve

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
