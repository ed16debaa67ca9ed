"""Running edited copies of a learner's function, with the helpers and values that it uses.

A copy reaches only what is listed here. None of it prints, opens a file or runs for ever.
"""

import __future__

import ast
import builtins
import collections
import copy
import inspect
import itertools
import math
from collections.abc import Callable, Iterable, Mapping
from functools import cached_property
from types import CodeType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

import puzzles
from puzzles.guard.source import Function, is_helper, outer_names, read_source, scope_of
from puzzles.practice.repair.metering import LONGEST, Meter, Metering, may_run_away
from puzzles.practice.repair.trees import build, changed, names_in, variables_of, walk

_UNMETERED = (ast.AsyncFunctionDef, ast.ClassDef, ast.With, ast.Yield, ast.YieldFrom, ast.Nonlocal)
_BOXES = (list, tuple, dict, set)
_WAYS_OUT = ("_", "gi_", "mro")  # attributes that lead to the real globals and built-ins

_BUILTINS = """abs all any bin bool chr dict divmod float frozenset int isinstance len list max min
    next ord repr reversed set sorted str sum tuple type""".split()  # noqa: SIM905
_IMPORTS = {
    math: "ceil fabs floor gcd hypot inf isclose isqrt log log10 log2 pi pow sqrt trunc",
    collections: "Counter defaultdict",
    copy: "copy deepcopy",
    itertools: "combinations",
    puzzles: """Board Score board_parity count_inversions inversions_by_tile is_solvable join_digits
        judge judge_by_guess judge_by_secret parse_code split_digits""",
}
_OFFERED = {(module.__name__, name) for module, names in _IMPORTS.items() for name in names.split()}
_DATA = (int, float, str, range, type(None), puzzles.Board)


class Definition(NamedTuple):
    function: Function
    tree: ast.FunctionDef
    code: str  # as the learner wrote it
    first_line: int


class Editable:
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
        scope = scope_of(definition.function)
        _require_harmless(tree, scope)
        for hidden in scope.keys() & self._builtins.keys():  # such as by sum = 0
            del self._builtins[hidden]
        outer = outer_names(definition.function.__code__)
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
            if not is_helper(value, self.definitions[self.name].function):
                raise
            self._add(name, read(value))


def read(function: object) -> Definition:
    """A function's tree, with its lines numbered as in its cell. A lambda is read as a def."""
    if not inspect.isfunction(function) or not (source := read_source(function.__code__)):
        raise Declined
    node = source.node
    if isinstance(node, ast.Lambda):
        names = [name for name, value in function.__globals__.items() if value is function]
        name = next((name for name in names if not name.startswith("_")), "function")
        body = ast.copy_location(ast.Return(node.body), node.body)
        tree = changed(build("def f(): pass"), name=name, args=node.args, body=[body])
        node = ast.copy_location(tree, node)
    if not isinstance(node, ast.FunctionDef) or node.decorator_list:
        raise Declined
    return Definition(function, node, source.text, node.lineno)


def _compiled(tree: ast.FunctionDef) -> CodeType:
    flags = __future__.annotations.compiler_flag  # so that annotations are never run
    code: CodeType = compile(ast.Module([tree], []), "<repair>", "exec", flags)
    return code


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


class Declined(Exception):
    """The code cannot be read, or could change something outside itself."""


def safe_builtins(meter: Meter) -> dict[str, Any]:
    def short_range(*ends: int) -> range:
        numbers = range(*ends)
        if numbers[LONGEST:]:
            meter.stop_if(True)
        return numbers

    def finite(make: Callable[..., Any]) -> Callable[..., Any]:
        # items.extend(zip(items)) would feed itself for ever, without taking a step.
        return lambda *values, **options: itertools.islice(make(*values, **options), LONGEST)

    modules = {
        module.__name__: SimpleNamespace(**{name: getattr(module, name) for name in names.split()})
        for module, names in _IMPORTS.items()
    }
    modules["itertools"].combinations = finite(itertools.combinations)
    errors = [name for name in vars(builtins) if name.endswith(("Error", "Exception"))]
    return {
        **{name: getattr(builtins, name) for name in _BUILTINS + errors},
        **{make.__name__: finite(make) for make in (enumerate, filter, map, zip)},
        "range": short_range,
        "round": lambda number, ndigits=None: round(number, meter.width(ndigits)),
        "pow": lambda base, exp: meter.calculate("pow", base, exp),
        "format": lambda value, spec="": meter.weigh(format(value, spec)),
        "print": lambda *values, **options: None,
        "__import__": lambda name, *_: modules[name],
    }


def stand_in(value: object, safe: dict[str, Any]) -> object:
    """What an edited function gets in place of one of the learner's global values."""
    for module, names in _IMPORTS.items():
        if value is module:
            return safe["__import__"](module.__name__)
        for name in names.split():
            if value is getattr(module, name):
                return getattr(safe["__import__"](module.__name__), name)
    size_of(value)  # which declines all but plain data
    return copy.deepcopy(value)


def size_of(value: object) -> int:
    """How many items the data holds. Other objects are declined: their methods could do anything.

    >>> size_of(([1, 2, 3], "ab"))
    7
    """
    size, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        size += len(item) if type(item) is str else 1
        if type(item) in (tuple, list, set, frozenset, dict, puzzles.Score):
            waiting += item.items() if isinstance(item, dict) else item  # type: ignore[arg-type]
        elif type(item) not in (bool, *_DATA):
            raise Declined
        if size + len(waiting) > LONGEST:
            raise Declined
    return size
