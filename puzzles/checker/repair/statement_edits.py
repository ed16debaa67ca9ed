"""Edits to whole lines: rewriting one, moving one, or adding one that is often forgotten."""

import ast
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from puzzles.checker.repair import trees
from puzzles.checker.repair.expression_edits import SIGNS, swaps
from puzzles.checker.repair.trees import Edit, Loop, Tree, build, called, changed, names_in

NewLines = tuple[str, float, ast.stmt | list[ast.stmt]]

_GIVE_NONE = ("append", "extend", "insert", "remove", "add", "sort", "reverse", "print")


def statement_edits(tree: Tree) -> Iterator[Edit]:
    for owner, block in tree.blocks:
        for line in block:
            for kind, cost, new in _rewritten(line, tree):
                yield Edit(kind, cost, {line: new}, (line,))
        yield from _moves(owner, block, tree)
        if block is getattr(owner, "orelse", None):
            yield from _other_branches(owner, block, tree)
        yield from _endings(block[-1], tree)
    yield from _first_values(tree)


def _rewritten(line: ast.stmt, tree: Tree) -> Iterator[NewLines]:
    yield "extra_line", 3.4 if hasattr(line, "body") else 2.1, []
    match line:
        case ast.Assign(targets=[_]):
            yield from _assignment(line, tree)
        case ast.AugAssign():
            yield from _update(line, tree)
        case ast.Expr(value):
            yield from _unused_value(value)
        case ast.Break() | ast.Continue() | ast.Pass() | ast.Return():
            yield from _way_out(line, tree)
        case ast.For(ast.Tuple(names) as target):
            for swapped in swaps(names):
                yield "swapped", 1.5, changed(line, target=changed(target, elts=swapped))
        case ast.If(test, body, orelse):
            yield "condition", 3, body
            if not orelse:
                yield "repeat", 2, build("while A: B", A=test, B=body)


def _assignment(line: ast.Assign, tree: Tree) -> Iterator[NewLines]:
    target, value = line.targets[0], line.value
    for other in _other_variables(target, tree):
        yield "variable", 1.7, changed(line, targets=[other])
    if isinstance(value, ast.UnaryOp):  # =+ 1
        yield "update", 0.9, build("A += B", A=target, B=value.operand)
    for pattern in ("A += B", "A -= B", "A *= B"):
        yield "update", 1.2, build(pattern, A=target, B=value)
    yield "update", 2.6, build("A += 1", A=target)
    yield "update", 2.2, _as_line(build("A.append(B)", A=target, B=value))
    if called(value) in _GIVE_NONE:
        yield "no_result", 1.2, _as_line(value)
    if isinstance(value, ast.Name | ast.Subscript):
        yield "swapped", 2, build("B = A", A=target, B=value)


def _update(line: ast.AugAssign, tree: Tree) -> Iterator[NewLines]:
    for other in _other_variables(line.target, tree):
        yield "variable", 1.7, changed(line, target=other)
    yield "update", 1.4, build("A = B", A=line.target, B=line.value)
    for sign in SIGNS:
        if not isinstance(line.op, sign):
            yield "operator", 1.3, changed(line, op=sign())


def _unused_value(value: ast.expr) -> Iterator[NewLines]:
    """For a line that works something out, and neither stores it nor returns it."""
    match value:
        case ast.Compare(left, [ast.Eq()], [right]):
            yield "not_stored", 1, build("A = B", A=left, B=right)
        case ast.Call(ast.Name("print"), values) if values:
            whole = changed(build("()"), elts=values) if len(values) > 1 else values[0]
            yield "return", 1, build("return A", A=whole)
        case _ if not isinstance(value, ast.Constant) and called(value) not in _GIVE_NONE:
            yield "return", 1.5, build("return A", A=value)
            for name in names_in(value):
                yield "not_stored", 1.5, build("A = B", A=name, B=value)


def _way_out(line: ast.stmt, tree: Tree) -> Iterator[NewLines]:
    for word in ("break", "continue"):
        yield "loop_exit", 2.3 if isinstance(line, ast.Return) else 1.3, build(word)
    if isinstance(line, ast.Return) and line.value is None:
        for name in tree.variables:
            yield "return", 1.5, build(f"return {name}")


def _other_variables(target: ast.expr, tree: Tree) -> list[ast.expr]:
    return [changed(target, id=name) for name in tree.variables if isinstance(target, ast.Name)]


def _moves(owner: ast.stmt, block: list[ast.stmt], tree: Tree) -> Iterator[Edit]:
    if block[0].col_offset == owner.col_offset and block[0].lineno > owner.lineno:
        return  # it is an elif
    for line in block:
        yield from _moves_out_of_the_block(line, owner, block, tree)
        yield from _moves_within_the_block(line, block)
    for before, line in pairwise(block):
        for last in _last_lines(before):
            yield Edit("indentation", 1.45, {line: [], last: [last, line]}, (line,))
        if isinstance(before, ast.If) and not before.orelse:
            with_else = changed(before, orelse=[line])
            yield Edit("no_condition", 1.8, {line: [], before: with_else}, (line,))
        match before, line:
            case ast.Assign([a], c), ast.Assign([b], d):
                both = build("A, B = C, D", A=a, B=b, C=c, D=d)
                yield Edit("overwritten", 1.9, {before: both, line: []}, (before, line))


