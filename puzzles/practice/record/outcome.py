"""What a check found, as plain data: ids, numbers and the learner's own text, but no wording."""

import ast
from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

from puzzles.board import Board
from puzzles.guard.calls import Problem
from puzzles.guard.returned_values import Unreadable, in_order, plain, written
from puzzles.judging import Score

Status = Literal["passed", "failed", "unattempted"]

LONGEST = 20_000  # characters

_MAKERS: dict[str, Any] = {"Board": Board, "Score": Score, "set": set}
_COLLECTIONS: dict[type, Any] = {ast.Tuple: tuple, ast.List: list, ast.Set: set}


class MarkedLines(NamedTuple):
    """Where the smallest repair changes the learner's code. The mended code is not here."""

    kind: str  # an id
    code: str
    first_line: int
    lines: Sequence[int]


class Outcome(NamedTuple):
    """It is the same in every language, and `json` can save it. Values are held as literals."""

    exercise: str
    status: Status
    tried: int = 0
    mistake: str | None = None  # an id
    case: Mapping[str, str] | None = None  # the failing arguments, by parameter
    expected: str = "None"
    got: str = "None"
    problem: Problem | None = None
    printed: str = ""
    # Any of: "complete", "prints", "wrong_kind", "unsteady", "one_of_many", "changes PARAMETER"
    remarks: Sequence[str] = ()
    doubtful_helpers: Sequence[str] = ()
    repair: MarkedLines | None = None
    disputed: str = ""  # the call, with its answer, that a learner's test took for a bug


def as_literal(value: object) -> str:
    """Python that makes the value. For one that is too large or too odd, a short description.

    >>> as_literal([Score(1, 0, 2), {"a": (5,)}])
    "[Score(1, 0, 2), {'a': (5,)}]"
    """
    try:
        text = "" if isinstance(plain(value), Unreadable) else _text(value)
    except (ValueError, RecursionError):  # Python refuses to write a huge int
        text = ""
    return text if 0 < len(text) <= LONGEST else written(value)


def from_literal(text: str) -> Any:
    """The value that `as_literal` wrote, or else a stand-in that shows the text."""
    try:
        return _value(ast.parse(text[:LONGEST], mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return Unreadable(text)


def _text(value: Any) -> str:
    if isinstance(value, Score):
        return f"Score{_text(tuple(value))}"
    if isinstance(value, tuple):
        return f"({', '.join(map(_text, value))}{',' * (len(value) == 1)})"
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    if isinstance(value, set) and value:
        return f"{{{', '.join(map(_text, in_order(value)))}}}"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_text(key)}: {_text(value[key])}' for key in value)}}}"
    return repr(value)


def _value(node: Any) -> object:
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) in _MAKERS:
        return _MAKERS[node.func.id](*map(_value, node.args))  # type: ignore[attr-defined]
    if type(node) in _COLLECTIONS:
        return _COLLECTIONS[type(node)](map(_value, node.elts))
    if isinstance(node, ast.Dict):
        return dict(zip(map(_value, node.keys), map(_value, node.values), strict=True))
    if (value := ast.literal_eval(node)) is ...:
        raise ValueError  # it marks where a description was cut short
    return value
