"""Telling a repair of the learner's work from one that only goes round it."""

import ast
from collections import Counter
from collections.abc import Iterable

from puzzles.practice.repair.trees import Tree, blocks, called, children, walk, words
from puzzles.practice.repair.trials import Trials


def skips_a_helper(before: ast.AST, after: ast.AST, helpers: Iterable[str]) -> bool:
    """The fault may be in the helper, and then the line that calls it is not to blame."""
    calls_before, calls = ([called(node) for node in walk(root)] for root in (before, after))
    return any(name in calls_before and name not in calls for name in helpers)


def keeps_the_work(before: ast.FunctionDef, after: ast.FunctionDef, trials: Trials) -> bool:
    """Is most of what the learner wrote still there, once the lines that do nothing are gone?"""
    tree = Tree(after)
    idle: dict[ast.AST, list[ast.stmt]] = {}
    for line in reversed([line for _, _, block in blocks(tree.root) for line in block]):
        if trials.accepts(tree.after({**idle, line: []})):
            idle[line] = []
    written = _work(before)
    return 2 * (written & _work(tree.after(idle))).total() > written.total()


def _work(root: ast.FunctionDef) -> Counter[tuple[int, str]]:
    """The words of each line, leaving out what is only printed."""
    return Counter(
        (line.lineno, word)
        for _, _, block in blocks(root)
        for line in block
        for part in children(line)
        if isinstance(part, ast.expr) and called(part) != "print"
        for word in words(part)
    )
