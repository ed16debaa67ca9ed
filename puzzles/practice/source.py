"""Showing the library's real source in a lesson."""

import ast
import inspect
import re
import textwrap
from dataclasses import dataclass

from puzzles.errors import PuzzleError
from puzzles.guard.calls import Function
from puzzles.guard.returned_values import written
from puzzles.language import tr


@dataclass(frozen=True, repr=False)
class Source:
    """Code that a notebook colours by its own theme."""

    code: str

    def __repr__(self) -> str:
        return self.code

    def _repr_markdown_(self) -> str:
        fence = "`" + max(["``", *re.findall("`+", self.code)], key=len)
        return f"{fence}python\n{self.code}\n{fence}"


def show_source(function: Function) -> Source:
    """A function's source as a beginner would write it: no annotations, and a one-line docstring.

    Decorators are left out too, and with them the checks on the arguments.

    >>> from puzzles import count_inversions
    >>> print(show_source(count_inversions).code.splitlines()[0])
    def count_inversions(tiles):
    """
    try:
        code = textwrap.dedent(inspect.getsource(getattr(function, "fget", function)))
        definition = ast.parse(code).body[0]
    except (OSError, TypeError, SyntaxError):
        raise PuzzleError(
            tr(
                "There is no source to show for {value}. "
                "Give a function's name alone, with no quotes or brackets.",
                value=written(function),
            )
        ) from None
    if not isinstance(definition, ast.FunctionDef | ast.ClassDef):
        return Source(code.rstrip())
    return Source("\n".join([_heading(definition), *_body(definition, code)]))


def _heading(definition: ast.FunctionDef | ast.ClassDef) -> str:
    definition.decorator_list = []
    if isinstance(definition, ast.FunctionDef):
        definition.returns = None
        for node in ast.walk(definition.args):
            if isinstance(node, ast.arg):
                node.annotation = None
    return ast.unparse(definition).splitlines()[0]


def _body(definition: ast.FunctionDef | ast.ClassDef, code: str) -> list[str]:
    """The lines under the heading, cut from the text so that their comments and layout stay."""
    lines = re.sub(" *# type: ignore.*", "", code).splitlines()
    first = definition.body[0]
    start = first.lineno - 1
    indent = lines[start].encode()[: first.col_offset].decode()
    if indent.strip():  # def one(): return 1
        return ["    " + lines[start].removeprefix(indent), *lines[start + 1 :]]
    if docstring := ast.get_docstring(definition):
        return [f'{indent}"""{docstring.splitlines()[0]}"""', *lines[first.end_lineno :]]
    while lines[start - 1].lstrip().startswith("#"):
        start -= 1
    return lines[start:]
