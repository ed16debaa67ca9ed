"""A known mistake, the signs of it in code, and the mistakes that any exercise can meet."""

import ast
from collections.abc import Callable
from typing import Self

from puzzles.guard.source import Function
from puzzles.language import tr

Sign = Callable[[ast.AST], bool]  # it must be true of some node in the learner's code


def operator(*kinds: type[ast.operator]) -> Sign:
    return lambda node: isinstance(node, kinds)


def word(*names: str) -> Sign:
    """A function, method or variable with one of these names."""
    return lambda node: getattr(node, "id", getattr(node, "attr", None)) in names


def in_a_loop(*kinds: type[ast.stmt]) -> Sign:
    def sign(node: ast.AST) -> bool:
        body = node.body if isinstance(node, ast.For | ast.While) else []
        return any(isinstance(inner, kinds) for line in body for inner in ast.walk(line))

    return sign


class Mistake:
    """A misconception, with models: small functions that are wrong in just that way.

    Learners' records hold the id, so it stays as it is when the wording changes.
    Different code can behave alike, so advice about the code itself needs a `sign` in the code.
    """

    def __init__(
        self, id: str, name: str, advice: str = "", *models: Function, sign: Sign | None = None
    ) -> None:
        self.id, self.name, self.advice, self.models, self.sign = id, name, advice, models, sign

    def __call__(self, *models: Function) -> Self:
        """The same mistake, with the models that it has in one exercise."""
        return type(self)(self.id, self.name, self.advice, *models, sign=self.sign)

    def translated_name(self) -> str:
        return tr(self.name).replace("`", "")


RETURN_IN_LOOP = Mistake(
    "return_in_loop",
    "return inside the loop",
    "The function leaves before its loop has finished. `return` ends it at once, "
    "so put `return` after the loop, lined up with `for`.",
    sign=in_a_loop(ast.Return),
)
KEEPS_COUNTING = Mistake(
    "keeps_counting",
    "counts kept between calls",
    "The same input gives a bigger answer each time, so something is carried over from the "
    "call before. Start every count from 0, and every list from `[]`, inside the function.",
)
GENERAL = [
    KEEPS_COUNTING,
    # These ids are the guard's kinds of problem, and its sentence is their advice.
    Mistake("signature", "parameters do not fit"),
    Mistake("does_not_run", "does not run"),
    Mistake("kits_own", "uses the kit's own answer"),
    Mistake("unfinished_helper", "calls an unfinished function"),
    Mistake("changes_argument", "changes what it was given"),
    Mistake("endless", "never ends"),
    Mistake("memory", "fills the memory"),
    Mistake("check_inside", "check inside a function"),
    Mistake("input", "calls input()"),
    Mistake("exit", "calls exit()"),
    Mistake("error", "raises an error"),
    Mistake("printed", "prints instead of returning"),
    Mistake("nothing", "returns nothing"),
    Mistake("none", "returns nothing"),
]
