"""Exercises that check themselves. Each function returns something that a notebook displays."""

from puzzles.practice.checking import check, check_answer
from puzzles.practice.defining import exercise
from puzzles.practice.hints import show_hint, show_solution
from puzzles.practice.mistakes import Mistake
from puzzles.practice.record import summary
from puzzles.practice.source import show_source

__all__ = [
    "Mistake",
    "check",
    "check_answer",
    "exercise",
    "show_hint",
    "show_solution",
    "show_source",
    "summary",
]
