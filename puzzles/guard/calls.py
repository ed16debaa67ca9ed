"""Calling a learner's function, once or a million times, whatever it does."""

import inspect
import linecache
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from operator import length_hint
from threading import get_ident
from types import CodeType, FunctionType
from typing import Any, NamedTuple

from puzzles.guard import watchdog
from puzzles.guard.capturing import Capture, capturing, stand_ins
from puzzles.guard.problems import LONGEST_ERROR, LearnerError, Problem, error_for, error_text
from puzzles.guard.returned_values import Unreadable, plain, written
from puzzles.guard.source import Function, helpers_of
from puzzles.guard.starters import holds_dots, is_caused_by_dots, is_unfilled
from puzzles.inputs.errors import can_take
from puzzles.language import tr

READ_IN_FULL = 1000  # answers. After that many, a plain == is trusted, since it is far quicker.

Case = tuple[Any, ...]  # the arguments of one call


class Call(NamedTuple):
    """What came of a call: an answer, or else a problem."""

    answer: Any
    problem: Problem | None
    printed: str


def call_guarded(function: Function, *arguments: object) -> object:
    """The answer to one call, or a LearnerError that names the call. Any thread may use it.

    >>> call_guarded(divmod, 7, 2)
    (3, 1)
    """
    text = call_text(function, arguments)  # now, before it can change them
    if problem := unready(function, len(arguments)):
        raise error_for(problem)
    with guarding(function) as guard:
        call = guard.call(arguments)
    if problem := guard.problem_with(call):
        raise error_for(problem, text)
    # Reading a generator would run more of the learner's code, outside the guard.
    readable = not isinstance(plain(call.answer), Unreadable)
    return call.answer if readable else Unreadable(written(call.answer))


class Guard:
    """Calls one function many times, at almost no cost a call. Get one from `guarding`."""

    def __init__(self, function: Function, progress: Callable[[], object] | None) -> None:
        self.function, self.name = function, name_of(function)
        self._waiting: Iterator[object] = iter(())
        self._compared = 0
        self._watchdog = watchdog.Watchdog(progress or (lambda: length_hint(self._waiting)))
        self.close = self._watchdog.close

    def call(self, case: Case) -> Call:
        return self._run(lambda: self.function(*case))

    def sweep(
        self, cases: Iterable[Case], rights: Sequence[object], go_on: Callable[[int, Any], bool]
    ) -> tuple[int, Call]:
        """Call on each case, asking `go_on(place, answer)` about any answer that may be wrong.

        Return the place at which that said no or a call failed, or else `len(rights)`.
        No answer is kept, so that none can fill the memory or be changed by a later call.
        """
        function, waiting, finished = self.function, iter(rights), object()
        self._waiting, trusted = waiting, self._compared >= READ_IN_FULL
        self._compared += len(rights)

        def place() -> int:
            return len(rights) - 1 - length_hint(waiting)

        def work() -> object:
            for right, case in zip(waiting, cases, strict=True):
                # Without the star, a judge's million calls are quicker.
                got = function(case[0], case[1]) if len(case) == 2 else function(*case)
                try:
                    if trusted and got == right:
                        continue
                    if trusted and type(got) is list and tuple(got) == right:
                        continue
                except Exception:  # an answer may be something, such as an array, that == refuses
                    pass
                if not go_on(place(), got):
                    return got
            return finished

        call = self._run(work)
        return len(rights) if call.answer is finished else place(), call

    def problem_with(self, call: Call) -> Problem | None:
        """Why the call gave no answer, if it gave none."""
        if holds_dots(call.answer):
            return Problem("unfinished", self.name)
        if call.answer is None and not call.problem:
            return Problem("printed" if call.printed else "nothing", self.name)
        return call.problem

    def _run(self, work: Callable[[], object]) -> Call:
        capture, ending = Capture(), []
        try:
            with capturing(capture):
                self._watchdog.run(lambda: ending.append(work()))
        except KeyboardInterrupt:  # the stop button
            raise
        except BaseException as raised:
            if isinstance(raised, watchdog.Stop) and not (self._watchdog.fired or capture.refused):
                raise  # it belongs to a guard further out
            if not ending:  # a slow call can end just as it is being stopped
                return Call(None, self._explain(raised, capture), capture.printed)
        return Call(ending[0], None, capture.printed)

    def _explain(self, raised: BaseException, capture: Capture) -> Problem:
        if capture.refused or isinstance(raised, SystemExit):
            problem = Problem("input" if capture.refused == "input" else "exit", self.name)
        elif self._watchdog.fired:
            return Problem(self._watchdog.fired, self.name, str(watchdog.SECONDS_A_CALL))
        elif isinstance(raised, LearnerError) and raised.kind == "check_inside":
            problem = Problem(raised.kind, self.name)
        else:
            problem = Problem("error", self.name, error_text(raised))
        if is_caused_by_dots(raised, problem.detail, self.function):
            return Problem("unfinished", self.name)
        frames = capture.callers or list(traceback.walk_tb(raised.__traceback__))[::-1]
        helper = next(filter(None, (self._helpers.get(frame.f_code) for frame, _ in frames)), "")
        for frame, line in frames:
            if watchdog.is_learners(frame):
                code = linecache.getline(frame.f_code.co_filename, line).strip()[:LONGEST_ERROR]
                return problem._replace(line=line, code=code or frame.f_code.co_name, helper=helper)
        return problem

    @cached_property
    def _helpers(self) -> dict[CodeType, str]:
        return {inspect.unwrap(f).__code__: name for name, f in helpers_of(self.function).items()}


