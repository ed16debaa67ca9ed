"""Edits that borrow a line or an expression from the solution, in the learner's own names."""

import ast
from collections.abc import Callable, Iterator
from difflib import SequenceMatcher
from itertools import islice, product
from typing import Any

from puzzles.checker.repair import trees
from puzzles.checker.repair.trees import Edit, Loop, Tree, build, called, filled, names_in

MOST_RENAMINGS = 4
# One call of these would do the whole of many an exercise.
_TOO_HELPFUL = ("sorted", "sort", "set", "fromkeys")


def borrowed_edits(tree: Tree, solution: Tree, knows: Callable[[str], bool]) -> Iterator[Edit]:
    """`knows` says whether the learner's code can use a name that is not one of its variables."""
    partners = _partners(tree, solution)
    own_calls = [called(node) for node in tree.nodes]
    places = [(node, _role(node, tree), trees.words(node)) for node in tree.expressions]
    seen = set()
    for piece, role in _pieces(solution):
        calls = [called(node) for node in trees.walk(piece)]
        outside = [name for name in names_in(piece) if name not in solution.variables]
        if any(name in calls and name not in own_calls for name in _TOO_HELPFUL):
            continue
        if not all(map(knows, outside)):
            continue
        for doubt, new in _renamed(piece, partners):
            text = role + ast.dump(new)
            if text in seen:
                continue
            seen.add(text)
            edits = (
                _borrowed_line(new, tree) if role == "line" else _as_value(new, role, places, tree)
            )
            for edit in edits:
                yield edit._replace(cost=edit.cost + doubt, borrowed=True)


def _as_value(
    new: ast.expr, role: str, places: list[tuple[ast.expr, str, list[str]]], tree: Tree
) -> Iterator[Edit]:
    new_words = trees.words(new)
    for old, old_role, old_words in places:
        if old_role != role and {old_role, role} != {"value", "part"}:
            continue
        unlike = 1 - SequenceMatcher(None, old_words, new_words).ratio()
        if unlike and (unlike < 0.7 or old_role != "part"):
            kind = role if role in ("condition", "loop_range") else "value"
            yield Edit(kind, 2.6 + 2 * unlike, {old: new}, (old,))
        if unlike and role == "condition":
            for cost, pattern in ((3, "B and A"), (3.3, "A or B")):
                yield Edit("condition", cost, {old: build(pattern, A=old, B=new)}, (old,))
        if role == old_role == "value":
            yield Edit("missing_step", 4.4, {old: build("A + B", A=old, B=new)}, (old,))
    if role == "condition":
        yield from _as_new_condition(new, places, tree)


def _as_new_condition(
    new: ast.expr, places: list[tuple[ast.expr, str, list[str]]], tree: Tree
) -> Iterator[Edit]:
    """Put a call, or a whole line, under the condition."""
    for old, old_role, _ in places:
        if old_role == "part" and called(old):
            guarded = build("A if B else 0", A=old, B=new)
            yield Edit("no_condition", 4.5, {old: guarded}, (old,))
    for line in tree.lines:
        yield Edit("no_condition", 3.5, {line: build("if A: B", A=new, B=line)}, (line,))


def _borrowed_line(new: ast.stmt, tree: Tree) -> Iterator[Edit]:
    endings = [block[-1] for _, block in tree.blocks]
    for line in tree.lines:
        if not isinstance(new, ast.Return):
            yield Edit("missing_line", 3.4, {line: [line, new]}, (line,))
            yield Edit("missing_line", 3.5, {line: [new, line]}, (line,))
        elif line in endings:  # anywhere else, it would only cut the learner's lines off
            yield Edit("no_return", 3, {line: [line, new]}, (line,))
        if not hasattr(line, "body"):
            unlike = 1 - SequenceMatcher(None, trees.words(line), trees.words(new)).ratio()
            yield Edit("statement", 3.2 + 2 * unlike, {line: new}, (line,))


