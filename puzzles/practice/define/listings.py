"""The text of a solution or a starter, as a learner would have written it."""

import ast
import builtins
import inspect
import re

import puzzles
from puzzles.guard.calls import Function
from puzzles.practice.evaluate.literals import as_literal
from puzzles.practice.evaluate.own_code import source_of


def listing(function: Function | None, name: str) -> str:
    """The function's def under this name, with no decorator or docstring. "" if it has none."""
    try:
        definition = ast.parse(source := source_of(function)).body[0]
    except (IndexError, SyntaxError):
        return ""
    if not isinstance(definition, ast.FunctionDef):
        return ""
    lines = source.splitlines()
    if ast.get_docstring(definition) and len(definition.body) > 1:
        del lines[definition.body[0].lineno - 1 : definition.body[0].end_lineno]
    return re.sub(rf"\b{definition.name}\(", f"{name}(", "\n".join(lines[definition.lineno - 1 :]))


def with_what_it_needs(function: Function, name: str) -> str:
    """The listing, after the imports, constants and helpers that it needs.

    The kit's earlier solutions are not imported, since the learner has their own.
    """
    known = getattr(function, "__globals__", {})
    pieces, waiting = {name: listing(function, name)}, [function]
    for each in waiting:
        nodes = ast.walk(ast.parse(listing(each, "_")))
        for used in [node.id for node in nodes if isinstance(node, ast.Name)]:
            try:
                value = known[used]
            except KeyError:  # a local variable, perhaps of a comprehension
                continue
            if used in (*pieces, *each.__code__.co_varnames) or value is vars(builtins).get(used):
                continue
            if getattr(value, "__globals__", None) is known:
                pieces[used] = listing(value, used)
                waiting.append(value)
            elif not getattr(value, "__module__", "").startswith("puzzles.exercises."):
                pieces[used] = _line_that_makes(used, value)
    return "\n\n".join(reversed(pieces.values()))


def _line_that_makes(name: str, value: object) -> str:
    if inspect.ismodule(value):
        return f"import {name}" if value.__name__ == name else f"import {value.__name__} as {name}"
    if callable(value):
        module = "puzzles" if value is getattr(puzzles, name, None) else value.__module__
        return f"from {module} import {name}"
    return f"{name} = {as_literal(value)}"
