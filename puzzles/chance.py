"""Random draws that a seed repeats on every machine and in every release.

Python promises that only for `Random.random()`, so every draw here is made from it.
"""

from collections.abc import Iterable, Mapping, Set
from random import Random

from puzzles.inputs.errors import PuzzleError, as_list, whole_number

MOST_CHOICES = 2**53  # random() has 53 random bits, so with more choices some could never be drawn


class Dice:
    """A source of draws. The same seed gives the same draws; no seed gives fresh ones.

    >>> dice = Dice(1)
    >>> [dice.below(10) for _ in range(3)]
    [1, 8, 7]
    """

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(None if seed is None else whole_number(seed, "seed")).random

    def below(self, count: int) -> int:
        """One of 0, 1, ..., count - 1.

        >>> Dice(1).below(6)
        0
        """
        if isinstance(count, float) and count % 1 == 0:  # such as 12 / 2
            count = int(count)
        return int(self._random() * whole_number(count, "count", least=1, most=MOST_CHOICES))

    def shuffled(self, items: Iterable[int]) -> list[int]:
        """The items in a new order, every order equally likely (the Fisher-Yates shuffle).

        >>> Dice(1).shuffled([1, 2, 3])
        [3, 2, 1]
        """
        if isinstance(items, set | frozenset):
            raise PuzzleError(
                "A set has no fixed order, so a seed could not repeat its shuffle. "
                "Give sorted(items) instead."
            )
        # as_list would refuse a string, a dictionary or its keys, but each has a fixed order.
        order = as_list(iter(items) if isinstance(items, str | Mapping | Set) else items, "items")
        for last in range(len(order) - 1, 0, -1):
            chosen = self.below(last + 1)
            order[last], order[chosen] = order[chosen], order[last]
        return order


def new_seed() -> int:
    """A fresh seed, short enough to read out to a class."""
    return Dice(None).below(1_000_000)
