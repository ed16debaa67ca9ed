"""Small edits inside a line: an expression rewritten, another variable, or one more step."""

import ast
from collections.abc import Iterator, Sequence
from itertools import chain

from puzzles.practice.repair.rewrites import Option, rewrites
from puzzles.practice.repair.trees import Edit, Tree, build, called, is_number, walk


def expression_edits(tree: Tree, numbers: Sequence[float]) -> Iterator[Edit]:
    """`numbers` are those that this exercise is likely to need."""
    alike: dict[str, list[ast.expr]] = {}
    for node in expressions(tree):
        alike.setdefault(ast.dump(node), []).append(node)
    for nodes in alike.values():
        for node in nodes:
            # The same slip may have been made all along the line, or everywhere.
            on_its_line = [other for other in nodes if other.lineno == node.lineno]
            groups = [g for g in dict.fromkeys(map(tuple, (on_its_line, nodes))) if g[0] is node]
            options = chain(rewrites(node, tree, numbers), _additions(node, tree, numbers))
            for kind, cost, new in options:
                yield Edit(kind, cost, {node: new}, (node,))
                for group in groups if cost < 2.6 else ():
                    if len(group) > 1:
                        yield Edit(kind, cost + 1.2, dict.fromkeys(group, new), group)


def expressions(tree: Tree) -> Iterator[ast.expr]:
    """Those that give a value that is used."""
    unused = {
        inner
        for node in tree.nodes
        if called(node) == "print"
        or (isinstance(node, ast.Expr) and type(node.value) is ast.Constant)
        for inner in walk(node)
    }
    for node in tree.nodes:
        if isinstance(node, ast.expr) and not isinstance(node, ast.Slice | ast.Starred):
            is_read = isinstance(getattr(node, "ctx", ast.Load()), ast.Load)
            is_callee = getattr(tree.parents[node], "func", None) is node
            is_text = isinstance(node, ast.JoinedStr) or type(tree.parents[node]) is ast.JoinedStr
            if is_read and not (is_callee or is_text or node in unused):
                yield node


def is_test(node: ast.AST, tree: Tree) -> bool:
    parent = tree.parents[node]
    if isinstance(node, ast.Compare | ast.BoolOp) or isinstance(parent, ast.BoolOp):
        return True
    return node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())


def _additions(node: ast.expr, tree: Tree, numbers: Sequence[float]) -> Iterator[Option]:
    parent = tree.parents[node]
    if isinstance(parent, ast.Expr):
        return
    if isinstance(node, ast.Name | ast.Constant):
        for name in tree.variables:
            if name != getattr(node, "id", None):
                yield "variable", 1.4 if isinstance(node, ast.Name) else 2.2, build(name)
    if is_test(node, tree):
        yield "condition", 2.2, build("not A", A=node)
        if not isinstance(node, ast.Compare | ast.BoolOp):
            yield "condition", 1.9, build("A == 0", A=node)
            for name in tree.variables:
                yield "condition", 2.8, build(f"A == {name}", A=node)
        for item in walk(node):
            if isinstance(item, ast.Subscript) and not isinstance(item.slice, ast.Slice):
                guarded = build("B < len(C) and A", A=node, B=item.slice, C=item.value)
                yield "condition", 2.7, guarded
    elif isinstance(node, ast.Constant):
        for value in ["0", "None", "-1", "[]", "''"] if not is_number(node) else ["None", "[]"]:
            yield "value", 2.1, build(value)
    else:
        # If a named value is not what its name says, the line that made it is the one to blame.
        extra = 0.05 if isinstance(node, ast.Name) else 0
        for kind, cost, new in _one_more_step(node, tree, numbers):
            yield kind, cost + extra, new


def _one_more_step(node: ast.expr, tree: Tree, numbers: Sequence[float]) -> Iterator[Option]:
    parent = tree.parents[node]
    is_looped = node is getattr(parent, "iter", None)
    if is_looped and called(node) != "range":
        for pattern in ("range(len(A))", "range(A)", "enumerate(A)", "A[1:]", "list(A)"):
            yield "loop_range", 2.2, build(pattern, A=node)
    if is_looped or isinstance(node, ast.List | ast.Tuple | ast.Dict):
        return
    yield "off_by_one", 2, build("A + 1", A=node)
    yield "off_by_one", 2, build("A - 1", A=node)
    for pattern in ("int(A)", "list(A)", "str(A)", "[A]"):
        yield "type", 2.7, build(pattern, A=node)
    for pattern in ("abs(A)", "len(A)", "sum(A)", "A[::-1]"):
        yield "missing_step", 2.8, build(pattern, A=node)
    if isinstance(parent, ast.Return):
        yield "missing_step", 1.9, build("A == 0", A=node)
        for name in tree.variables:
            yield "missing_step", 2.8, build(f"A[:{name}]", A=node)
    if isinstance(node, ast.Name):
        for place in (0, 1):
            yield "index", 2.5, build(f"A[{place}]", A=node)
        for name in tree.variables:
            if name != node.id:
                yield "index", 2.4, build(f"{name}[A]", A=node)
                yield "index", 2.5, build(f"A[{name}]", A=node)
    for number in numbers:
        for sign in ("%", "//", "*") if number > 1 else ():
            yield "missing_step", 2.9, build(f"A {sign} {number}", A=node)
    if isinstance(parent, ast.stmt | ast.Tuple):
        for name in tree.variables:
            for pattern in ("A - B", "A + B", "A // B", "A % B", "A * B", "B - A"):
                yield "missing_step", 3.6, build(pattern, A=node, B=name)
