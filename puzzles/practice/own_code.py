"""A learner's function as they wrote it, with the other functions of theirs that it calls."""

import ast
import inspect
import textwrap
from types import CodeType
from typing import Any

from puzzles.guard.calls import Function

LONGEST = 20_000  # characters


def source_of(function: object) -> str:
    """Its text, or "" if that cannot be read."""
    try:
        return textwrap.dedent(inspect.getsource(function)).rstrip()[:LONGEST]  # type: ignore[arg-type]
    except (OSError, TypeError, SyntaxError):
        return ""


def used_by(function: Function) -> dict[str, Any]:
    """The global names that it uses, itself or through its helpers, with their values."""
    used: dict[str, Any] = {}
    home: dict[str, Any] = getattr(function, "__globals__", {})
    waiting = [getattr(function, "__code__", None)]
    for code in waiting:
        if isinstance(code, CodeType):
            waiting += code.co_consts  # the code of its comprehensions and inner functions
            for name in code.co_names:
                if name in home and name not in used:
                    used[name] = home[name]
                    if getattr(home[name], "__globals__", None) is home:
                        waiting.append(home[name].__code__)
    return used


def helpers_of(function: Function) -> dict[str, Function]:
    return {
        name: value
        for name, value in used_by(function).items()
        if inspect.isfunction(value) and value is not function
        if value.__globals__ is function.__globals__
    }


def with_helpers(function: Function) -> tuple[str, str]:
    return source_of(function), "\n\n".join(map(source_of, helpers_of(function).values()))


def same_code(one: str, other: str) -> bool:
    """Comments and blank lines do not count."""
    try:
        return ast.dump(ast.parse(one)) == ast.dump(ast.parse(other))
    except (SyntaxError, ValueError, RecursionError):
        return one == other