def _moves_out_of_the_block(
    line: ast.stmt, owner: ast.stmt, block: list[ast.stmt], tree: Tree
) -> Iterator[Edit]:
    emptied = 1.5 if len(block) == 1 else 0  # nobody writes a block in order to leave it empty
    outer = [owner, *tree.above(owner)][:-1]  # the last is the function itself
    for parent in [parent for parent in outer if isinstance(parent, ast.stmt)]:
        rest = tree.after({line: []}, within=parent)
        if line is block[-1]:
            kind = "indentation" if line in _last_lines(parent) else "line_order"
            yield Edit(kind, 1.1 + emptied, {parent: [rest, line]}, (line,))
        kind, cost = ("restart", 1.1) if _restarts(line, parent) else ("line_order", 2.5)
        yield Edit(kind, cost + emptied, {parent: [line, rest]}, (line,))


def _moves_within_the_block(line: ast.stmt, block: list[ast.stmt]) -> Iterator[Edit]:
    for other in block:
        is_later = block.index(other) > block.index(line)
        if other is not line:
            pair = [other, line] if is_later else [line, other]
            yield Edit("line_order", 2.3, {line: [], other: pair}, (line,))
        if is_later and isinstance(other, Loop) and isinstance(line, ast.Assign):
            names = names_in(getattr(other, "test", other))
            values = [line.value, build(names[0])] if names else [line.value]
            for extra, value in enumerate(values):
                inside = changed(other, body=[changed(line, value=value), *other.body])
                yield Edit("no_restart", 1.6 + extra, {line: [], other: inside}, (line,))


def _restarts(line: ast.stmt, loop: ast.stmt) -> bool:
    """Does the line give a variable the same value each time round the loop?"""
    if not (isinstance(line, ast.Assign) and isinstance(loop, Loop)):
        return False
    return not set(names_in(line.value)) & set(names_in(loop, ast.Store))


def _other_branches(owner: Any, orelse: list[ast.stmt], tree: Tree) -> Iterator[Edit]:
    """Other homes for what is under an `else` or `elif`."""
    without, marked = changed(owner, orelse=[]), (orelse[0],)
    last, loop = owner.body[-1], tree.parents[owner]
    if isinstance(owner, ast.If):
        yield Edit("branch", 1.2, {owner: [without, *orelse]}, marked)
        if isinstance(loop, Loop):
            rest = tree.after({owner: without}, within=loop)
            yield Edit("too_early", 1, {loop: [rest, *orelse]}, marked)
    elif isinstance(last, ast.If) and not last.orelse:
        body = [*owner.body[:-1], changed(last, orelse=orelse)]
        yield Edit("branch", 1.2, {owner: changed(without, body=body)}, marked)


def _endings(last: ast.stmt, tree: Tree) -> Iterator[Edit]:
    """Lines that are often forgotten at the end of a block."""
    if isinstance(last, ast.Return | ast.Break | ast.Continue):
        return
    loops = [node for node in tree.above(last) if isinstance(node, Loop)]
    added = [("no_exit", 2.2, word) for word in ("break", "continue") if loops]
    for value in [*tree.variables, "True", "False"]:
        added.append(("no_return", 3 if loops else 1.6, f"return {value}"))
    for loop in loops:
        if isinstance(loop, ast.While):
            for name in names_in(loop.test):
                added += [("missing_line", 2.2, f"{name} {sign}= 1") for sign in "+-"]
    for kind, cost, text in added:
        yield Edit(kind, cost, {last: [last, build(text)]}, (last,))


def _first_values(tree: Tree) -> Iterator[Edit]:
    start = tree.root.body[0]
    parameters = [parameter.arg for parameter in tree.root.args.args]
    uses = [node for node in tree.nodes if isinstance(node, ast.Name)]
    for name in names_in(tree.root):
        first = next(node for node in uses if node.id == name)
        parent = tree.parents[first]
        if name in parameters:
            changers = [tree.parents[use] for use in uses if use.id == name]
            changers = [n for n in changers if isinstance(n, ast.Attribute) or trees.is_stored(n)]
            if changers:
                line = build(f"{name} = list({name})")
                yield Edit("type", 2.6, {start: [line, start]}, (changers[0],))
            continue
        is_assigned_at_the_top = isinstance(parent, ast.Assign) and parent in tree.root.body
        has_a_first_value = trees.is_stored(first) and is_assigned_at_the_top
        if not has_a_first_value and not called(parent):
            for value in ("0", "[]", "1", "False", "True"):
                line = build(f"{name} = {value}")
                yield Edit("first_value", 1.9, {start: [line, start]}, (first,))


def _last_lines(line: ast.stmt) -> Iterator[ast.stmt]:
    """The last line of each block that ends where this statement ends."""
    block = getattr(line, "orelse", None) or getattr(line, "body", None)
    if block:
        yield block[-1]
        yield from _last_lines(block[-1])


def _as_line(value: ast.expr) -> ast.stmt:
    return ast.Expr(value, lineno=0, col_offset=0)
