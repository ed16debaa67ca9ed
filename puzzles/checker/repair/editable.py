"""Running edited copies of a learner's function, with the helpers and values that it uses.

A copy reaches only what is listed here. None of it prints or opens a file. The copy is compiled to
count its own steps, and stops when it loops or grows too much.
"""

import __future__

import ast
import builtins
import collections
import copy
import inspect
import itertools
import math
from collections.abc import Iterable, Mapping
from functools import lru_cache
from types import ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from puzzles import board, digits, judging, parity
from puzzles.checker.repair import trees
from puzzles.checker.repair.metering import (
    BOXES,
    LONGEST,
    Declined,
    Meter,
    may_run_away,
    metered,
    size_of,
)
from puzzles.checker.repair.trees import build, changed, names_in, walk
from puzzles.guard.calls import name_of
from puzzles.guard.source import Function, is_helper, outer_names, read_source, scope_of
from puzzles.inputs import codes

_UNMETERED = (ast.AsyncFunctionDef, ast.ClassDef, ast.With, ast.Yield, ast.YieldFrom, ast.Nonlocal)
_WAYS_OUT = ("_", "gi_", "mro")  # attributes that lead to the real globals and built-ins

_BUILTINS = """abs all any bin bool chr dict divmod float frozenset int isinstance len list max min
    next ord repr reversed set sorted str sum tuple type""".split()  # noqa: SIM905


def _some_of(module: ModuleType, names: str) -> dict[str, object]:
    return {name: getattr(module, name) for name in names.split()}


# What edited code may import, by the name of the module that a learner imports it from.
_IMPORTS = {
    "math": _some_of(math, "ceil fabs floor gcd hypot inf isclose isqrt")
    | _some_of(math, "log log10 log2 pi pow sqrt trunc"),
    "collections": _some_of(collections, "Counter defaultdict"),
    "copy": _some_of(copy, "copy deepcopy"),
    "itertools": _some_of(itertools, "combinations"),
    "puzzles": _some_of(board, "Board")
    | _some_of(codes, "parse_code")
    | _some_of(digits, "join_digits split_digits")
    | _some_of(judging, "Score judge judge_by_guess judge_by_secret")
    | _some_of(parity, "board_parity count_inversions inversions_by_tile is_solvable"),
}
_OFFERED = {(module, name) for module, values in _IMPORTS.items() for name in values}


class Definition(NamedTuple):
    function: Function
    tree: ast.FunctionDef
    code: str  # as the learner wrote it


class Editable:
    """A function and its helpers, by name. Making one raises Declined unless it is safe to edit."""

    def __init__(self, function: object) -> None:
        self.meter, main = Meter(), _read(function)
        self.name = main.tree.name
        self.definitions: dict[str, Definition] = {}
        self._builtins = _safe_builtins(self.meter)
        self._found = {self.name: function}  # what each outer name means
        self._values: dict[str, object] = {}  # what a copy gets for those that are no helpers
        self._add(main)
        # How many items of the learner's global data are copied for each edit.
        self.data_size = sum(size_of(v) for v in self._values.values() if isinstance(v, BOXES))

    def knows(self, name: str) -> bool:
        return name in self._found or name in self._builtins

    def with_def(self, tree: ast.FunctionDef) -> Function:
        """A copy of the function, in a world of its own where `tree` replaces its namesake."""
        return self._loaded(map(metered, self._defs(tree)))

    def for_proof(self, tree: ast.FunctionDef) -> Function:
        """The same, but without the meter where it is needless: it makes a proof 4 times slower."""
        defs = self._defs(tree)
        return self.with_def(tree) if may_run_away(defs) else self._loaded(defs)

    def _defs(self, tree: ast.FunctionDef) -> list[ast.FunctionDef]:
        return [tree if name == tree.name else each.tree for name, each in self.definitions.items()]

    def _loaded(self, defs: Iterable[ast.FunctionDef]) -> Function:
        world: dict[str, Any] = {"__builtins__": self._builtins, "_meter": self.meter}
        for name, value in self._values.items():
            world[name] = copy.deepcopy(value) if isinstance(value, BOXES) else value
        for tree in defs:
            exec(_compiled(tree), world)
        function: Function = world[self.name]
        return function

    def _add(self, definition: Definition) -> None:
        function, tree, _ = self.definitions[definition.tree.name] = definition
        scope = scope_of(function)
        _require_harmless(tree, scope)
        for hidden in scope.keys() & self._builtins.keys():  # such as by sum = 0
            del self._builtins[hidden]
        own = set(trees.variables_of(tree)).difference(outer_names(function.__code__))
        for name in [name for name in names_in(tree) if name not in own]:
            if name not in scope:
                if hasattr(builtins, name) and name not in self._builtins:
                    raise Declined
            elif name not in self._found:
                value = self._found[name] = scope[name]
                if is_helper(value, function):
                    self._add(_read(value, name))
                else:
                    self._values[name] = _stand_in(value)
            elif self._found[name] is not scope[name]:
                raise Declined  # one name has two meanings


