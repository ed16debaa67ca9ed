"""Noticing that a learner has defined one of a board's functions again."""

from typing import Any

from puzzles.guard.calls import name_of
from puzzles.guard.kernel import shell
from puzzles.guard.source import Function, helpers_of


class Followed:
    """A function as it was given to a board, and the variable that held it then."""

    def __init__(self, function: Function) -> None:
        self.name = name_of(function)
        self._function, self._helpers = function, helpers_of(function)
        is_kits = str(getattr(function, "__module__", "")).startswith("puzzles.")
        self._is_in_a_variable = _variables().get(self.name) is function and not is_kits

    def newest(self) -> Function:
        held = _variables().get(self.name)
        return held if self._is_in_a_variable and callable(held) else self._function

    def has_changed(self) -> bool:
        """A new helper changes its answers as much as a new body does."""
        return self.newest() is not self._function or helpers_of(self._function) != self._helpers


def _variables() -> dict[str, Any]:
    return shell().user_ns if shell() else {}
