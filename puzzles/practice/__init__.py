"""Exercises that check themselves. Each function returns something that a notebook displays."""

from puzzles.practice.checking import check, check_answer
from puzzles.practice.hints import show_hint, show_solution
from puzzles.practice.record import summary
from puzzles.practice.source import show_source

__all__ = ["check", "check_answer", "show_hint", "show_solution", "show_source", "summary"]
