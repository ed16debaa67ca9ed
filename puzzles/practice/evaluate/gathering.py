"""Gathering a learner's function, and all that it uses, into code that runs without the kit."""

import ast
import builtins
import inspect
import symtable
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from puzzles.guard.calls import Function
from puzzles.guard.unfinished import has_dots, is_unfilled
from puzzles.language import tr
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.define.definitions import FunctionExercise
from puzzles.practice.evaluate.literals import as_literal
from puzzles.practice.evaluate.own_code import source_of


class Program:
    """The code for a function of a notebook, and `obstacles`: why it would not run, in words."""

    def __init__(self, main: Function) -> None:
        self.names = {main.__name__}
        self.obstacles: list[str] = []
        self._notebook = main.__globals__
        self._imports: list[str] = []
        self._constants: list[str] = []
        self._functions: list[str] = []
        self._add_function(main.__name__, main)

    @property
    def code(self) -> str:
        pieces = ["\n".join(sorted(self._imports)), "\n".join(self._constants), *self._functions]
        return "\n\n\n".join(filter(None, pieces))

    def _add_function(self, name: str, function: Any) -> None:
        source = source_of(function)
        if not source.startswith(("def ", "@")):
            self._cannot_write(name)
            return
        if _is_unfinished(name, function):
            self.obstacles.append(tr("`{name}` is not finished yet.", name=name))
        for module in filter(_is_the_kit, _imported_by(source)):
            self._leans_on_the_kit(name, module)
        for used, may_set in _globals_in(symtable.symtable(source, name, "exec")):
            # A notebook has its own exit() and quit(), and only a notebook has display().
            if used in self.names or used in ("exit", "quit", function.__name__):
                continue
            if used in function.__globals__:
                self._add(used, function.__globals__[used], user=name)
            elif used in ("display", "get_ipython"):
                self._cannot_write(used)
            elif not (may_set or hasattr(builtins, used)):
                message = tr("`{name}` uses `{used}`, which is not defined. Run its cell first.")
                self.obstacles.append(message.format(name=name, used=used))
        renamed = "" if name == function.__name__ else f"\n\n\n{name} = {function.__name__}"
        self._functions.append(source + renamed)

    def _add(self, name: str, value: Any, *, user: str) -> None:
        self.names.add(name)
        inner, module = inspect.unwrap(value), _module_of(value)
        if inspect.isfunction(inner) and inner.__globals__ is self._notebook:
            self._add_function(name, inner)
        elif _is_the_kit(module):
            self._leans_on_the_kit(user, name)
        elif line := _import_for(name, value, module):
            self._imports.append(line)
        elif _is_literal(value):
            self._constants.append(f"{name} = {as_literal(value)}")
        else:
            self._cannot_write(name)

    def _leans_on_the_kit(self, name: str, used: str) -> None:
        message = tr("`{name}` uses `{used}`, which is part of the kit. Use code of your own.")
        self.obstacles.append(message.format(name=name, used=used))

    def _cannot_write(self, name: str) -> None:
        message = tr(
            "`{name}` cannot go in the file. The file can hold functions made with `def`, "
            "imports, and plain values such as numbers, text and lists."
        )
        self.obstacles.append(message.format(name=name))


def _is_unfinished(name: str, function: Function) -> bool:
    exercise = all_exercises().get(name)
    untouched = isinstance(exercise, FunctionExercise) and exercise.is_starter(function)
    return untouched or has_dots(function) or is_unfilled(function)


def _globals_in(scope: symtable.SymbolTable) -> Iterator[tuple[str, bool]]:
    """Each global name that the code reads, and whether it may set it too."""
    for symbol in scope.get_symbols():
        if symbol.is_global() and (symbol.is_referenced() or symbol.is_declared_global()):
            yield symbol.get_name(), symbol.is_declared_global()
    for inner in scope.get_children():
        yield from _globals_in(inner)


def _imported_by(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module or ""


def _module_of(value: Any) -> str:
    if inspect.ismodule(value):
        return value.__name__
    owner = getattr(value, "__self__", value)  # random.random is a method of a hidden object
    return str(getattr(value, "__module__", None) or type(owner).__module__)


def _is_the_kit(module: str) -> bool:
    return module.partition(".")[0] == "puzzles"


def _import_for(name: str, value: object, module: str) -> str:
    if inspect.ismodule(value):
        return f"import {module}" if module == name else f"import {module} as {name}"
    real = getattr(value, "__name__", "")
    if module == "__main__" or not real or getattr(sys.modules.get(module), real, None) != value:
        return ""
    return f"from {module} import {real}" + ("" if real == name else f" as {name}")


def _is_literal(value: object) -> bool:
    with suppress(SyntaxError, ValueError, RecursionError):
        return bool(ast.literal_eval(as_literal(value)) == value)
    return False
