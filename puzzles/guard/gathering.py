"""Gathering a function and all that it uses into code that runs by itself.

A value that can change is made again by the statements that first made it, since a check or a game
may have left it in any state.
"""

import ast
import builtins
import inspect
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from puzzles.guard.source import (
    Function,
    Statement,
    is_helper,
    outer_names,
    read_source,
    scope_of,
    source_of,
    statements_in,
)

HISTORY = "_ih"  # the variable in which IPython keeps every cell that was run
_NOTEBOOKS_OWN = ("exit", "quit", "open")  # it has stand-ins for these, and Python has its own


def as_written(function: Function, name: str) -> str:
    text = source_of(function)
    return text if name == function.__name__ else f"{text}\n\n\n{name} = {function.__name__}"


class Gathered:
    """`pieces` holds the imports, then the values, and then each function as `text_of` gives it.

    Nothing is written for a value that `is_given`.
    """

    def __init__(
        self,
        main: Function,
        is_given: Callable[[object], bool],
        text_of: Callable[[Function, str], str] = as_written,
    ) -> None:
        self.functions: dict[str, Function] = {}
        self.users: dict[str, str] = {}  # each outer name, and the first to use it
        self.values: dict[str, Any] = {}  # of those names that have one
        self.unwritten: list[str] = []  # names for which no code could be found
        self.set_by_functions: set[str] = set()
        self._main, self._is_given, self._text_of = main, is_given, text_of
        self._defs: list[str] = []
        self._add_function(main.__name__, main)

        others = [name for name in self.values if self._is_wanted(name)]
        steady = [name for name in others if self._is_steady(name)]
        made, unmade = self._statements_that_make(set(others) - set(steady))
        lines = [*map(self._line_for, unmade), *made]
        lines += [line for line in map(self._line_for, steady) if line not in made]
        imports = {line for line in lines if line.startswith(("import ", "from "))}
        values = [line for line in lines if line and line not in imports]
        defs = [text for text in self._defs if text not in made]
        self.pieces = list(filter(None, ["\n".join(sorted(imports)), "\n".join(values), *defs]))

    def _add_function(self, name: str, function: Function) -> None:
        self.functions[name] = function
        self.set_by_functions.update(outer_names(function.__code__, only_set=True))
        text = self._text_of(function, name) if _is_def(function) else ""
        definition = next(statements_in(text), None)
        if definition is None:
            self.unwritten.append(name)
        else:
            for used in self._note_uses(name, definition, function):
                value = self.values[used]
                if is_helper(value, function) and _is_def(value):
                    self._add_function(used, inspect.unwrap(value))
        self._defs.append(text)

    def _note_uses(self, user: str, statement: Statement, within: Function) -> list[str]:
        """Return the names that are met for the first time, and have a value."""
        new = []
        for name in statement.reads:
            if name in {*self.users, *self.functions, *_NOTEBOOKS_OWN} or name in statement.binds:
                continue
            self.users[name] = user
            with suppress(KeyError):
                value = scope_of(within)[name]
                if value is not vars(builtins).get(name, ...) or name == "display":
                    self.values[name] = value
                    new.append(name)
        return new

    def _is_wanted(self, name: str) -> bool:
        return name not in self.functions and not self._is_given(self.values[name])

    def _is_steady(self, name: str) -> bool:
        with suppress(TypeError):
            hash(self.values[name])  # it fails if there is a list or a dictionary at any depth
            return _is_literal(self.values[name]) and name not in self.set_by_functions
        return False

    def _statements_that_make(self, needed: set[str]) -> tuple[list[str], list[str]]:
        """Go back through the cells. Return the statements, and the names that none makes."""
        taken: list[Statement] = []
        for statement in reversed([s for cell in self._cells() for s in statements_in(cell)]):
            if names := needed & (statement.binds | self._altered_by(statement)):
                taken.insert(0, statement)
                self._note_uses(min(names), statement, self._main)
                if not isinstance(statement.node, ast.If | ast.For | ast.While | ast.Try):
                    needed -= statement.binds  # those might not, so an earlier value counts too
                for name in statement.reads:
                    if name in self.functions or (name in self.values and self._is_wanted(name)):
                        needed.add(name)
        unmade = needed.difference(self.set_by_functions, *(each.binds for each in taken))
        return [each.text for each in taken], sorted(unmade)

    def _cells(self) -> list[str]:
        with suppress(KeyError):
            return list(scope_of(self._main)[HISTORY])
        sources = map(read_source, reversed(self.functions.values()))
        return list(dict.fromkeys(source.cell for source in sources if source))

    def _altered_by(self, statement: Statement) -> set[str]:
        names = statement.alters
        match statement.node:
            case ast.FunctionDef() | ast.ClassDef():
                return set()
            case ast.Expr(ast.Call(ast.Name(name))) if name not in self.functions:  # fill_table()
                called = scope_of(self._main).get(name)
                if is_helper(called, self._main):
                    names = {n for each in statements_in(source_of(called)) for n in each.alters}
        # After a random.seed(1) that was only tried out, every game would be the same.
        return {name for name in names if not inspect.ismodule(self.values.get(name))}

    def _line_for(self, name: str) -> str:
        """A line that gives the name the value that it has now."""
        value = self.values.get(name, self.functions.get(name))
        module, real = module_of(value), getattr(value, "__name__", "")
        alias = "" if real == name else f" as {name}"
        if inspect.ismodule(value):
            return f"import {module}{alias}"
        if _is_literal(value):
            return f"{name} = {value!r}"
        for public in (module.lstrip("_"), module):  # bisect takes its functions from _bisect
            if module != "__main__" and getattr(sys.modules.get(public), real, None) is value:
                return f"from {public} import {real}{alias}"
        self.unwritten.append(name)
        return ""


def module_of(value: Any) -> str:
    if inspect.ismodule(value):
        return value.__name__
    owner = getattr(value, "__self__", value)  # random.random is a method of a hidden object
    return str(getattr(value, "__module__", None) or type(owner).__module__)


def _is_def(function: object) -> bool:
    source = read_source(function)
    return source is not None and isinstance(source.node, ast.FunctionDef)


def _is_literal(value: object) -> bool:
    with suppress(Exception):  # any object can have its own repr() and ==
        return bool(ast.literal_eval(repr(value)) == value)
    return False
