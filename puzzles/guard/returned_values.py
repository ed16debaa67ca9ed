"""Reading, comparing and quoting whatever a learner's function returns."""

import re
from collections import deque
from collections.abc import Mapping, Set
from dataclasses import dataclass, fields, is_dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from math import isclose, isnan
from numbers import Integral, Real
from typing import Any

from puzzles.inputs.errors import ShortRepr, quoted

MOST_ITEMS = 100_000  # in one answer, at all depths together

_SIMPLE = {int, bool, float, complex, str, bytes, type(None), type(...), date, time, timedelta}
_SEQUENCES = (tuple, list, deque, range)
_SHORT = ShortRepr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxdict = _SHORT.maxset = 30
_SHORT.maxother = _SHORT.maxstring = 80
_SHORT.maxlevel = 4
_LONGEST = 400  # characters


@dataclass(frozen=True, eq=False)
class Unreadable:
    """Stands for a value that is too large, or of an unknown kind. It equals no other value."""

    text: str

    def __repr__(self) -> str:
        return self.text


def plain(value: object) -> Any:
    """A copy in Python's simplest types, so that comparing it runs none of the learner's code.

    >>> plain([range(2), {"a": [7]}]), plain([map(int, "051")])
    (((0, 1), {'a': (7,)}), <list>)
    """
    try:
        return _plain(value, [MOST_ITEMS])
    except Exception:  # an unknown object may do anything
        return Unreadable(f"<{type(value).__name__}>")


def _plain(value: Any, allowance: list[int]) -> object:
    if type(value) in _SIMPLE:
        return value
    if isinstance(value, (*_SEQUENCES, Set, Mapping)):
        allowance[0] -= len(value)
        if allowance[0] <= 0:
            raise OverflowError
    if isinstance(value, _SEQUENCES):
        if _SIMPLE.issuperset(map(type, value)):  # the usual case, and far quicker
            return tuple(value)
        return tuple([_plain(item, allowance) for item in value])
    if type(value).__module__ == "numpy" and value.size < MOST_ITEMS:
        return _plain(value.tolist(), allowance)
    return _plain_rarer_kind(value, allowance)


def _plain_rarer_kind(value: Any, allowance: list[int]) -> object:
    if isinstance(value, Real | Decimal):
        return int(value) if isinstance(value, Integral) else float(value)
    if isinstance(value, Set):
        return frozenset([_plain(item, allowance) for item in value])
    if isinstance(value, Mapping):
        return {_plain(key, allowance): _plain(value[key], allowance) for key in value}
    if is_dataclass(value) and not isinstance(value, Unreadable):  # such as a Board
        parts = [getattr(value, each.name) for each in fields(value)]
        return (type(value), _plain(parts, allowance))
    raise TypeError


def same(got: Any, right: Any) -> bool:
    """Do two plain values mean the same? Where `right` has a float, rounding is forgiven.

    >>> same({1: 0.1 + 0.2}, {1: 0.3}), same({"wrong": 99}, {1: 1}), same(4.999999999999999, 5)
    (True, False, False)
    """
    if isinstance(right, float) and isinstance(got, float | int) and not abs(got) > 1e308:
        return isclose(got, right, abs_tol=1e-12) or (isnan(got) and isnan(right))
    if got == right or type(got) is not type(right):
        return bool(got == right) and not isinstance(got, Unreadable)
    if isinstance(right, dict):
        return got.keys() == right.keys() and all(same(got[key], right[key]) for key in right)
    if isinstance(right, frozenset):
        got, right = in_order(got), in_order(right)
    return isinstance(right, tuple) and len(got) == len(right) and all(map(same, got, right))


def in_order(items: Any) -> tuple[Any, ...]:
    """The items sorted, whatever they are."""
    try:
        return tuple(sorted(items))
    except TypeError:
        return tuple(sorted(items, key=repr))


def written(value: object) -> str:
    """A value as Python writes it, but short, and the same on every run.

    >>> written(map(int, "051"))
    '<map object>'
    """
    if isinstance(value, str):
        return quoted(value, longest=_LONGEST)
    text = without_addresses(_SHORT.repr(value))
    return text if len(text) <= _LONGEST else text[:_LONGEST] + "..."


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)
