"""The lessons' pictures. Each function returns its matplotlib Figure."""

from puzzles.figures.boards import plot_board

__all__ = ["plot_board"]
