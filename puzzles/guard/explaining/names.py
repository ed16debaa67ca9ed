"""Errors about a name: one that Python does not know, or one that is not a function."""

import ast
import builtins
import keyword
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from puzzles.guard.explaining.characters import look_alikes, point_at
from puzzles.language import tr

BUILT_IN = {name for name, value in vars(builtins).items() if callable(value) and name.islower()}


class Scene(NamedTuple):
    """What is known of the place where an error happened."""

    source: str
    tree: ast.AST
    suspects: list[ast.AST]  # the expression that failed, or else every part of the tree
    variables: Mapping[str, object]  # those in reach, while the error is fresh

    def called(self) -> list[ast.expr]:
        return [node.func for node in self.suspects if isinstance(node, ast.Call)]

    def calls(self, name: str) -> bool:
        called = [node.func for node in ast.walk(self.tree) if isinstance(node, ast.Call)]
        return any(isinstance(each, ast.Name) and each.id == name for each in called)

    def functions(self) -> list[ast.FunctionDef]:
        return [node for node in ast.walk(self.tree) if isinstance(node, ast.FunctionDef)]


def unknown_name(name: str, scene: Scene) -> str:
    makers = [each for each in scene.functions() if name in _assigned(ast.walk(each))]
    uses = [node for node in scene.suspects if isinstance(node, ast.Name) and node.id == name]
    uses = [node for node in uses if not any(node in _nodes(each) for each in makers)]
    if uses:
        typed = ast.get_source_segment(scene.source, uses[0]) or ""
        line = scene.source.split("\n")[uses[0].lineno - 1]
        # Python reads ｎ as n, so only a keyword, or a minus that is a letter, fails for its width.
        places = [p for p in look_alikes(typed) if keyword.iskeyword(name) or typed[p] in "ー・"]
        if places:
            return point_at(line, line.index(typed) + places[0])
        if look_alikes(typed):
            text = tr(
                "`{typed}` has full-width characters, and is read as `{name}`, which is unknown."
            )
            return text.format(typed=typed, name=name)
        if makers and not any(isinstance(node, ast.Global) for node in ast.walk(scene.tree)):
            text = tr("`{name}` is made inside `{function}`, and exists only inside that function.")
            return text.format(name=name, function=makers[0].name)

    elsewhere = [each for each in scene.functions() if _nodes(each).isdisjoint(uses)]
    out_of_reach = {node for each in elsewhere for node in ast.walk(each)}
    known = _assigned(_nodes(scene.tree) - out_of_reach) | {"True", "False", "None"}
    known |= {*scene.variables, *(each.name for each in scene.functions())}
    if scene.calls(name):
        known |= BUILT_IN  # only for a call: `last` is no slip for `list`
    alike = [each for each in known if _one_slip_apart(name, each)]
    if len(alike) == 1 and name not in known:
        text = tr("Python does not know `{name}`, but it knows `{other}`: check the spelling.")
        return text.format(name=name, other=alike[0])
    return tr(
        "Python does not know `{name}` here: check its spelling, and that the line that makes it "
        "has run (a variable made inside a function exists only there).",
        name=name,
    )


def no_value_yet(name: str, scene: Scene) -> str:
    if name in BUILT_IN and scene.calls(name):
        return _hides(name, in_a_cell=False)
    return tr("A variable is used before it has a value. Give it one first, like `count = 0`.")


def not_callable(kind: str, scene: Scene) -> str:
    if kind in ("int", "float") and any(
        isinstance(each, ast.Constant | ast.BinOp) for each in scene.called()
    ):
        return tr("Python does not multiply without a `*`: write `10 * (n + 1)`, not `10(n + 1)`.")
    named = [each for each in scene.called() if isinstance(each, ast.Name)]
    built_in = [each for each in named if each.id in BUILT_IN]
    for use in built_in:
        around = [nodes for nodes in map(_nodes, scene.functions()) if use in nodes]
        if any(use.id in _assigned(nodes) for nodes in around):
            return _hides(use.id, in_a_cell=False)
        if not callable(scene.variables.get(use.id, print)):
            return _hides(use.id, in_a_cell=True)
    # Saved source does not show the other cells, so this can only be put as a condition.
    others = {each.id for each in named} - BUILT_IN - {each.name for each in scene.functions()}
    methods = {each.attr for each in scene.called() if isinstance(each, ast.Attribute)}
    others |= methods - {*dir(list), *dir(dict), *dir(set), *dir(str)}
    if built_in and not others and not scene.variables:
        return tr(
            "If any cell has made a variable called {names}, it hides Python's function of that "
            "name: rename the variable, and restart the kernel.",
            names=" / ".join(f"`{name}`" for name in sorted({each.id for each in built_in})),
        )
    return tr(
        "Round brackets call a function, but the value in front of them is of type `{kind}`.",
        kind=kind,
    )


def _hides(name: str, *, in_a_cell: bool) -> str:
    if in_a_cell:
        return tr(
            "A cell has made a variable `{name}`, which hides Python's function `{name}`: "
            "rename the variable, and run `del {name}` once.",
            name=name,
        )
    return tr("Your variable `{name}` hides Python's function `{name}`: rename it.", name=name)


def _nodes(tree: ast.AST) -> set[ast.AST]:
    return set(ast.walk(tree))


def _assigned(nodes: Iterable[ast.AST]) -> set[str]:
    return {
        node.arg if isinstance(node, ast.arg) else node.id
        for node in nodes
        if isinstance(node, ast.arg) or (isinstance(node, ast.Name) and type(node.ctx) is ast.Store)
    }


def _one_slip_apart(typed: str, name: str) -> bool:
    """Do they differ only in capitals, or by a letter added, dropped, changed or out of order?

    >>> [_one_slip_apart(typed, "tens") for typed in ("Tens", "tnes", "ten", "tems", "my_tens")]
    [True, True, True, True, False]
    """
    typed, name = typed.lower(), name.lower()
    if min(len(typed), len(name)) < 3 or typed[0] != name[0] or typed[-1].isdigit():
        return typed == name  # x and y, or row1 and row2, are meant to differ
    typeds, names = (
        {word, *(word[:n] + word[n + 1 :] for n in range(len(word)))} for word in (typed, name)
    )
    swapped = sorted(typed) == sorted(name) and bool(typeds & names)
    changed = len(typed) == len(name) and sum(map(str.__ne__, typed, name)) == 1
    return typed in names or name in typeds or swapped or changed
