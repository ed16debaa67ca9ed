"""Finding the smallest edit that mends a learner's function, so that a card can mark its line."""

from puzzles.practice.repair.adapter import find_repair
from puzzles.practice.repair.kinds import KINDS
from puzzles.practice.repair.search import Repair

__all__ = ["KINDS", "Repair", "find_repair"]
