"""Telling a function that has not been written yet from one that is wrong."""

import ast
import dis
import inspect
import textwrap
from collections.abc import Callable
from itertools import islice
from types import CodeType

_BOOKKEEPING = {"NOP", "RESUME", "EXTENDED_ARG"}


def is_unfilled(function: Callable[..., object]) -> bool:
    """Is the body empty, or is a condition still `...`? Neither shows in the function's result."""
    code = getattr(function, "__code__", None)
    if not isinstance(code, CodeType):
        return False
    return steps(code) == steps((lambda: None).__code__) or _has_unfilled_condition(code)


def has_dots(function: Callable[..., object]) -> bool:
    """Is there a `...` anywhere in it? That may be harmless, as after a `return`."""
    return holds_dots(getattr(getattr(function, "__code__", None), "co_consts", ()))


def holds_dots(value: object, *, depth: int = 3) -> bool:
    """Is this `...`, or a collection with `...` in it?

    >>> holds_dots((4, [..., 6])), holds_dots("...")
    (True, False)
    """
    if depth > 0 and isinstance(value, tuple | list | set | frozenset):
        return any(holds_dots(item, depth=depth - 1) for item in islice(value, 100))
    return value is ...


def steps(code: CodeType) -> list[tuple[str, object]]:
    """What compiled code does, whatever its comments, docstring and blank lines."""
    instructions = dis.get_instructions(code)
    return [(step.opname, step.argval) for step in instructions if step.opname not in _BOOKKEEPING]


def _has_unfilled_condition(code: CodeType) -> bool:
    # `...` counts as true, so Python compiles `if ...:` away. Only the source still has it.
    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(code)))
    except (OSError, SyntaxError):
        return False
    tests = [node.test for node in ast.walk(tree) if isinstance(node, ast.If | ast.While)]
    return any(map(_has_dots, tests))


def _has_dots(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return node.value is ...
    # In NumPy, array[..., 0] is finished code.
    return not isinstance(node, ast.Subscript) and any(map(_has_dots, ast.iter_child_nodes(node)))
