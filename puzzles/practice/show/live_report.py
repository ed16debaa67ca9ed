"""A report in the notebook that made it: it is recorded, marks a line, and has buttons."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from puzzles.guard.calls import Function
from puzzles.practice.define.definitions import FunctionExercise, fresh
from puzzles.practice.evaluate.outcome import MarkedLines
from puzzles.practice.record import keeping
from puzzles.practice.record.events import Event
from puzzles.practice.repair import Repair, find_repair
from puzzles.practice.show.cards import Card
from puzzles.practice.show.help_buttons import HelpButtons
from puzzles.practice.show.outputs import Output
from puzzles.practice.show.report import Report
from puzzles.widgets.parts.reruns import in_jupyterlab


@dataclass(frozen=True, repr=False)
class LiveReport(Report):
    function: Function | None = None
    attempt: Event | None = None

    @cached_property
    def repair(self) -> Repair | None:
        """The smallest mending that is found and proved. It is looked for on first use."""
        exercise, function, case = self.exercise, self.function, self.case
        if not isinstance(exercise, FunctionExercise) or self.status != "failed":
            return None
        return find_repair(function, exercise, case) if function and case is not None else None

    def card(self, *, buttons: bool = False) -> Card:
        return self._marked().card(buttons=buttons)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._marked().__reduce__()

    def _marked(self) -> Report:
        """The report with the line to look at, which goes into the record too."""
        outcome = self.outcome
        if found := self.repair:
            marked = MarkedLines(found.kind, found.code, found.first_line, found.lines)
            outcome = outcome._replace(repair=marked)
            if self.attempt:
                keeping.keep(self.attempt._replace(outcome=outcome))
        return Report(outcome, self.case, self.expected, self.got, self.code)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        return self._with_record(self.card())._repr_mimebundle_()

    def _ipython_display_(self) -> None:
        if not in_jupyterlab() or self.exercise is None:
            raise NotImplementedError  # IPython then shows the card alone
        card = Report.card(self, buttons=True)  # at once: the search must not hold it up
        output = Output(lambda: self._with_record(card))
        call = (self.function, *fresh(self.case)) if self.case is not None else ()
        output.show(HelpButtons(self.exercise, self.status, output.update, call))
        if self.repair:
            card = self.card(buttons=True)
            output.update()

    def _with_record(self, card: Card) -> Card:
        names = [self.outcome.exercise] if self.exercise else []
        return replace(card, record=keeping.current().about(*names))


def recorded(
    report: Report, code: str, helpers: str = "", *, function: Function | None = None
) -> LiveReport:
    """Record the attempt, unless it is an untouched starter, or the last attempt over again."""
    name, outcome, attempt = report.outcome.exercise, report.outcome, None
    keeping.came_to(name)
    for last in keeping.current().of("attempt", name)[-1:]:
        before = last.outcome and last.outcome._replace(repair=None)
        if (last.text, last.helpers, before) == (code, helpers, outcome):
            attempt = last
    if attempt is None and report.status != "unattempted":
        attempt = keeping.happened("attempt", name, text=code, helpers=helpers, outcome=outcome)
    fields: dict[str, Any] = vars(report) | {"code": f"{code}\n\n{helpers}"}
    return LiveReport(**fields, function=function, attempt=attempt)
