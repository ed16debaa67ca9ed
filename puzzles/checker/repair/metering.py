"""Counting the steps of edited code and the size of its values, since an edit may run away."""

import ast
import operator
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from puzzles.board import Board
from puzzles.checker.repair.trees import build, called, changed, is_number, names_in, rebuilt, walk
from puzzles.judging import Score

LONGEST = 100_000  # items, or letters
MOST_BITS = 1_000

_SIMPLE = frozenset([int, bool, float, type(None)])
BOXES = (tuple, list, set, frozenset, dict)
_EXPLOSIVE = {ast.Mult: "mul", ast.Pow: "pow", ast.LShift: "lshift"}
_MAKES_A_VALUE = (ast.List, ast.Tuple, ast.Set, ast.Dict, ast.JoinedStr)
# Given a large number, each of these makes something that large.
_WIDENING = """zfill ljust rjust center expandtabs format to_bytes
    combinations""".split()  # noqa: SIM905

_RISKY = (ast.While, ast.Lambda, ast.FunctionDef, ast.Mult, ast.Pow, ast.LShift)
_GIVE_A_NUMBER = ("min", "len", "abs", "int", "count")


class Declined(Exception):
    """There will be no repair: the code cannot be read or is unsafe, or the budget is spent."""


def size_of(value: object) -> int:
    """How many items the data holds. Other objects are declined: their methods could do anything.

    >>> size_of(([1, 2, 3], "ab"))
    7
    """
    size, waiting = 0, [value]
    while waiting:
        item = waiting.pop()
        size += len(item) if type(item) is str else 1
        if type(item) in (*BOXES, Score):
            waiting += item.items() if isinstance(item, dict) else item  # type: ignore[arg-type]
        elif type(item) not in (*_SIMPLE, str, range, Board):
            raise Declined
        if size + len(waiting) > LONGEST:
            raise Declined
    return size


class OutOfSteps(BaseException):
    """Ends an edited function. If the function catches it, its next step raises it again."""


@dataclass(slots=True)
class Meter:
    """The steps that a call has left. Compiled code knows it as `_meter`."""

    left: int = 0

    def step(self) -> bool:
        self.left -= 1
        if self.left < 0:
            raise OutOfSteps
        return True

    def stop_if(self, too_large: bool) -> None:
        if too_large:
            self.left = -1
            raise OutOfSteps

    def weigh(self, value: Any) -> Any:
        """Pay for a value by its size, with all that is inside it, and hand it on."""
        if type(value) in _SIMPLE:
            return value
        self.left -= 2 + operator.length_hint(value, 40) // 4
        if self.left < 0:
            raise OutOfSteps
        if isinstance(value, BOXES):
            for item in value.items() if isinstance(value, dict) else value:
                if type(item) not in _SIMPLE:
                    self.weigh(item)
        return value

    def search(self, items: Any) -> Any:
        """Pay for the right side of `in`, since a list is compared item by item."""
        if isinstance(items, list):
            self.left -= len(items) // 2
        return items

    def width(self, value: Any) -> Any:
        self.stop_if(isinstance(value, int) and abs(value) > LONGEST)
        return self.weigh(value)

    def calculate(self, name: str, left: Any, right: Any) -> Any:
        """`*`, `**` or `<<`, which can fill the memory in one step, so the size is found first."""
        if isinstance(left, int) and isinstance(right, int):
            if name.endswith("pow"):
                self.stop_if((left.bit_length() - 1) * right > MOST_BITS)
            else:
                more = right.bit_length() if name.endswith("mul") else right
                self.stop_if(left.bit_length() + more > MOST_BITS)
        elif isinstance(left, int) or isinstance(right, int):
            times, items = (left, right) if isinstance(left, int) else (right, left)
            self.stop_if(times * operator.length_hint(items) > LONGEST)
        return self.weigh(getattr(operator, name)(left, right))


_STEP, _WEIGH, _WIDTH = build("_meter.step()"), build("_meter.weigh(0)"), build("_meter.width(0)")
_SEARCH = build("_meter.search(0)")
_STEP_LINE = ast.Expr(_STEP, lineno=0, col_offset=0)


