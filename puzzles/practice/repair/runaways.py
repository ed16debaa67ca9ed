"""Spotting code that needs no meter, so that a proof on a million cases runs at full speed."""

import ast
from collections.abc import Sequence

from puzzles.practice.repair.trees import called, is_number, names_in, walk

_RISKY = (ast.While, ast.Lambda, ast.FunctionDef, ast.Mult, ast.Pow, ast.LShift)
_GIVE_A_NUMBER = ("min", "len", "abs", "int", "count")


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
