"""Running text as a notebook's cell, whose functions have a source that can be read."""

import ast
import linecache
from itertools import count
from textwrap import dedent

from puzzles import practice

_numbers = count()


def run_cell(source, names=None):
    """The value of the cell's last line. `names` holds the notebook's variables."""
    source, name = dedent(source).strip("\n") + "\n", f"<cell {next(_numbers)}>"
    names = {} if names is None else names
    names.update({each: getattr(practice, each) for each in practice.__all__})
    names.setdefault("_ih", []).append(source)  # as IPython does
    linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
    tree = ast.parse(source)
    last = (
        tree.body.pop().value
        if isinstance(tree.body[-1], ast.Expr)
        else ast.parse("None").body[0].value
    )
    exec(compile(tree, name, "exec"), names)
    return eval(compile(ast.Expression(last), name, "eval"), names)
