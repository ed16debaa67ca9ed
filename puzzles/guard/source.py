"""Reading a function's source, its statements, and the names and helpers that it uses."""

import ast
import dis
import inspect
import re
import textwrap
import warnings
from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from functools import lru_cache
from types import CodeType
from typing import Any, NamedTuple

LONGEST_SOURCE = 20_000  # characters
_BOOKKEEPING = {"NOP", "RESUME", "EXTENDED_ARG"}
_UNREADABLE = (SyntaxError, ValueError, RecursionError, MemoryError)

Function = Callable[..., Any]


class Source(NamedTuple):
    """A definition, with its lines numbered as its cell numbers them."""

    node: ast.FunctionDef | ast.Lambda | ast.ClassDef  # it is shared: copy it before changing it
    lines: dict[int, str]  # from its first decorator, and moved to the left margin
    cell: str  # the whole cell, or file, that it is in

    @property
    def text(self) -> str:
        return "\n".join(self.lines.values())


class Statement(NamedTuple):
    """One of a cell's statements, and the cell's variables that it touches."""

    node: ast.stmt
    text: str
    code: CodeType
    reads: list[str]
    binds: set[str]
    alters: set[str]  # as in bag.append(5), or bag[0] = 5


@lru_cache(maxsize=32)
def parsed(text: str) -> ast.Module:
    """The syntax tree, which is empty if there is none."""
    with warnings.catch_warnings(action="ignore"), suppress(*_UNREADABLE):
        return ast.parse(text)
    return ast.Module([], [])


def read_source(defined: Any) -> Source | None:
    """The source of a function, a class or running code, if it can be found for certain."""
    try:
        defined = inspect.unwrap(defined)
        lines, before = inspect.findsource(defined)
    except (OSError, TypeError, SyntaxError, ValueError):
        return None
    defined = getattr(defined, "__code__", defined)  # only now: code is slow to trace to its module
    cell, is_code = "".join(lines), isinstance(defined, CodeType)
    name = defined.co_name if is_code else defined.__name__
    first = defined.co_firstlineno if is_code else before + 1
    found = [
        node
        for node in ast.walk(parsed(cell))
        if isinstance(node, ast.FunctionDef | ast.Lambda | ast.ClassDef)
        if (getattr(node, "name", "<lambda>"), _first_line(node)) == (name, first)
    ]
    if len(found) != 1:  # two lambdas can share a line
        return None
    text = textwrap.dedent("".join(lines[first - 1 : found[0].end_lineno])).rstrip()
    return Source(found[0], dict(enumerate(text.split("\n"), first)), cell)


def source_of(function: object) -> str:
    """Its text, or "" if that cannot be read."""
    source = read_source(function)
    return source.text[:LONGEST_SOURCE] if source else ""


def statements_in(cell: str, file: str = "<cell>") -> Iterator[Statement]:
    """Each name of an import counts as a statement. A cell that cannot be parsed has none."""
    lines = cell.encode(errors="replace").splitlines()
    for whole in parsed(cell).body:
        own = lines[_first_line(whole) - 1 : whole.end_lineno]
        nodes: list[Any] = [whole]
        if is_import := isinstance(whole, ast.Import | ast.ImportFrom):
            nodes = [copy(whole) for _ in whole.names]
            for node, name in zip(nodes, whole.names, strict=True):
                node.names = [name]
        shares_a_line = whole.col_offset or own[-1][whole.end_col_offset :].strip()[:1] == b";"
        for node in nodes:
            try:
                with warnings.catch_warnings(action="ignore"):
                    code = compile(ast.Module([node], []), file, "exec")
            except _UNREADABLE:
                continue
            tidy, reads = ast.unparse(node), outer_names(code)
            text = tidy if is_import or shares_a_line else b"\n".join(own).decode()
            binds = {name for step, name in steps(code) if step in ("STORE_NAME", "STORE_GLOBAL")}
            alters = set(re.findall(r"(?m)^\s*(?:del )?(\w+)[.\[]", tidy)) & set(reads)
            yield Statement(node, text, code, reads, binds, alters)


def outer_names(code: CodeType, *, only_set: bool = False) -> list[str]:
    """The global variables that code uses or sets. A method that it calls is no variable.

    >>> outer_names((lambda guess: guess.count(SIZE) + len([n for n in OTHER])).__code__)
    ['SIZE', 'len', 'OTHER']
    """
    names, own = [], set()
    for step, name in steps(code):
        if step == "STORE_NAME":
            own.add(name)
        elif "_GLOBAL" in step or (step == "LOAD_NAME" and name not in own):
            names += [name] if step == "STORE_GLOBAL" or not only_set else []
    for inner in code.co_consts:
        names += outer_names(inner, only_set=only_set) if isinstance(inner, CodeType) else []
    return list(dict.fromkeys(names))


def scope_of(function: Any) -> ChainMap[str, Any]:
    """The variables that a function can see from where it was defined."""
    enclosing = {}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with suppress(ValueError):  # it has no value yet
            enclosing[name] = cell.cell_contents
    return ChainMap(enclosing, function.__globals__)


def used_by(function: Function) -> dict[str, Any]:
    """The outer variables that it uses itself, and that have a value."""
    scope, code = scope_of(function), function.__code__
    return {name: scope[name] for name in [*outer_names(code), *code.co_freevars] if name in scope}


def is_helper(value: Any, function: Function) -> bool:
    """Is the value a function from the same notebook or file, with or without a decorator?"""
    inner = inspect.unwrap(value) if callable(value) else value
    return inspect.isfunction(inner) and inner.__globals__ is function.__globals__


def helpers_of(function: Function) -> dict[str, Function]:
    """The functions from its own notebook that it uses, itself or through the others."""
    helpers: dict[str, Function] = {}
    inner = inspect.unwrap(function)
    waiting = [inner] if inspect.isfunction(inner) else []
    for each in waiting:
        for name, value in used_by(each).items():
            if name not in helpers and value is not function and is_helper(value, each):
                helpers[name] = value
                waiting.append(inspect.unwrap(value))
    return helpers


def with_helpers(function: Function) -> tuple[str, str]:
    return source_of(function), "\n\n".join(map(source_of, helpers_of(function).values()))


def nodes_in(function: Function) -> list[ast.AST]:
    """Every node of its syntax tree and its helpers'. There are none if its text cannot be read."""
    sources = [read_source(each) for each in (function, *helpers_of(function).values())]
    return [node for each in sources if each and all(sources) for node in ast.walk(each.node)]


def is_part_of(code: str, whole: str) -> bool:
    """Is each of its statements in the other code? Comments, layout and order do not count."""
    with suppress(RecursionError):
        if statements := set(map(ast.dump, parsed(code).body)):
            return statements <= set(map(ast.dump, parsed(whole).body))
    return code == whole


def steps(code: CodeType) -> list[tuple[str, Any]]:
    """What compiled code does, whatever its comments, docstring and blank lines."""
    instructions = dis.get_instructions(code)
    return [(step.opname, step.argval) for step in instructions if step.opname not in _BOOKKEEPING]


def _first_line(node: ast.stmt | ast.expr) -> int:
    return min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
