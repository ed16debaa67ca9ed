"""Things to look for in a learner's code. A sign is a test on one node of its syntax tree."""

import ast
import re
from collections.abc import Callable

Sign = Callable[[ast.AST], bool]

LOOPS = (ast.For, ast.While)


def syntax(*kinds: type[ast.AST]) -> Sign:
    """An operator or a statement of one of these kinds."""
    return lambda node: isinstance(node, kinds)


def word(*names: str) -> Sign:
    """A function, method or variable with one of these names."""
    return lambda node: getattr(node, "id", getattr(node, "attr", None)) in names


def number(*values: int) -> Sign:
    return lambda node: isinstance(node, ast.Constant) and node.value in values


def code_like(pattern: str) -> Sign:
    """An expression or a statement that fits this regular expression, as Python would write it."""
    return lambda node: (
        isinstance(node, ast.expr | ast.stmt) and bool(re.fullmatch(pattern, ast.unparse(node)))
    )


def any_of(*signs: Sign) -> Sign:
    return lambda node: any(sign(node) for sign in signs)


def in_a_loop(inner: Sign) -> Sign:
    def sign(node: ast.AST) -> bool:
        body = node.body if isinstance(node, LOOPS) else []
        return any(inner(each) for line in body for each in ast.walk(line))

    return sign


def two_loops_in_turn(node: ast.AST) -> bool:
    body = node.body if isinstance(node, ast.FunctionDef) else []
    return sum(isinstance(line, LOOPS) for line in body) > 1


def ends_with_return(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and isinstance(node.body[-1], ast.Return)


def loop_over_a_variable(node: ast.AST) -> bool:
    """Such as `for digit in guess`, and not `for index in range(3)`."""
    return isinstance(node, ast.For | ast.comprehension) and isinstance(node.iter, ast.Name)
