"""Two small puzzles, and the ideas inside them. See README.md in this folder for the reference."""

from importlib import import_module
from typing import TYPE_CHECKING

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

# These names need NumPy, so their modules load when one is first asked for.
_LOADED_ON_USE = {
    "Solution": "puzzles.sliding.solving",
    "distance_counts": "puzzles.sliding.solving",
    "solve": "puzzles.sliding.solving",
    "guess_counts": "puzzles.guessing.strategies",
    "next_guess": "puzzles.guessing.strategies",
    "possible_secrets": "puzzles.guessing.strategies",
}

if TYPE_CHECKING:  # editors and mypy see ordinary imports, and so still catch a misspelt name
    from puzzles.guessing.strategies import guess_counts, next_guess, possible_secrets
    from puzzles.sliding.solving import Solution, distance_counts, solve
else:

    def __getattr__(name: str) -> object:
        if name not in _LOADED_ON_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LOADED_ON_USE[name]), name)

    def __dir__() -> list[str]:
        return __all__


__all__ = [
    "Board",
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
