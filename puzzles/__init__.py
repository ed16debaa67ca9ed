"""Two small puzzles, and the ideas inside them. See README.md in this folder for the reference."""

from puzzles.errors import PuzzleError
from puzzles.guessing.codes import parse_code
from puzzles.guessing.digits import join_digits, split_digits
from puzzles.guessing.game import GuessingGame
from puzzles.guessing.judges import judge, judge_by_guess, judge_by_secret
from puzzles.guessing.score import Score
from puzzles.messages import set_language
from puzzles.sliding.board import Board
from puzzles.sliding.dealing import deal, scramble
from puzzles.sliding.parity import board_parity, count_inversions, inversions_by_tile, is_solvable
from puzzles.sliding.reading import parse_board

__all__ = [
    "Board",
    "GuessingGame",
    "PuzzleError",
    "Score",
    "board_parity",
    "count_inversions",
    "deal",
    "inversions_by_tile",
    "is_solvable",
    "join_digits",
    "judge",
    "judge_by_guess",
    "judge_by_secret",
    "parse_board",
    "parse_code",
    "scramble",
    "set_language",
    "split_digits",
]
