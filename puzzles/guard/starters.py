"""Telling whether code is still a starter, with `...` where the learner should write."""

import ast
from itertools import islice
from types import CodeType

from puzzles.guard.source import Function, nodes_in, read_source, steps


def is_unfilled(function: Function) -> bool:
    """Is the body empty, or is a condition still `...`? Neither shows in the function's result."""
    code = getattr(function, "__code__", None)
    if not isinstance(code, CodeType):
        return False
    # `...` counts as true, so Python compiles `if ...:` away. Only the source still has it.
    source = read_source(function)
    nodes = ast.walk(source.node) if source else ()
    tests = [node.test for node in nodes if isinstance(node, ast.If | ast.While)]
    return steps(code) == steps((lambda: None).__code__) or any(map(_has_dots, tests))


def has_dots(function: Function) -> bool:
    """Is there a `...` anywhere in it? That may be harmless, as after a `return`."""
    return holds_dots(getattr(getattr(function, "__code__", None), "co_consts", ()))


def is_caused_by_dots(raised: BaseException, message: str, function: Function) -> bool:
    """Python calls `...` an ellipsis. NumPy uses that word too, in the advice of its IndexError."""
    if "ellipsis" not in message.lower() or isinstance(raised, IndexError):
        return False
    is_written = any(getattr(node, "value", None) is ... for node in nodes_in(function))
    return is_written or has_dots(function)


def holds_dots(value: object, *, depth: int = 3) -> bool:
    """Is this `...`, or a collection with `...` in it?

    >>> holds_dots((4, [..., 6])), holds_dots("...")
    (True, False)
    """
    if depth > 0 and isinstance(value, tuple | list | set | frozenset):
        return any(holds_dots(item, depth=depth - 1) for item in islice(value, 100))
    return value is ...


def _has_dots(node: ast.AST) -> bool:
    if isinstance(node, ast.Constant):
        return node.value is ...
    # In NumPy, array[..., 0] is finished code.
    return not isinstance(node, ast.Subscript) and any(map(_has_dots, ast.iter_child_nodes(node)))
