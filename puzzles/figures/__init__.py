"""The lessons' pictures. Each function returns its matplotlib Figure.

matplotlib is imported inside the functions, so that a lesson's set-up cell does not wait for it.
"""

from puzzles.figures.candidates import plot_candidates
from puzzles.figures.canvas import plot_counts, plot_curves, plot_side_by_side
from puzzles.figures.inversions import plot_inversions
from puzzles.figures.islands import plot_islands
from puzzles.figures.place_value import plot_last_digit, plot_place_value
from puzzles.figures.tiles import plot_blank_squares, plot_board
from puzzles.figures.wrong_scores import plot_wrong_pairs

__all__ = [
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
]
