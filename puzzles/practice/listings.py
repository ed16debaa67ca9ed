"""Showing a function's source in a lesson."""

import ast
import re
from copy import deepcopy
from dataclasses import dataclass

from puzzles.guard.returned_values import written
from puzzles.guard.source import Function, read_source
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr


@dataclass(frozen=True, repr=False)
class ShownCode:
    """Code that a notebook colours by its own theme."""

    code: str

    def __repr__(self) -> str:
        return self.code

    def _repr_markdown_(self) -> str:
        fence = "`" + max(["``", *re.findall("`+", self.code)], key=len)
        return f"{fence}python\n{self.code}\n{fence}"


def show_source(function: Function) -> ShownCode:
    """A function's source as a beginner would write it: no annotations, and a one-line docstring.

    >>> from puzzles import count_inversions
    >>> print(show_source(count_inversions).code.splitlines()[0])
    def count_inversions(tiles):
    """
    source = read_source(getattr(function, "fget", function))
    if source is None:
        raise PuzzleError(
            "There is no source to show for {value}. "
            "Give a function's name alone, with no quotes or brackets.",
            value=written(function),
        )
    if isinstance(source.node, ast.Lambda):
        return ShownCode(source.text)
    return ShownCode(
        "\n".join([_heading(deepcopy(source.node)), *_body(source.node, source.lines)])
    )


def _heading(definition: ast.FunctionDef | ast.ClassDef) -> str:
    definition.decorator_list = []
    if isinstance(definition, ast.FunctionDef):
        definition.returns = None
        for node in ast.walk(definition.args):
            if isinstance(node, ast.arg):
                node.annotation = None
    return ast.unparse(definition).splitlines()[0]


def _body(definition: ast.FunctionDef | ast.ClassDef, lines: dict[int, str]) -> list[str]:
    """The lines under the heading, cut from the text so that their comments and layout stay."""
    first = definition.body[0]
    start, top = first.lineno, []
    indent = lines[start].encode()[: first.col_offset - definition.col_offset].decode()
    if indent.strip():  # def one(): return 1
        start, top = start + 1, ["    " + lines[start].removeprefix(indent)]
    elif docstring := ast.get_docstring(definition):
        purpose = tr(docstring.splitlines()[0])
        start, top = (first.end_lineno or 0) + 1, [f'{indent}"""{purpose}"""']
    while not top and lines[start - 1].lstrip().startswith("#"):
        start -= 1
    return top + [line for number, line in lines.items() if number >= start]
