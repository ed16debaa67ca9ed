"""A known mistake, and the mistakes that any exercise can meet."""

import ast
from collections.abc import Sequence
from typing import Self

from puzzles.checker.signs import Sign, in_a_loop, syntax
from puzzles.guard.source import Function
from puzzles.language import tr


class Mistake:
    """A misconception, with models: small functions that are wrong in just that way.

    >>> added = Mistake("added", "2 added", "Multiply by 2.", lambda n: n + 2)

    Learners' records hold the id, so it stays as it is when the wording changes.
    Different code can behave alike, so the advice must also be true of the code. If it says what
    the code does, give that as its `sign`. If it says what to write instead, give that as `unless`.
    """

    def __init__(
        self,
        id: str,
        name: str,
        advice: str = "",
        *models: Function,
        sign: Sign | None = None,
        unless: Sign | None = None,
    ) -> None:
        self.id, self.name, self.advice, self.models = id, name, advice, models
        self.sign, self.unless = sign, unless

    def __call__(self, *models: Function) -> Self:
        """The same mistake, with the models that it has in one exercise."""
        return type(self)(
            self.id, self.name, self.advice, *models, sign=self.sign, unless=self.unless
        )

    def is_true_of(self, code: Sequence[ast.AST]) -> bool:
        """`code` is every node of the learner's function and of its helpers."""
        if self.unless and any(map(self.unless, code)):
            return False
        return self.sign is None or any(map(self.sign, code))

    def translated_name(self) -> str:
        return tr(self.name).replace("`", "")


RETURN_IN_LOOP = Mistake(
    "return_in_loop",
    "return inside the loop",
    "The function stops before its loop has finished. `return` ends the function at once, so put "
    "`return` after the loop, lined up with `for`.",
    sign=in_a_loop(syntax(ast.Return)),
)
KEEPS_COUNTING = Mistake(
    "keeps_counting",
    "counts kept between calls",
    "The same input gives a bigger answer each time, so a value is kept from the call before. "
    "Start every count from 0, and every list from `[]`, inside the function.",
)
GENERAL = [
    KEEPS_COUNTING,
    # These ids are the guard's kinds of problem, and its sentence is their advice.
    Mistake("signature", "parameters do not fit"),
    Mistake("does_not_run", "does not run"),
    Mistake("kits_own", "uses the kit's own answer"),
    Mistake("unfinished_helper", "calls an unfinished function"),
    Mistake("changes_argument", "changes what it was given"),
    Mistake("not_a_list", "does not return a list"),
    Mistake("needs_tuples", "does not take lists"),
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
