"""Writing a value as Python text that can be stored, and reading it back without running it."""

import ast
from typing import Any

from puzzles.board import Board
from puzzles.guard.returned_values import Unreadable, in_order, plain, written
from puzzles.judging import Score

LONGEST = 20_000  # characters

_MAKERS: dict[str, Any] = {"Board": Board, "Score": Score, "set": set}
_COLLECTIONS: dict[type, Any] = {ast.Tuple: tuple, ast.List: list, ast.Set: set}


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
        items = ", ".join(map(_text, value))
        return f"({items},)" if len(value) == 1 else f"({items})"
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
    value = ast.literal_eval(node)
    if value is ...:
        raise ValueError  # it marks where a description was cut short
    return value
