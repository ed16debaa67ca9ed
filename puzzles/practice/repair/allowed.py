"""All that an edited function can reach. None of it prints, opens a file or runs for ever."""

import builtins
import collections
import copy
import itertools
import math
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

import puzzles
from puzzles.practice.repair.metering import LONGEST, Meter

_BUILTINS = """abs all any bin bool chr dict divmod float frozenset int isinstance len list max min
    next ord repr reversed set sorted str sum tuple type""".split()  # noqa: SIM905
_IMPORTS = {
    math: "ceil fabs floor gcd hypot inf isclose isqrt log log10 log2 pi pow sqrt trunc",
    collections: "Counter defaultdict",
    copy: "copy deepcopy",
    itertools: "combinations",
    puzzles: """Board Score board_parity count_inversions inversions_by_tile is_solvable join_digits
        judge judge_by_guess judge_by_secret parse_code split_digits""",
}
_DATA = (int, float, str, range, type(None), puzzles.Board)


class Declined(Exception):
    """The code cannot be read, or could change something outside itself."""


def safe_builtins(meter: Meter) -> dict[str, Any]:
    def short_range(*ends: int) -> range:
        numbers = range(*ends)
        if numbers[LONGEST:]:
            meter.stop_if(True)
        return numbers

    def finite(make: Callable[..., Any]) -> Callable[..., Any]:
        # items.extend(zip(items)) would feed itself for ever, without taking a step.
        return lambda *values, **options: itertools.islice(make(*values, **options), LONGEST)

    modules = {
        module.__name__: SimpleNamespace(**{name: getattr(module, name) for name in names.split()})
        for module, names in _IMPORTS.items()
    }
    modules["itertools"].combinations = finite(itertools.combinations)
    errors = [name for name in vars(builtins) if name.endswith(("Error", "Exception"))]
    return {
        **{name: getattr(builtins, name) for name in _BUILTINS + errors},
        **{make.__name__: finite(make) for make in (enumerate, filter, map, zip)},
        "range": short_range,
        "round": lambda number, ndigits=None: round(number, meter.width(ndigits)),
        "pow": lambda base, exp: meter.calculate("pow", base, exp),
        "format": lambda value, spec="": meter.weigh(format(value, spec)),
        "print": lambda *values, **options: None,
        "__import__": lambda name, *_: modules[name],
    }


def offers(module: str, name: str) -> bool:
    return any(m.__name__ == module and name in names.split() for m, names in _IMPORTS.items())


def stand_in(value: object, safe: dict[str, Any]) -> object:
    """What an edited function gets in place of one of the learner's global values."""
    for module, names in _IMPORTS.items():
        if value is module:
            return safe["__import__"](module.__name__)
        for name in names.split():
            if value is getattr(module, name):
                return getattr(safe["__import__"](module.__name__), name)
    if isinstance(value, ModuleType):
        raise Declined
    size_of(value)
    return copy.deepcopy(value)


def size_of(value: object) -> int:
    """How many items the data holds. Other objects are declined: their methods could do anything.

    >>> size_of(([1, 2, 3], "ab"))
    7
    """
    size, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        size += len(item) if type(item) is str else 1
        if type(item) in (tuple, list, set, frozenset, dict, puzzles.Score):
            waiting += item.items() if isinstance(item, dict) else item  # type: ignore[arg-type]
        elif type(item) not in (bool, *_DATA):
            raise Declined
        if size + len(waiting) > LONGEST:
            raise Declined
    return size