def _role(node: ast.expr, tree: Tree) -> str:
    parent = tree.parents[node]
    if tree.is_test(node):
        return "condition"
    if node is getattr(parent, "iter", None):
        return "loop_range"
    if isinstance(parent, ast.Expr):
        return "action"
    return "value" if isinstance(parent, ast.stmt | ast.Tuple) else "part"


def _pieces(solution: Tree) -> Iterator[tuple[ast.AST, str]]:
    """Its expressions and short statements, as written and with its own variables worked in."""
    names = [getattr(node, "id", "") for node in solution.nodes if trees.is_stored(node)]
    meanings: dict[str, ast.expr] = {}
    for node in solution.nodes:
        match node:
            case ast.Assign([ast.Name(name)], value) if names.count(name) == 1 and names_in(value):
                meanings[name] = filled(value, meanings)
    last = getattr(solution.root.body[-1], "value", None)
    is_a_formula = not any(hasattr(line, "body") for line in solution.root.body)
    whole = ast.dump(filled(last, meanings)) if last and is_a_formula else ""
    for node in solution.expressions:
        role = _role(node, solution)
        if role != "action" and not isinstance(node, ast.Name | ast.Constant):
            forms = (node, filled(node, meanings))
            yield from ((form, role) for form in forms if ast.dump(form) != whole)
    for line in solution.lines:
        is_short = sum(isinstance(node, ast.stmt) for node in trees.walk(line)) <= 3
        is_text = isinstance(line, ast.Expr) and not called(line.value)
        is_whole = isinstance(line, ast.Return) and is_a_formula
        if is_short and not (is_text or is_whole or isinstance(line, Loop)):
            yield line, "line"


def _partners(tree: Tree, solution: Tree) -> dict[str, list[tuple[float, str]]]:
    """For each of the solution's variables, the learner's that may do its job, with a doubt."""
    given = zip(solution.root.args.args, tree.root.args.args, strict=False)
    parameters = {theirs.arg: ours.arg for theirs, ours in given}
    ours = {name: _uses(name, tree) for name in tree.variables}
    items = {ast.unparse(n): n for n in tree.expressions if isinstance(n, ast.Subscript)}
    items = {text: n for text, n in items.items() if isinstance(n.slice, ast.Name)}
    loops = [n for n in solution.nodes if isinstance(n, ast.For | ast.comprehension)]
    looped = [name for n in loops if not called(n.iter) for name in names_in(n.target)]
    partners = {}
    for name in solution.variables:
        uses = _uses(name, solution)
        likeness = {
            other: len(uses & its) / len(uses | its) + (other == name)
            for other, its in ours.items()
        }
        if name in parameters:
            likeness = {parameters[name]: 1}
        best = sorted(likeness, key=likeness.__getitem__, reverse=True)[:3]
        partners[name] = [(0.3 * rank, other) for rank, other in enumerate(best)]
        if name in looped:  # the solution's `tile` may be the learner's `tiles[i]`
            partners[name] += [(0.4, item) for item in list(items)[:3]]
    return partners


def _uses(name: str, tree: Tree) -> set[tuple[type, type]]:
    nodes: list[Any] = [node for node in tree.nodes if getattr(node, "id", None) == name]
    return {(ast.Name, ast.Name), *((type(tree.parents[n]), type(n.ctx)) for n in nodes)}


def _renamed(
    piece: ast.AST, partners: dict[str, list[tuple[float, str]]]
) -> Iterator[tuple[float, Any]]:
    names = [name for name in names_in(piece) if name in partners]
    choices = []
    for choice in islice(product(*(partners[name] for name in names)), 100):
        others = [other for _, other in choice]
        if len(set(others)) == len(others):
            choices.append((sum(doubt for doubt, _ in choice), others))
    for doubt, others in sorted(choices)[:MOST_RENAMINGS]:
        yield doubt, filled(piece, dict(zip(names, map(build, others), strict=True)))
