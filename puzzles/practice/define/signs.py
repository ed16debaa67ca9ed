"""What must be seen in a learner's code before a mistake that speaks of that code is named."""

import ast
from collections.abc import Callable

Sign = Callable[[ast.AST], bool]  # true of some node in the code


def operator(*kinds: type[ast.operator]) -> Sign:
    return lambda node: isinstance(node, kinds)


def word(*names: str) -> Sign:
    """A function, method or variable with one of these names."""
    return lambda node: getattr(node, "id", getattr(node, "attr", None)) in names


def in_a_loop(*kinds: type[ast.stmt]) -> Sign:
    def sign(node: ast.AST) -> bool:
        body = node.body if isinstance(node, ast.For | ast.While) else []
        return any(isinstance(inner, kinds) for line in body for inner in ast.walk(line))

    return sign


def always_returns(block: list[ast.stmt]) -> bool:
    """Does every way through these lines end at a `return` with something after it?"""
    match block[-1:]:
        case [ast.Return(value)]:
            return value is not None
        case [ast.If(_, body, orelse)]:
            return always_returns(body) and always_returns(orelse)
    return False
