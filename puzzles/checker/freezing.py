"""Keeping a solution right after a learner has reused its names.

A teacher may define an exercise in the lesson itself. The learner then writes a function of the
same name, or a helper, or a variable called `sum`, and the solution must not start to use those.
"""

import builtins
import inspect
from types import FunctionType
from typing import Any

from puzzles.guard.gathering import HISTORY
from puzzles.guard.source import Function


def frozen(solution: Function) -> Function:
    """A copy of the function, for which each global name keeps the value that it has now."""
    if not inspect.isfunction(solution):
        return solution
    copy: Function = _FrozenGlobals(solution)[solution.__name__]
    return copy


class _FrozenGlobals(dict[str, Any]):
    """It starts empty. Python calls `__missing__` when the function first looks a name up."""

    def __init__(self, solution: FunctionType) -> None:
        super().__init__(__name__=solution.__module__)
        self._live = solution.__globals__
        self._snapshot = {**vars(builtins), **self._live, solution.__name__: solution}
        # The source of its helpers is read from the cells that had been run by now.
        if HISTORY in self._live:
            self[HISTORY] = list(self._live[HISTORY])

    def __missing__(self, name: str) -> Any:
        # A helper that comes after the solution in the teacher's code is not in the snapshot.
        value = self._snapshot[name] if name in self._snapshot else self._live[name]
        if inspect.isfunction(value) and value.__globals__ is self._live:
            value = self._copy_of(value, name)
        self[name] = value
        return value

    def _copy_of(self, function: FunctionType, name: str) -> FunctionType:
        """The same code, with these globals."""
        copy = FunctionType(
            function.__code__, self, name, function.__defaults__, function.__closure__
        )
        copy.__kwdefaults__ = function.__kwdefaults__
        return copy
