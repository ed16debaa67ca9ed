"""Holding, comparing and quoting whatever a learner's function returns."""

import re
from collections.abc import Callable, Sequence
from itertools import starmap
from typing import Any

from puzzles.errors import ShortRepr, quoted

_SHORT = ShortRepr()
_SHORT.maxlist = _SHORT.maxtuple = 30
_SHORT.maxother = 80
_SHORT.maxlevel = 2


def collect(
    function: Callable[..., Any], cases: Sequence[Sequence[object]], answers: list[Any]
) -> object:
    """Append the answer to each case, and return the last one just as it was given.

    Lists and arrays become tuples: quick to compare, and safe from what the next call changes.
    The loop runs a million times a check, so the usual types come first and cost no call.
    """
    answer = None
    for answer in starmap(function, cases):
        if type(answer) is tuple:
            answers.append(answer)
        elif type(answer) is list:
            answers.append(tuple(answer))
        elif isinstance(answer, tuple) or not hasattr(answer, "tolist"):
            answers.append(answer)
        else:
            value = answer.tolist()
            answers.append(tuple(value) if type(value) is list else value)
    if len(answers) < len(cases):
        # The function raised StopIteration, which ends a for loop silently. Let it be seen.
        function(*cases[len(answers)])
        raise StopIteration
    return answer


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
    return quoted(value) if isinstance(value, str) else without_addresses(_SHORT.repr(value))


def without_addresses(text: str) -> str:
    return re.sub(r" at 0x[0-9a-fA-F]+", "", text)
