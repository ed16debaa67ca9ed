"""Making new syntax trees from old ones. No tree is ever changed, so trees can share branches."""

import ast
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeVar

Node = TypeVar("Node", bound=ast.AST)
Loop = ast.For | ast.While
Changes = Mapping[ast.AST, ast.AST | list[ast.stmt]]

_NOWHERE = {"lineno": 0, "col_offset": 0, "end_lineno": None, "end_col_offset": None}


class Edit(NamedTuple):
    """One small change to a function."""

    kind: str
    cost: float  # 1 for a common mistake, up to 5 for code that has to be thought of
    changes: Changes
    marked: tuple[ast.AST, ...]  # where the learner should look
    borrowed: bool = False  # from the solution


def walk(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all that runs inside it, in reading order."""
    yield node
    for child in children(node):
        yield from walk(child)


def children(node: ast.AST) -> list[ast.AST]:
    never_run = getattr(node, "annotation", None) or getattr(node, "returns", None)
    return [child for child in ast.iter_child_nodes(node) if child is not never_run]


def names_in(root: ast.AST, context: type = ast.expr_context) -> list[str]:
    names = (n.id for n in walk(root) if isinstance(n, ast.Name) and isinstance(n.ctx, context))
    return list(dict.fromkeys(names))


def variables_of(root: ast.AST) -> list[str]:
    parameters = [node.arg for node in walk(root) if isinstance(node, ast.arg)]
    return list(dict.fromkeys(parameters + names_in(root, ast.Store)))


def words(root: ast.AST) -> list[str]:
    """Its names, values and signs, for measuring how alike two pieces of code are.

    >>> words(build("n // 10"))
    ['n', 'FloorDiv', '10']
    """
    found = []
    for node in walk(root):
        match node:
            case ast.Name(word) | ast.Attribute(attr=word):
                found.append(word)
            case ast.Constant(value):
                found.append(repr(value))
            case ast.operator() | ast.cmpop() | ast.boolop() | ast.unaryop():
                found.append(type(node).__name__)
    return found


def called(node: ast.AST) -> str:
    """The name of the function or method that the node calls, or "" if it is no such call."""
    function = getattr(node, "func", None)
    return getattr(function, "id", "") or getattr(function, "attr", "")


def is_number(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and type(node.value) in (int, float)


def is_stored(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)


def changed(node: Node, **fields: object) -> Node:
    return type(node)(**{**vars(node), **fields})


def rebuilt(node: Node, convert: Callable[[Any], Any], **extra: object) -> Node:
    """A copy whose children are converted. A statement may be converted to a list of them."""
    fields = {**vars(node), **extra}
    for name in node._fields:
        value = fields.get(name)
        if isinstance(value, ast.AST):
            fields[name] = convert(value) if value._fields else value
        elif isinstance(value, list):
            items = fields[name] = []
            for item in value:
                new = convert(item) if isinstance(item, ast.AST) else item
                items += new if isinstance(new, list) else [new]
            if name == "body" and not items:
                items.append(build("pass"))
    return type(node)(**fields)


def copied(node: ast.AST) -> Any:
    return rebuilt(node, copied)


def filled(node: Any, holes: Mapping[str, Any]) -> Any:
    """A copy that is on no line, with nodes, or other names, in place of the names in `holes`."""
    if isinstance(node, ast.Name) and node.id in holes:
        filling = holes[node.id]
        if isinstance(filling, str):
            return changed(node, id=filling, **_NOWHERE)
        return changed(filling, ctx=node.ctx) if hasattr(filling, "ctx") else filling
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Name):
        filling = holes.get(node.value.id)
        if isinstance(filling, ast.stmt | list):
            return filling
    place = _NOWHERE if node._attributes else {}
    return rebuilt(node, lambda child: filled(child, holes), **place)


def build(pattern: str, **holes: Any) -> Any:
    """The expression or statement that the pattern spells.

    >>> ast.unparse(build("A * B", A=build("n + 1"), B="cols"))
    '(n + 1) * cols'
    """
    return filled(_parsed(pattern), holes)


@cache
def _parsed(pattern: str) -> ast.AST:
    statement = ast.parse(pattern).body[0]
    return statement.value if isinstance(statement, ast.Expr) else statement


class Tree:
    """A def, with what edits need to know about it."""

    def __init__(self, root: ast.FunctionDef) -> None:
        self.root: ast.FunctionDef = copied(root)  # now no node is in two places
        self.nodes = list(walk(self.root))
        self.parents = {child: node for node in self.nodes for child in children(node)}
        self.variables = variables_of(self.root)
        # Each indented block, after the statement that owns it.
        self.blocks: list[tuple[ast.stmt, list[ast.stmt]]] = [
            (node, getattr(node, name))
            for node in self.nodes
            for name in ("body", "orelse")
            if isinstance(node, ast.stmt) and getattr(node, name, [])
        ]
        self.lines = [line for _, block in self.blocks for line in block]

    @cached_property
    def expressions(self) -> list[ast.expr]:
        """Those that give a value that is used."""
        return [node for node in self.nodes if isinstance(node, ast.expr) and self._is_used(node)]

    def _is_used(self, node: ast.expr) -> bool:
        match node, self.parents[node]:
            case (ast.Slice() | ast.Starred() | ast.JoinedStr(), _) | (_, ast.JoinedStr()):
                return False
            case ast.Constant(), ast.Expr():  # a docstring
                return False
        is_printed = "print" in map(called, [node, *self.above(node)])
        is_callee = getattr(self.parents[node], "func", None) is node
        return not (is_printed or is_callee or is_stored(node))

    def is_test(self, node: ast.AST) -> bool:
        parent = self.parents[node]
        if isinstance(node, ast.Compare | ast.BoolOp) or isinstance(parent, ast.BoolOp):
            return True
        return node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())

    def above(self, node: ast.AST) -> Iterator[ast.AST]:
        while node is not self.root:
            node = self.parents[node]
            yield node

    def after(self, changes: Changes, *, within: ast.AST | None = None) -> Any:
        """The def, or one part of it, with the changes made."""
        touched = {parent for node in changes for parent in self.above(node)}

        def convert(node: Any) -> Any:
            if node in changes:
                return changes[node]
            return rebuilt(node, convert) if node in touched else node

        return convert(within or self.root)
