"""Small edits inside a line: an expression rewritten, another variable, or one more step."""

import ast
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from itertools import chain, combinations
from typing import Any

from puzzles.checker.repair.trees import Edit, Tree, build, called, changed, is_number, walk

# A kind, a cost, and what may take an expression's place. In text, A is that expression.
Options = Iterator[tuple[str, float, Sequence[ast.AST | str]]]

SIGNS = (ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.Mod, ast.Div)
_COMPARISONS = (ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_MIXED_UP = [
    ("min", "max"),
    ("sum", "len"),
    ("any", "all", "sum"),
    ("round", "int", "abs"),
    ("append", "extend", "add"),
    ("remove", "pop"),
    ("index", "count"),
    ("keys", "values", "items"),
    ("upper", "lower"),
    ("sorted", "reversed", "list"),
    ("slide", "press"),
]


def expression_edits(tree: Tree, numbers: Sequence[float]) -> Iterator[Edit]:
    """`numbers` are those that this exercise is likely to need."""
    alike: dict[str, list[ast.expr]] = {}
    for node in tree.expressions:
        alike.setdefault(ast.dump(node), []).append(node)
    for nodes in alike.values():
        for node in nodes:
            # The same bug may appear all along the line, or everywhere.
            on_its_line = [other for other in nodes if other.lineno == node.lineno]
            groups = [g for g in dict.fromkeys(map(tuple, (on_its_line, nodes))) if g[0] is node]
            options = chain(_rewrites(node, tree, numbers), _additions(node, tree, numbers))
            for kind, cost, forms in options:
                for form in forms:
                    new = build(form, A=node) if isinstance(form, str) else form
                    yield Edit(kind, cost, {node: new}, (node,))
                    for group in groups:
                        if cost < 2.6 and len(group) > 1:
                            yield Edit(kind, cost + 1.2, dict.fromkeys(group, new), group)


def _additions(node: ast.expr, tree: Tree, numbers: Sequence[float]) -> Options:
    parent = tree.parents[node]
    if isinstance(parent, ast.Expr):
        return
    if isinstance(node, ast.Name | ast.Constant):
        others = [build(name) for name in tree.variables if name != getattr(node, "id", None)]
        yield "variable", 1.4 if isinstance(node, ast.Name) else 2.2, others
    if tree.is_test(node):
        yield "condition", 2.2, ["not A"]
        if not isinstance(node, ast.Compare | ast.BoolOp):
            yield "condition", 2.8, [f"A == {name}" for name in tree.variables]
        for item in walk(node):
            if isinstance(item, ast.Subscript) and not isinstance(item.slice, ast.Slice):
                guarded = build("B < len(C) and A", A=node, B=item.slice, C=item.value)
                yield "condition", 2.7, [guarded]
    elif isinstance(node, ast.Constant):
        yield "value", 2.1, ["None", "[]"] if is_number(node) else ["0", "None", "-1", "[]", "''"]
    else:
        # If a named value is not what its name says, the line that made it is the one to blame.
        # That is surest where the value is only handed back, and is part of no calculation.
        extra = 0.0
        if isinstance(node, ast.Name):
            extra = 0.6 if isinstance(parent, ast.Return | ast.Tuple) else 0.05
        for kind, cost, forms in _one_more_step(node, tree, numbers):
            yield kind, cost + extra, forms


def _one_more_step(node: ast.expr, tree: Tree, numbers: Sequence[float]) -> Options:
    parent = tree.parents[node]
    is_looped = node is getattr(parent, "iter", None)
    if is_looped and called(node) != "range":
        yield "loop_range", 2.2, ["range(len(A))", "range(A)", "enumerate(A)", "A[1:]", "list(A)"]
    if is_looped or isinstance(node, ast.List | ast.Tuple | ast.Dict):
        return
    yield "off_by_one", 2, ["A + 1", "A - 1"]
    yield "type", 2.7, ["int(A)", "list(A)", "str(A)", "[A]"]
    yield "missing_step", 2.8, ["abs(A)", "len(A)", "sum(A)", "A[::-1]"]
    if isinstance(parent, ast.Return):
        yield "missing_step", 1.9, ["A == 0"]
        yield "missing_step", 2.8, [f"A[:{name}]" for name in tree.variables]
    if isinstance(node, ast.Name):
        others = [name for name in tree.variables if name != node.id]
        yield "index", 2.4, [f"{name}[A]" for name in others]
        yield "index", 2.5, [f"A[{place}]" for place in (0, 1, *others)]
    for number in [number for number in numbers if number > 1]:
        yield "missing_step", 2.9, [f"A % {number}", f"A // {number}", f"A * {number}"]
    if isinstance(parent, ast.stmt | ast.Tuple):
        patterns = ("A - B", "A + B", "A // B", "A % B", "A * B", "B - A")
        for name in tree.variables:
            yield "missing_step", 3.6, [build(pattern, A=node, B=name) for pattern in patterns]


def _rewrites(node: ast.expr, tree: Tree, numbers: Sequence[float]) -> Options:
    match node:
        case ast.Constant() | ast.Name() | ast.Attribute():
            yield from _single_value(node, tree, numbers)
        case ast.BinOp():
            yield from _arithmetic(node)
        case ast.Compare():
            yield from _comparison(node)
        case ast.BoolOp():
            yield from _logic(node)
        case ast.UnaryOp(op, operand):
            yield "condition" if isinstance(op, ast.Not) else "extra_step", 1.5, [operand]
        case ast.Call():
            yield from _call(node, tree)
        case ast.Subscript():
            yield from _subscript(node)
        case ast.Tuple() | ast.List():
            yield from _sequence(node)


def _single_value(node: ast.expr, tree: Tree, numbers: Sequence[float]) -> Options:
    match node:
        case ast.Constant(bool(value)):
            yield "value", 1, [str(not value)]
        case ast.Constant(int(value) | float(value)):
            for number in dict.fromkeys([value + 1, value - 1, *numbers, value * 10, -value]):
                if number != value:
                    yield "number", 1.2 if abs(number - value) == 1 else 1.6, [str(number)]
        case ast.Constant(str(word)) | ast.Name(word) if word.lower() in ("true", "false", "none"):
            yield "value", 1, [word.capitalize()]
        case ast.Name(name) if name not in tree.variables:  # a function that is never called
            pairs = map(", ".join, combinations(tree.variables, 2))
            calls = [build(f"{name}({arguments})") for arguments in [*tree.variables, *pairs]]
            yield "call", 2, calls
        case ast.Attribute():
            yield "call", 1.2, [f"A({argument})" for argument in ["", *tree.variables]]


def _subscript(node: ast.Subscript) -> Options:
    whole, part = node.value, node.slice
    yield "index", 2.2, [whole]
    if isinstance(part, ast.Slice):
        for ends in ({"lower": None}, {"upper": None}, {"lower": part.upper, "upper": part.lower}):
            yield "index", 2, [changed(node, slice=changed(part, **ends))]
    else:
        yield "index", 1.8, [part]
        yield "call", 2.2, [build("A(B)", A=whole, B=part)]
        yield "index", 2.4, [build(each, A=whole, B=part) for each in ("A[B:]", "A[:B]")]


def _sequence(node: ast.Tuple | ast.List) -> Options:
    items = node.elts
    yield "swapped", 1.5, [changed(node, elts=new) for new in swaps(items)]
    if len(items) == 1:
        yield "type", 2, items
    yield "type", 2.7, [changed(node, elts=[build("int(A)", A=item) for item in items])]


def _arithmetic(node: ast.BinOp) -> Options:
    left, op, right = node.left, node.op, node.right
    for sign in (*SIGNS, ast.Pow) if isinstance(op, ast.BitXor | ast.Mult) else SIGNS:
        if not isinstance(op, sign):
            is_division = isinstance(op, ast.Div) and sign is ast.FloorDiv
            yield "operator", 0.8 if is_division else 1.3, [changed(node, op=sign())]
    yield "extra_step", 1.7, [left]
    yield "extra_step", 1.9, [right]
    yield "swapped", 1.5, [changed(node, left=right, right=left)]
    if isinstance(left, ast.BinOp):
        yield "order", 1, [changed(left, right=changed(node, left=left.right))]
        yield "order", 1.1, [changed(left, left=changed(node, left=left.left))]
    if isinstance(right, ast.BinOp):
        yield "order", 1, [changed(right, left=changed(node, right=right.left))]


def _comparison(node: ast.Compare) -> Options:
    for place, op in enumerate(node.ops):
        is_search = isinstance(op, ast.In | ast.NotIn)
        for other in (ast.In, ast.NotIn, *_COMPARISONS):
            if not isinstance(op, other):
                ops = [*node.ops[:place], other(), *node.ops[place + 1 :]]
                is_near = is_search == (other in (ast.In, ast.NotIn))
                yield "comparison", 1 if is_near else 2, [changed(node, ops=ops)]
    if len(node.ops) == 1 and isinstance(node.ops[0], ast.In | ast.NotIn):
        yield "swapped", 1.5, [changed(node, left=node.comparators[0], comparators=[node.left])]
    # In a == b + c == d, the brackets that were meant go round each comparison.
    middles: list[Any] = node.comparators[:-1]
    if middles and all(isinstance(middle, ast.BinOp) for middle in middles):
        lefts = [node.left, *(middle.right for middle in middles)]
        rights = [*(middle.left for middle in middles), node.comparators[-1]]
        total, *others = [
            changed(node, left=left, ops=[op], comparators=[right])
            for left, op, right in zip(lefts, node.ops, rights, strict=True)
        ]
        for middle, term in zip(middles, others, strict=True):
            total = changed(middle, left=total, right=term)
        yield "order", 1, [total]


def _logic(node: ast.BoolOp) -> Options:
    other = ast.Or() if isinstance(node.op, ast.And) else ast.And()
    yield "and_or", 1, [changed(node, op=other)]
    first, *rest = node.values
    for kept in _one_fewer(node.values):
        yield "condition", 1.3, [changed(node, values=kept)] if kept[1:] else kept
    yield "swapped", 2, [changed(node, values=node.values[::-1])]
    if isinstance(first, ast.Compare):  # x == a or b
        for new in (
            [changed(first, comparators=[v]) if type(v) is not ast.Compare else v for v in rest],
            [changed(first, left=v) if type(v) is not ast.Compare else v for v in rest],
        ):
            yield "and_or", 1.5, [changed(node, values=[first, *new])]
            yield "and_or", 1.6, [changed(node, op=other, values=[first, *new])]


def _call(node: ast.Call, tree: Tree) -> Options:
    name, arguments = called(node), node.args
    field = "id" if isinstance(node.func, ast.Name) else "attr"
    others = [other for group in _MIXED_UP if name in group for other in group]
    others += get_close_matches(name, [other for group in _MIXED_UP for other in group])
    for other in dict.fromkeys(others):
        if other != name:
            yield "function", 1.8, [changed(node, func=changed(node.func, **{field: other}))]
    yield "swapped", 1.5, [changed(node, args=new) for new in swaps(arguments)]
    yield "call", 2.2, [changed(node, args=new) for new in _one_fewer(arguments)]
    yield "extra_step", 2.4, arguments
    for extra in map(build, [*tree.variables, "0", "1", "-1"]):
        yield "call", 2.6, [changed(node, args=[*arguments, extra])]
        if arguments:
            yield "call", 2.6, [changed(node, args=[extra, *arguments])]
    if len(arguments) == 1:
        if not name or name in tree.variables:
            yield "operator", 1.2, [build("A * B", A=node.func, B=arguments[0])]
        if name in tree.variables:
            yield "call", 1, [build("A[B]", A=node.func, B=arguments[0])]
    else:
        yield "call", 2, [changed(node, args=[changed(build("[]"), elts=arguments)])]
    if isinstance(node.func, ast.Attribute):
        yield "call", 2, [node.func]
        yield "extra_step", 2.4, [node.func.value]
        if pattern := {"reverse": "A[::-1]", "sort": "sorted(A)"}.get(name):
            yield "no_result", 1, [build(pattern, A=node.func.value)]


def _one_fewer(items: list[ast.expr]) -> list[list[ast.expr]]:
    return [items[:place] + items[place + 1 :] for place in range(len(items))]


def swaps(items: list[ast.expr]) -> Iterator[list[ast.expr]]:
    for one, other in combinations(range(min(len(items), 4)), 2):
        swapped = list(items)
        swapped[one], swapped[other] = items[other], items[one]
        yield swapped
