"""Functions that are one of the repair search's edits away from a right answer."""

import ast
import inspect
import warnings
from itertools import chain

from puzzles.checker.repair.borrowed_edits import borrowed_edits
from puzzles.checker.repair.expression_edits import expression_edits
from puzzles.checker.repair.metering import Meter, OutOfSteps, may_run_away, metered
from puzzles.checker.repair.statement_edits import statement_edits
from puzzles.checker.repair.trees import Tree, changed, is_number
from puzzles.guard.source import read_source

MOST_STEPS = 100_000  # in a call. Counting them stops a runaway alike on every machine.


def tree_of(function):
    node = read_source(function).node
    if isinstance(node, ast.Lambda):
        node = ast.parse(f"def f({ast.unparse(node.args)}):\n    return {ast.unparse(node.body)}")
        return Tree(node.body[0])
    docstring = bool(ast.get_docstring(node))
    return Tree(changed(node, decorator_list=[], body=node.body[docstring:]))


def mutants_of(function, solution):
    """(source, function) for each different edit that compiles."""
    tree, solved = tree_of(function), tree_of(solution)
    numbers = [node.value for node in [*solved.nodes, *tree.nodes] if is_number(node)]
    names = {**inspect.getmodule(function).__dict__, "print": lambda *_, **__: None}
    edits = chain(
        statement_edits(tree),
        expression_edits(tree, list(dict.fromkeys([0, 1, *numbers]))[:8]),
        borrowed_edits(tree, solved, lambda name: name in names or name in names["__builtins__"]),
    )
    roots = (tree.after(edit.changes) for edit in edits)
    for source, root in {ast.unparse(ast.fix_missing_locations(r)): r for r in roots}.items():
        world = {**names, "_meter": Meter()}
        runnable = metered(root) if may_run_away([root]) else root
        try:
            with warnings.catch_warnings(action="ignore"):
                exec(compile(ast.Module([runnable], []), "<mutant>", "exec"), world)
        except (SyntaxError, SystemError, ValueError):  # such as a `break` that is in no loop
            continue
        yield source, limited(world[root.name], world["_meter"])


def limited(function, meter):
    def mutant(*arguments):
        meter.left = MOST_STEPS
        try:
            return function(*arguments)
        except OutOfSteps:
            raise RuntimeError("too many steps") from None

    return mutant
