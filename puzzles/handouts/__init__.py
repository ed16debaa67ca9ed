"""Printable problem sheets for lessons 01 to 03, each with a separate answer key."""

from puzzles.handouts.writing import write_handout

__all__ = ["write_handout"]
