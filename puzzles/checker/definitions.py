"""What an exercise is made of. Its texts are stored in English and translated when shown."""

import ast
import inspect
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from puzzles.board import Board
from puzzles.checker.mistakes import Mistake
from puzzles.checker.results import ResultKind
from puzzles.guard.calls import Case, Guard, unready
from puzzles.guard.gathering import Gathered, module_of
from puzzles.guard.problems import Problem
from puzzles.guard.returned_values import written
from puzzles.guard.source import Function, read_source, steps
from puzzles.guard.starters import has_dots, is_unfilled
from puzzles.inputs.codes import about_full_width
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr

SolvedCases = tuple[Sequence[Case], Sequence[object]]  # cases, and the right answer to each
Cases = Iterable[Case] | Callable[[], Iterable[Case]]

# The kit's own files import each rule from its module. A learner imports them all from `puzzles`.
_RULES_IMPORT = re.compile(r"^from puzzles\.(board|digits|judging|parity) import", re.MULTILINE)
_UNCHANGING = {int, bool, float, str, Board}


class Sweep(NamedTuple):
    """Cases with their answers, a batch at a time, since a list could not hold a million."""

    size: int
    batches: Callable[[], Iterable[SolvedCases]]
    changeable: bool = False  # could a call change its arguments?


class Verdict(NamedTuple):
    """What a value exercise says about an answer, and the things to draw beside it."""

    passed: bool
    sentence: str
    drawn: Mapping[str, object] = {}
    mistake: Mistake | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Exercise:
    name: str
    title: str
    lesson: int | None = None
    hints: Sequence[str] = ()
    explanation: str = ""  # of the solution
    afterwards: str = ""  # what would give the answer away: shown with a pass or the solution
    compare_with: Function | None = None  # what a passed card offers, in place of the solution
    mistakes: Sequence[Mistake] = ()

    @property
    def solution(self) -> str:
        """The code to show, or "" if it cannot be read."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True, eq=False)
class ValueExercise(Exercise):
    """The learner finds a value. `mark` raises PuzzleError for one that it cannot read."""

    answer: str  # code for a right value
    mark: Callable[[Any], Verdict]

    @property
    def solution(self) -> str:
        return f'check_answer("{self.name}", {self.answer})'

    def verdict(self, value: object) -> Verdict:
        try:
            return self.mark(value)
        except PuzzleError as error:
            return Verdict(False, " ".join([str(error), *about_full_width(str(error))]))


@dataclass(frozen=True, kw_only=True, eq=False)
class FunctionExercise(Exercise):
    """The learner fills in, writes or repairs a function."""

    right: Function
    given_cases: Cases
    given_starter: Function | None = None
    sweep: Sweep | None = None  # if given, it is the test, and `cases` only tell mistakes apart
    kits_own: Sequence[Function] = ()  # the library's functions that do the very job
    keeps_arguments: bool = False  # does the lesson go on to use them, so that a change fails?
    must_return_a_list: bool = False  # is it used by later code, for which a tuple will not do?
    detours: Sequence[Mistake] = ()  # right ways that avoid the lesson's subject, and get a remark
    complete: bool = False  # is every possible input tried?
    returns: ResultKind = ResultKind()  # noqa: RUF009
    draw: Callable[..., Mapping[str, object]] = lambda **_: {}  # what stands for each argument
    # In place of the card's usual first sentence. It gets the failing case, or None for a pass.
    message: Callable[[Case | None], str] | None = None
    # Where many answers are right, answers are compared by what this makes of them.
    essence: Callable[[Case, Any], object] | None = None
    # Once every case has passed: a test for what no single call can show.
    in_bulk: Callable[[Guard], Mistake | Problem | None] = lambda guard: None
    # For a learner's test that fails on a case: the call that it took for a bug, if that is known.
    disputed: Callable[[Guard, Case], str] = lambda guard, case: ""

    @cached_property
    def cases(self) -> list[Case]:
        given = self.given_cases() if callable(self.given_cases) else self.given_cases
        cases = list(given) if isinstance(given, Iterable) else []
        misfits: list[object] = (
            [case for case in cases if not isinstance(case, tuple)] if cases else [given]
        )
        if not misfits:
            each_length = {len(case): case for case in cases}.values()
            misfits = [case for case in each_length if unready(self.right, len(case))]
        if misfits:
            message = tr(
                "The cases of {name} do not fit its solution: found {value}. Give a list of "
                "tuples, with a value for each parameter ({parameters}). "
                "A tuple of one value needs a comma, like (5,)."
            )
            names = ", ".join(self.parameters)
            raise PuzzleError(message, name=self.name, value=written(misfits[0]), parameters=names)
        return cases

    @property
    def parameters(self) -> list[str]:
        return list(inspect.signature(self.right).parameters)

    @property
    def solution(self) -> str:
        if not listing(self.right, self.name):
            return ""
        code = "\n\n".join(Gathered(self.right, _is_an_earlier_solution, listing).pieces)
        return _RULES_IMPORT.sub("from puzzles import", code)

    @property
    def starter(self) -> str:
        """The code that the learner is given."""
        own = listing(self.given_starter, self.name)
        return own or f"def {self.name}({', '.join(self.parameters)}):\n    return ..."

    @property
    def is_repair(self) -> bool:
        starter = self.given_starter
        return bool(starter and not is_unfilled(starter) and not has_dots(starter))

    def is_starter(self, function: Function) -> bool:
        """Is this still the starter? Comments do not count, since each language has its own."""
        if self.given_starter is None or not inspect.isfunction(function):
            return False
        return steps(function.__code__) == steps(self.given_starter.__code__)

    def comparable(self, case: Case, answer: object) -> Any:
        """The answer in a form that is the `same` for all answers that mean the same."""
        value = self.returns.read(answer)
        return self.essence(case, value) if self.essence and self.returns.fits(value) else value


def fresh(value: Any) -> Any:
    """A copy that a call may change at any depth. It is `deepcopy`, but quicker on lists."""
    if type(value) in _UNCHANGING:
        return value
    if type(value) in (tuple, list, set):
        flat = _UNCHANGING.issuperset(map(type, value))
        return type(value)(value if flat else map(fresh, value))
    return deepcopy(value)


def listing(function: Function | None, name: str) -> str:
    """The function's def under this name, with no decorator or docstring. "" if it has none."""
    source = read_source(function)
    if source is None or not isinstance(source.node, ast.FunctionDef):
        return ""
    node = source.node
    first, *rest = node.body
    docstring = range(first.lineno, (first.end_lineno or 0) + 1) if ast.get_docstring(node) else ()
    lines = [
        line
        for number, line in source.lines.items()
        if number >= node.lineno and not (rest and number in docstring)
    ]
    return re.sub(rf"\b{node.name}\(", f"{name}(", "\n".join(lines))


def _is_an_earlier_solution(value: object) -> bool:
    """The kit's are not imported, since the learner has their own."""
    return module_of(value).startswith("puzzles.exercises.")
