"""What a search gives back."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Solution:
    """A way from a board to its goal.

    `explored` leaves out the making of the tables that searches share, so the same question
    always gets the same count.
    """

    moves: tuple[int, ...]  # the tiles to slide, in order
    shortest: bool  # True only when it is proved that no solution is shorter
    explored: int  # the boards that the search looked at


@dataclass(frozen=True)
class GaveUp:
    """A search that stopped before it found a way."""

    explored: int
