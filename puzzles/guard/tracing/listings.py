"""The source of a running function, and which statement each of its lines belongs to."""

import ast
import dis
import linecache
import textwrap
from types import CodeType
from typing import NamedTuple

from puzzles.guard.explaining.syntax import parsed


class Listing(NamedTuple):
    """A function's text. Lines are numbered as its cell numbers them."""

    name: str
    lines: dict[int, str]  # empty when the source cannot be read
    starts: dict[int, int]  # for each line, the one on which its statement starts
    one_line_loops: set[int]
    outer_names: list[str]  # the variables that it reaches outside itself


def listing_of(code: CodeType) -> Listing:
    steps = dis.get_instructions(code)
    outer = list(dict.fromkeys(step.argval for step in steps if step.opname.endswith("_GLOBAL")))
    cell = linecache.getlines(code.co_filename)
    definition = next((n for n in ast.walk(parsed("".join(cell))) if _defines(n, code)), None)
    if not isinstance(definition, ast.FunctionDef | ast.Lambda):
        return Listing(code.co_name, {}, {}, set(), outer)

    starts: dict[int, int] = {}
    loops = set()
    for node in ast.walk(definition):  # outer statements come first, and inner ones overwrite them
        if isinstance(node, ast.stmt | ast.ExceptHandler | ast.pattern):
            starts |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), node.lineno)
        if isinstance(node, ast.For | ast.While) and node.body[0].lineno == node.lineno:
            loops.add(node.lineno)
    text = textwrap.dedent("".join(cell[definition.lineno - 1 : definition.end_lineno]))
    lines = dict(enumerate(text.rstrip().split("\n"), definition.lineno))
    return Listing(code.co_name, lines, starts, loops, outer)


def _defines(node: ast.AST, code: CodeType) -> bool:
    if isinstance(node, ast.FunctionDef):
        first = (node.decorator_list[0] if node.decorator_list else node).lineno
        return (node.name, first) == (code.co_name, code.co_firstlineno)
    is_lambda = code.co_name == "<lambda>"
    return is_lambda and isinstance(node, ast.Lambda) and node.lineno == code.co_firstlineno
