"""Letting a learner's function take part in a long run, such as a contest or a search."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from puzzles.guard.calls import call_text, guarding, unready
from puzzles.guard.problems import error_for
from puzzles.guard.returned_values import plain
from puzzles.guard.source import Function
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr

SECONDS_A_RUN = 15  # the lessons' own runs take about 1, and four times that in a browser


@contextmanager
def entered(function: Function, *, parameters: int) -> Iterator[Function]:
    """A stand-in for the function. It gives the plain answer, or raises a PuzzleError."""
    if problem := unready(function, parameters):
        raise error_for(problem)
    deadline = monotonic() + SECONDS_A_RUN

    def stand_in(*case: object) -> object:
        if monotonic() > deadline:
            text = tr("The run with {name} was stopped after {seconds} s. It needs too much work.")
            raise PuzzleError(text, name=guard.name, seconds=SECONDS_A_RUN)
        call = guard.call(case)
        if problem := guard.problem_with(call):
            raise error_for(problem, call_text(function, case))
        return plain(call.answer)

    with guarding(function) as guard:
        yield stand_in
