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
    """A function's source, without its docstring.

    >>> from puzzles import count_inversions
    >>> show_source(count_inversions)  # doctest: +ELLIPSIS
    def count_inversions(...) -> int:
        return ...
    """
    try:
        code = textwrap.dedent(inspect.getsource(getattr(function, "fget", function)))
        definition = ast.parse(code).body[0]
    except (OSError, TypeError, SyntaxError):
        raise PuzzleError(
            tr(
                "There is no source to show for {value}. "
                "Give a function's name alone, like show_source(judge).",
                value=written(function),
            )
        ) from None
    lines = code.splitlines()
    if isinstance(definition, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(definition):
        docstring = definition.body[0]
        del lines[docstring.lineno - 1 : docstring.end_lineno]
    return Source("\n".join(lines))