def _weighed(node: ast.expr, scale: ast.Call = _WEIGH) -> ast.expr:
    if isinstance(node, ast.Starred):
        return changed(node, value=_weighed(node.value, scale))
    is_done = getattr(node, "func", None) is scale.func or isinstance(node, ast.Constant)
    return node if is_done else changed(scale, args=[node])


@lru_cache(maxsize=4096)  # edits share most of their branches
def metered(written: ast.AST) -> Any:
    """A copy with calls to the meter put in. Whatever goes into a larger value is weighed."""
    node = rebuilt(written, metered)
    match node:
        case ast.FunctionDef() | ast.For() | ast.While() | ast.ExceptHandler():
            return changed(node, body=[_STEP_LINE, *node.body])
        case ast.Lambda():
            return changed(node, body=build("A and B", A=_STEP, B=node.body))
        case ast.comprehension():
            return changed(node, ifs=[_STEP, *node.ifs])
        case ast.Compare(ops=[ast.In() | ast.NotIn()], comparators=[items]):
            return changed(node, comparators=[_weighed(items, _SEARCH)])
    return _with_values_weighed(node)


def _with_values_weighed(node: Any) -> Any:
    match node:
        case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
            return changed(node, elt=_weighed(node.elt))
        case ast.DictComp():
            return changed(node, key=_weighed(node.key), value=_weighed(node.value))
        case ast.BinOp(left, op, right) if type(op) in _EXPLOSIVE:
            return _calculation(_EXPLOSIVE[type(op)], left, right)
        case ast.AugAssign(target, op, value) if type(op) in _EXPLOSIVE:
            result = _calculation("i" + _EXPLOSIVE[type(op)], build("A", A=target), value)
            return build("A = B", A=target, B=result)
        case ast.BinOp(left, ast.Add() | ast.Mod(), right) if not is_number(right):
            return _weighed(node)
        case ast.AugAssign() | ast.Assign(targets=[ast.Subscript(), *_]):
            return changed(node, value=_weighed(node.value))
        case ast.Call() if called(node) not in ("len", "range"):
            scale = _WIDTH if called(node) in _WIDENING else _WEIGH
            call = changed(node, args=[_weighed(argument, scale) for argument in node.args])
            return _weighed(call) if called(node) in ("join", "replace", *_WIDENING) else call
        case ast.FormattedValue(format_spec=ast.Call(args=[ast.JoinedStr() as spec])):
            return changed(node, format_spec=rebuilt(spec, _narrowed))
    if isinstance(node, _MAKES_A_VALUE) and isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        return _weighed(node)
    return node


def _narrowed(part: ast.expr) -> ast.expr:
    if isinstance(part, ast.FormattedValue):
        return changed(part, value=_weighed(part.value, _WIDTH))
    return part


def _calculation(name: str, left: ast.expr, right: ast.expr) -> Any:
    return build(f"_meter.calculate('{name}', A, B)", A=left, B=right)


def may_run_away(defs: Sequence[ast.FunctionDef]) -> bool:
    """Could these functions behave on hundreds of cases, and then loop or grow without limit?"""
    names = {tree.name for tree in defs}
    callers = {tree.name for tree in defs if names.intersection(names_in(tree))}
    for tree in defs:
        if callers.intersection(names_in(tree)):  # it may come round to itself
            return True
        for node in list(walk(tree))[1:]:
            if isinstance(node, _RISKY) or called(node) == "extend":
                return True
            if isinstance(node, ast.For) and any(_may_grow(part, node) for part in walk(node)):
                return True
    return False


def _may_grow(node: ast.AST, loop: ast.For) -> bool:
    match node:
        case ast.Call(ast.Attribute(items, "append" | "insert")) if called(loop.iter) != "range":
            return bool(set(names_in(items)) & set(names_in(loop.iter)))
        case ast.AugAssign(value=value) | ast.BinOp(op=ast.Add(), right=value):
            return not (is_number(value) or called(value) in _GIVE_A_NUMBER)
        case ast.Assign([ast.Name(name)], value):
            return sum(getattr(part, "id", "") == name for part in walk(value)) > 1
    return False
