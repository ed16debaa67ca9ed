"""Comparing any two functions, as the lessons compare a judge with the right one."""

import inspect
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from IPython import display

from puzzles.checker.definitions import fresh
from puzzles.checker.differences import Search
from puzzles.guard.calls import Case, guarding, name_of, unready
from puzzles.guard.kernel import in_jupyterlab
from puzzles.guard.problems import Problem, error_for
from puzzles.guard.source import Function, read_source
from puzzles.inputs.errors import PuzzleError, can_take, require_function
from puzzles.language import tr
from puzzles.practice.show.cards import Card
from puzzles.practice.show.outputs import UnderCard
from puzzles.widgets import FunctionTrace
from puzzles.widgets.card_parts import Part, footnote, heading, sentence
from puzzles.widgets.drawing import draw, table


class Side(NamedTuple):
    """One of the two functions, and what the card calls it."""

    function: Function
    name: str


def compare(first: Function, second: Function, *inputs: Iterable[Any]) -> "Comparison":
    """Try two functions on every combination of the inputs, and show where they differ.

    >>> found = compare(lambda n: n // 10, lambda n: n // 10 % 10, range(1000))
    >>> found.tried, found.differences, found.case
    (1000, 900, (100,))

    Give one collection for each parameter. For two judges, give `all_codes(), all_codes()`.
    An error counts as a difference. The limit is 10,000,000 combinations.
    """
    require_function(first, tr("The first function"))
    require_function(second, tr("The second function"))
    sides = _named(first, second)
    for side in sides:
        _require_ready(side, len(inputs))
    search = Search(first, second, inputs)
    search.run()
    return Comparison(sides, search)


def _named(first: Function, second: Function) -> list[Side]:
    """Their own names, if those can tell them apart."""
    one, other = name_of(first), name_of(second)
    if one == other:
        one = other = ""
    return [
        Side(first, one if one.isidentifier() else tr("the first function")),
        Side(second, other if other.isidentifier() else tr("the second function")),
    ]


def _require_ready(side: Side, count: int) -> None:
    if count == 0 or not can_take(side.function, count):
        raise PuzzleError(
            "After the two functions, give one collection of inputs for each parameter of {name}, "
            "like compare(f, g, range(10), range(10)) for two. You gave {count}.",
            name=side.name,
            count=count,
        )
    if problem := unready(side.function, count):
        raise error_for(problem)


class Comparison:
    """`tried` and `differences` are counts. `case` is the first arguments that differ, or None."""

    def __init__(self, sides: list[Side], search: Search) -> None:
        self.tried, self.differences = search.tried, search.differences
        self._sides, self._was_stopped = sides, search.stopped_at is not None
        self._first_case = search.first_case
        self._cases = [*search.cases, *filter(None, [search.stopped_at])]
        self.case = self._cases[0] if self._cases else None
        self._card = self._make_card()

    def __repr__(self) -> str:
        return repr(self._card)

    def _repr_html_(self) -> str:
        return self._card._repr_html_()

    def _ipython_display_(self) -> None:
        if not in_jupyterlab() or self.case is None:
            raise NotImplementedError  # IPython then shows the card alone
        display.display(self._card, TraceButtons(self._sides, self.case))  # type: ignore[no-untyped-call]

    def _make_card(self) -> Card:
        names = ", ".join(side.name for side in self._sides)
        if self.differences:
            return Card([heading(tr("They differ"), names, "", mark="≠"), *self._parts()], "failed")
        # Two functions that both return nothing agree, but that shows little.
        if problems := self._problems_with(self._first_case):
            reasons = (sentence(each.sentence()) for each in problems)
            return Card([heading(tr("No answers to compare"), names, ""), *reasons], "unattempted")
        text = tr("They give the same answer on all {tried:,} inputs.", tried=self.tried)
        return Card([heading(tr("They agree"), names, "", mark="✓"), sentence(text)], "passed")

    def _problems_with(self, case: Case) -> list[Problem]:
        problems = (_call(side, case)[1] for side in self._sides)
        return [problem for problem in problems if problem]

    def _parts(self) -> Iterator[Part]:
        if len(self._problems_with(self._cases[0])) == len(self._sides):
            text = tr(
                "Neither function could use the first input below, so check your inputs. Each "
                "item of a collection is one input. For example, [(1, 2, 3)] holds one code."
            )
            yield sentence(text)
        text = tr("They differ on {count:,} of the {tried:,} inputs that were tried.")
        yield sentence(text.format(count=self.differences, tried=self.tried))
        for case in self._cases:
            arguments = dict(zip(self._parameters(len(case)), map(draw, case), strict=True))
            yield table(arguments | {side.name: _answer(side, case) for side in self._sides})
        if self._was_stopped:
            yield footnote(tr("That last call had to be stopped, so no more inputs were tried."))
        elif self.differences > len(self._cases):
            yield footnote(tr("Only the first {count} are shown.", count=len(self._cases)))

    def _parameters(self, count: int) -> list[str]:
        for function in filter(inspect.isfunction, (side.function for side in self._sides)):
            names = inspect.getargs(function.__code__).args
            if len(names) >= count:
                return names[:count]
        return [tr("input {number}", number=number) for number in range(1, count + 1)]


def _answer(side: Side, case: Case) -> Part:
    answer, problem = _call(side, case)
    return sentence(f"{problem.sentence()} {problem.where()}".strip()) if problem else draw(answer)


def _call(side: Side, case: Case) -> tuple[object, Problem | None]:
    with guarding(side.function) as guard:
        call = guard.call(fresh(case))
    problem = guard.problem_with(call)
    return call.answer, problem and problem._replace(name=side.name)


class TraceButtons(UnderCard):
    """A button for each function whose code can be read. It opens that call, to step through."""

    def __init__(self, sides: list[Side], case: Case) -> None:
        super().__init__(lambda: None)
        self._case, self._stage = case, self._ui.box("column stage")
        buttons = [
            self._ui.button(tr("Step through {name}", name=name), partial(self._open, function))
            for function, name in sides
            if read_source(function)
        ]
        self._lay_out_under(self._ui.box("row", *buttons), self._stage)

    def close(self) -> None:
        self._close_trace()
        super().close()

    def _open(self, function: Function) -> None:
        self._close_trace()
        trace = FunctionTrace(function, *self._case)
        self._stage.children = [trace]
        trace.focus()

    def _close_trace(self) -> None:
        for trace in self._stage.children:
            trace.close()
