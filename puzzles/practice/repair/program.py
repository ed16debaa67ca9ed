"""Reading a learner's function, with the helpers and values that it uses, and running copies."""

import __future__

import ast
import builtins
import copy
import inspect
import linecache
import textwrap
from collections.abc import Callable, Iterable
from functools import cached_property
from types import CodeType, ModuleType
from typing import Any, NamedTuple

from puzzles.practice.repair.allowed import Declined, offers, safe_builtins, size_of, stand_in
from puzzles.practice.repair.metering import Meter, Metering
from puzzles.practice.repair.runaways import may_run_away
from puzzles.practice.repair.trees import build, changed, names_in, variables_of, walk

Function = Callable[..., Any]

_UNMETERED = (ast.AsyncFunctionDef, ast.ClassDef, ast.With, ast.Yield, ast.YieldFrom, ast.Nonlocal)
_BOXES = (list, tuple, dict, set)
_WAYS_OUT = ("_", "gi_", "mro")  # attributes that lead to the real globals and built-ins


class Definition(NamedTuple):
    function: Function
    tree: ast.FunctionDef
    code: str  # as the learner wrote it
    first_line: int


class Program:
    """A function and its helpers, by name. Making one raises Declined unless it is safe to edit."""

    def __init__(self, function: object) -> None:
        self.meter, self._metering = Meter(), Metering()
        self._builtins = safe_builtins(self.meter)
        self._found: dict[str, object] = {}
        self._values: dict[str, object] = {}
        self._compiled: dict[str, CodeType] = {}
        main = read(function)
        self.name = main.tree.name
        self.definitions: dict[str, Definition] = {}
        self._found[self.name] = function
        self._add(self.name, main)

    @cached_property
    def data_size(self) -> int:
        """How many items of the learner's global data are copied for each edit."""
        return sum(size_of(value) for value in self._values.values() if isinstance(value, _BOXES))

    def knows(self, name: str) -> bool:
        return name in self._found or name in self._builtins

    def with_def(self, tree: ast.FunctionDef) -> Function:
        """A copy of the function, in a world of its own where `tree` replaces its namesake."""
        return self._loaded({**self._compiled, tree.name: _compiled(self._metering(tree))}.values())

    def for_proof(self, tree: ast.FunctionDef) -> Function:
        """The same, but without the meter where it is needless: it makes a proof 4 times slower."""
        defs = [tree if name == tree.name else d.tree for name, d in self.definitions.items()]
        return self.with_def(tree) if may_run_away(defs) else self._loaded(map(_compiled, defs))

    def _loaded(self, defs: Iterable[CodeType]) -> Function:
        world: dict[str, Any] = {"__builtins__": self._builtins, "_meter": self.meter}
        for name, value in self._values.items():
            world[name] = copy.deepcopy(value) if isinstance(value, _BOXES) else value
        for code in defs:
            exec(code, world)
        function: Function = world[self.name]
        return function

    def _add(self, name: str, definition: Definition) -> None:
        tree = changed(definition.tree, name=name)
        self.definitions[name] = definition._replace(tree=tree)
        scope = _scope_of(definition.function)
        _require_harmless(tree, scope)
        for hidden in scope.keys() & self._builtins.keys():  # such as by sum = 0
            del self._builtins[hidden]
        outer = definition.function.__code__.co_names
        own = [name for name in variables_of(tree) if name not in outer]
        for used in names_in(tree):
            if used in own:
                continue
            if used in scope:
                self._take(used, scope[used])
            elif hasattr(builtins, used) and used not in self._builtins:
                raise Declined
        self._compiled[name] = _compiled(self._metering(tree))

    def _take(self, name: str, value: object) -> None:
        if name in self._found:
            if self._found[name] is not value:
                raise Declined  # one name has two meanings
            return
        self._found[name] = value
        try:
            self._values[name] = stand_in(value, self._builtins)
        except Declined:
            # Only a function from the learner's own notebook or file is a helper of theirs.
            home = self.definitions[self.name].function.__globals__
            if getattr(value, "__globals__", None) is not home:
                raise
            self._add(name, read(value))


def read(function: object) -> Definition:
    """A function's tree, with its lines numbered as in its cell. A lambda is read as a def."""
    if not inspect.isfunction(function):
        raise Declined
    code = function.__code__
    lines = linecache.getlines(code.co_filename, function.__globals__)
    try:
        cell = ast.parse("".join(lines))
    except (SyntaxError, ValueError):
        raise Declined from None
    found = [
        node
        for node in ast.walk(cell)
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        if (getattr(node, "name", "<lambda>"), node.lineno) == (code.co_name, code.co_firstlineno)
    ]
    if len(found) != 1:  # it has no source, or a decorator, or is one of two lambdas on a line
        raise Declined
    node = found[0]
    text = textwrap.dedent("".join(lines[node.lineno - 1 : node.end_lineno])).rstrip()
    if isinstance(node, ast.FunctionDef):
        return Definition(function, node, text, node.lineno)
    names = [name for name, value in function.__globals__.items() if value is function]
    name = next((name for name in names if not name.startswith("_")), "function")
    body = ast.copy_location(ast.Return(node.body), node.body)
    tree = changed(build("def f(): pass"), name=name, args=node.args, body=[body])
    return Definition(function, ast.copy_location(tree, node), text, node.lineno)


def _compiled(tree: ast.FunctionDef) -> CodeType:
    flags = __future__.annotations.compiler_flag  # so that annotations are never run
    code: CodeType = compile(ast.Module([tree], []), "<repair>", "exec", flags)
    return code


def _scope_of(function: Function) -> dict[str, object]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    try:
        return {**function.__globals__, **{name: cell.cell_contents for name, cell in cells}}
    except ValueError:  # a variable of the enclosing function has no value yet
        raise Declined from None


def _require_harmless(tree: ast.FunctionDef, scope: dict[str, object]) -> None:
    for node in walk(tree):
        harmless = not isinstance(node, _UNMETERED)
        match node:
            case ast.Attribute(value, name, context):
                module = scope.get(getattr(value, "id", ""))
                harmless = isinstance(context, ast.Load) and not name.startswith(_WAYS_OUT)
                if isinstance(module, ModuleType):
                    harmless = harmless and offers(module.__name__, name)
            case ast.Name(name):
                harmless = not name.startswith(("__", "_meter"))
            case ast.Import(names):
                harmless = all(alias.name in ("math", "copy") for alias in names)
            case ast.ImportFrom(source, names):
                harmless = all(offers(source or "", alias.name) for alias in names)
        if not harmless:
            raise Declined