@contextmanager
def guarding(function: Function, progress: Callable[[], object] | None = None) -> Iterator[Guard]:
    """A Guard for this thread. Afterwards, print(), input() and exit() are as they were.

    If `progress` is given, the clock on a call starts again whenever its value changes.
    """
    with stand_ins(), closing(Guard(function, progress)) as guard:
        yield guard


@contextmanager
def noticing(functions: Iterable[Function], called: set[str]) -> Iterator[None]:
    """Add to `called` the name of each of these that this thread calls, however it is reached.

    A profiler would slow every call down. So for a while, just these get code that reports them.
    """

    def relay(*arguments: object, _function: Function, _tell: Function, **named: object) -> object:
        _tell(_function.__name__)
        return _function(*arguments, **named)

    def tell(name: str, thread: int = get_ident()) -> None:
        if get_ident() == thread:  # a board may be in use meanwhile
            called.add(name)

    with ExitStack() as undo:
        for each in functions:
            copy = FunctionType(each.__code__, each.__globals__, None, each.__defaults__)
            copy.__kwdefaults__ = defaults = each.__kwdefaults__
            undo.callback(setattr, each, "__kwdefaults__", defaults)
            undo.callback(setattr, each, "__code__", each.__code__)
            each.__kwdefaults__ = {**(defaults or {}), "_function": copy, "_tell": tell}
            each.__code__ = relay.__code__
        yield


def name_of(function: object) -> str:
    """What messages call the function. A lambda goes by the variable that holds it."""
    name = getattr(function, "__name__", None)
    if name == "<lambda>":
        variables = list(getattr(function, "__globals__", {}).items())
        name = next((k for k, value in variables if value is function and k[0] != "_"), name)
    return str(name or tr("Your function"))


def call_text(function: Function, case: Case) -> str:
    """The call as Python that can be pasted into a cell, or "" if there is no short one."""
    call = f"{name_of(function)}({', '.join(map(written, case))})"
    return call if name_of(function).isidentifier() and "..." not in call else ""


def unready(function: Function, count: int) -> Problem | None:
    """The problem with anything but a written function that can take `count` arguments."""
    if not callable(function):
        return Problem("value", "", written(function))
    if is_unfilled(function):
        return Problem("unfinished", name_of(function))
    if not can_take(function, count):
        return Problem("signature", name_of(function), str(count))
    return None