def _read(function: object, name: str = "") -> Definition:
    """A function's tree, with its lines numbered as in its cell. A lambda is read as a def."""
    if not inspect.isfunction(function):
        raise Declined
    source = read_source(function.__code__)
    if source is None:
        raise Declined
    node = source.node
    if isinstance(node, ast.Lambda):
        name = name or name_of(function).replace("<lambda>", "function")
        body = ast.copy_location(ast.Return(node.body), node.body)
        node = ast.copy_location(changed(build("def f(): pass"), args=node.args, body=[body]), node)
    if not isinstance(node, ast.FunctionDef) or node.decorator_list:
        raise Declined
    return Definition(function, changed(node, name=name or node.name), source.text)


@lru_cache(maxsize=32)  # only one def changes from edit to edit
def _compiled(tree: ast.FunctionDef) -> Any:
    flags = __future__.annotations.compiler_flag  # so that annotations are never run
    return compile(ast.Module([tree], []), "<repair>", "exec", flags)


def _require_harmless(tree: ast.FunctionDef, scope: Mapping[str, object]) -> None:
    for node in walk(tree):
        harmless = not isinstance(node, _UNMETERED)
        match node:
            case ast.Attribute(value, name, context):
                module = scope.get(getattr(value, "id", ""))
                harmless = isinstance(context, ast.Load) and not name.startswith(_WAYS_OUT)
                if isinstance(module, ModuleType):
                    harmless = harmless and (module.__name__, name) in _OFFERED
            case ast.Name(name):
                harmless = not name.startswith(("__", "_meter"))
            case ast.Import(names):
                harmless = all(alias.name in ("math", "copy") for alias in names)
            case ast.ImportFrom(source, names):
                harmless = all((source, alias.name) in _OFFERED for alias in names)
        if not harmless:
            raise Declined


def _finite(make: Function) -> Function:
    # items.extend(zip(items)) would feed itself for ever, without taking a step.
    return lambda *values, **options: itertools.islice(make(*values, **options), LONGEST)


_MODULES = {module: SimpleNamespace(**values) for module, values in _IMPORTS.items()}
_MODULES["itertools"].combinations = _finite(itertools.combinations)


def _safe_builtins(meter: "Meter") -> dict[str, Any]:
    def short_range(*ends: int) -> range:
        numbers = range(*ends)
        meter.stop_if(bool(numbers[LONGEST:]))
        return numbers

    errors = [name for name in vars(builtins) if name.endswith(("Error", "Exception"))]
    return {
        **{name: getattr(builtins, name) for name in _BUILTINS + errors},
        **{make.__name__: _finite(make) for make in (enumerate, filter, map, zip)},
        "range": short_range,
        "round": lambda number, ndigits=None: round(number, meter.width(ndigits)),
        "pow": lambda base, exp: meter.calculate("pow", base, exp),
        "format": lambda value, spec="": meter.weigh(format(value, spec)),
        "print": lambda *values, **options: None,
        "__import__": lambda name, *_: _MODULES[name],
    }


def _stand_in(value: object) -> object:
    """What an edited function gets in place of one of the learner's global values."""
    if isinstance(value, ModuleType) and value.__name__ in _MODULES:
        return _MODULES[value.__name__]
    for module, name in _OFFERED:
        if value is _IMPORTS[module][name]:
            return getattr(_MODULES[module], name)
    size_of(value)  # which declines all but plain data
    return value
