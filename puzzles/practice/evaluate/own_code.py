"""A learner's function as they wrote it, with the other functions of theirs that it calls."""

import ast
import inspect
import sys
import textwrap
from contextlib import suppress
from types import CodeType
from typing import Any

from puzzles.guard.calls import Case, Function, Guard
from puzzles.guard.explaining.syntax import parsed

LONGEST = 20_000  # characters


def source_of(function: object) -> str:
    """Its text, or "" if that cannot be read."""
    try:
        return textwrap.dedent(inspect.getsource(function)).rstrip()[:LONGEST]  # type: ignore[arg-type]
    except (OSError, TypeError, SyntaxError):
        return ""


def used_by(function: Function) -> dict[str, Any]:
    """The outer names that it uses, itself or through its helpers, with their values."""
    used: dict[str, Any] = {}
    waiting = [function] if inspect.isfunction(function) else []
    for each in waiting:
        scope = {**each.__globals__}
        for name, cell in zip(each.__code__.co_freevars, each.__closure__ or (), strict=True):
            with suppress(ValueError):  # it has no value yet
                scope[name] = cell.cell_contents
        for name in [*_names_in(each.__code__), *each.__code__.co_freevars]:
            if name in scope and name not in used:
                value = used[name] = scope[name]
                if inspect.isfunction(value) and value.__globals__ is each.__globals__:
                    waiting.append(value)
    return used


def _names_in(code: CodeType) -> list[str]:
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]  # comprehensions
    return [*code.co_names, *(name for each in inner for name in _names_in(each))]


def helpers_of(function: Function) -> dict[str, Function]:
    return {
        name: value
        for name, value in used_by(function).items()
        if inspect.isfunction(value) and value is not function
        if value.__globals__ is function.__globals__
    }


def nodes_in(function: Function) -> list[ast.AST]:
    """Every node of its syntax tree and its helpers'. There are none if its text cannot be read."""
    sources = [source_of(each) for each in (function, *helpers_of(function).values())]
    trees = [list(ast.walk(parsed(source)))[1:] for source in sources]
    return [node for tree in trees for node in tree] if all(trees) else []


def calls_made(guard: Guard, case: Case) -> set[CodeType]:
    """The code of every Python function that one call runs, however it was reached."""
    entered: set[CodeType] = set()
    before = sys.getprofile()
    sys.setprofile(lambda frame, *_: entered.add(frame.f_code))
    try:
        guard.call(case)
    finally:
        sys.setprofile(before)
    return entered


def with_helpers(function: Function) -> tuple[str, str]:
    return source_of(function), "\n\n".join(map(source_of, helpers_of(function).values()))


def same_code(one: str, other: str) -> bool:
    """Comments and blank lines do not count."""
    try:
        return ast.dump(ast.parse(one)) == ast.dump(ast.parse(other))
    except (SyntaxError, ValueError, RecursionError):
        return one == other
