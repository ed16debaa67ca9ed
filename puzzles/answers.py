"""Holding, comparing and quoting whatever a learner's function returns."""

import re
import reprlib
from typing import Any

from puzzles.errors import quoted
from puzzles.messages import tr

_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = 30
_SHORT.maxother = 80
_SHORT.maxlevel = 2


def snapshot(answer: Any) -> object:
    """A list or array as a tuple: quick to compare, and safe from what the next call changes."""
    if type(answer) is list:
        return tuple(answer)
    if type(answer) is int or isinstance(answer, tuple) or not hasattr(answer, "tolist"):
        return answer
    return snapshot(answer.tolist())


def same_answers(answers: object, expected: object) -> bool:
    """A quick yes for a whole list of answers. After a no, look at them one by one."""
    try:
        return (answers == expected) is True
    except Exception:  # an answer may be something, such as an array, that == cannot settle
        return False


def written(value: object) -> str:
    """A value as Python writes it, but short, and the same on every run.

    >>> written(map(int, "051"))
    '<map object>'
    """
    try:
        return quoted(value) if isinstance(value, str) else without_addresses(_SHORT.repr(value))
    except ValueError:  # Python refuses to write out an int of thousands of digits
        return tr("a huge number")


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)
