"""Running one call under the tracer and the guard, and keeping what happened."""

import inspect
import sys
from contextlib import closing
from copy import deepcopy
from typing import NamedTuple

from puzzles.errors import PuzzleError
from puzzles.guard import watchdog
from puzzles.guard.calls import Case, Function, call_text, name_of
from puzzles.guard.capture import Capture, capturing, stand_ins
from puzzles.guard.problems import Problem
from puzzles.guard.tracing.tracer import Step, Tracer, error_line, shown
from puzzles.language import tr


class Recording(NamedTuple):
    """A call's steps, and how it ended: with an answer, or else a problem."""

    call: str
    steps: list[Step]
    cut_short: bool  # the call went on after the last step
    answer: str
    problem: Problem | None


def record(function: Function, arguments: Case) -> Recording:
    """Call the function on copies of the arguments. Any thread may use it.

    After the last step that is kept, the call runs on, so a long loop is told from an endless one.
    """
    try:
        copies = deepcopy(arguments)
    except Exception:
        raise PuzzleError(
            tr("These arguments cannot be copied. Give plain values, such as numbers and lists.")
        ) from None
    capture, name, answers, problem = Capture(), name_of(function), [], None
    tracer = Tracer(inspect.unwrap(function), capture)

    def work() -> None:
        sys.settrace(tracer.enter)  # the watchdog puts back whichever tracer was there
        answer = function(*copies)
        sys.settrace(None)
        answers.append(shown(answer))

    with stand_ins(), capturing(capture), closing(watchdog.Watchdog(tracer.progress)) as dog:
        try:
            dog.run(work)
        except KeyboardInterrupt:  # the stop button
            raise
        except BaseException as raised:
            if capture.refused or isinstance(raised, SystemExit):
                problem = Problem("input" if capture.refused == "input" else "exit", name)
            elif dog.fired:
                problem = Problem("endless", name, str(watchdog.SECONDS_A_CALL))
            elif isinstance(raised, watchdog.Stop):  # it belongs to a guard further out
                raise
            else:
                problem = Problem("error", name, error_line(raised))
    call = call_text(function, arguments)
    return Recording(call, tracer.steps, tracer.cut_short, "".join(answers), problem)
