"""Recording one call a line at a time, with the variables as they stood at each step."""

import ast
import dis
import inspect
import sys
import time
from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import dataclass, field
from types import CodeType, FrameType
from typing import Any, Literal, NamedTuple

from puzzles.guard.calls import Case, call_text, guarding, name_of
from puzzles.guard.capturing import take_printed
from puzzles.guard.problems import Problem, error_text
from puzzles.guard.returned_values import written
from puzzles.guard.source import Function, outer_names, read_source
from puzzles.guard.watchdog import is_learners
from puzzles.inputs.errors import PuzzleError

MOST_STEPS = 1000
MOST_CALLS = 100  # inside one another. Near Python's own limit, there is no room to trace.
MOST_SECONDS = 3  # of recording, for a function whose every line is slow
LARGE = 1000  # items. Writing even the start of a set or a dictionary reads all of it.

# Only some versions of Python give these a frame. In all, a comprehension is part of its line.
_COMPREHENSIONS = {"<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>"}

StepKind = Literal["call", "line", "return", "yield", "error"]


class Listing(NamedTuple):
    """A function's text. Lines are numbered as its cell numbers them."""

    name: str
    lines: dict[int, str]  # empty when the source cannot be read
    starts: dict[int, int]  # for each line, the one on which its statement starts
    one_line_loops: set[int]
    outer_names: list[str]  # the variables that it reaches outside itself


class Step(NamedTuple):
    """A pause before a line ("call", if it is a function's first), or at what a line led to."""

    kind: StepKind
    listing: Listing
    line: int
    ran: int  # the line of this same call that has just run, or 0
    calls: tuple[str, ...]  # those under way, from the outermost to this one
    variables: dict[str, str]
    changed: dict[str, str | None]  # what each held before. None is for a new variable.
    printed: str  # since the step before
    result: str  # the value handed back, or the error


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
            "These arguments cannot be copied. Give plain values, such as numbers and lists."
        ) from None
    tracer = Tracer(inspect.unwrap(function))

    def traced() -> str:
        sys.settrace(tracer.enter)  # the guard puts back whichever tracer was there
        answer = function(*copies)
        sys.settrace(None)
        return shown(answer)

    with guarding(traced, tracer.progress) as guard:
        answer, problem, _ = guard.call(())
    if problem:
        problem = problem._replace(name=name_of(function))
    call = call_text(function, arguments)
    return Recording(call, tracer.steps, tracer.cut_short, answer or "", problem)


@dataclass
class _Visit:
    """One call, as it stood at its last step."""

    listing: Listing
    text: str
    line: int = 0
    variables: dict[str, str] = field(default_factory=dict)
    raising: bool = False


class Tracer:
    """Give `enter` to sys.settrace. It follows `function`, and any other that the learner wrote."""

    def __init__(self, function: object) -> None:
        self.steps: list[Step] = []
        self.cut_short = False
        self._code = getattr(function, "__code__", None)
        self._globals = getattr(function, "__globals__", None)
        self._deadline = time.monotonic() + MOST_SECONDS
        self._listings: dict[tuple[str, CodeType], Listing] = {}
        self._visits: dict[FrameType, _Visit] = {}
        self._calls: list[str] = []
        self._error: BaseException | None = None

    def progress(self) -> float:
        """This stands still once recording is over, so that a watchdog does not count its cost."""
        return 0 if self.cut_short else min(time.monotonic(), self._deadline)

    def enter(self, frame: FrameType, _event: str, _value: object) -> Callable[..., Any] | None:
        code = frame.f_code
        is_function = code.co_flags & inspect.CO_OPTIMIZED and code.co_name not in _COMPREHENSIONS
        if self._gives_up() or not (is_function and (code is self._code or is_learners(frame))):
            return None
        key = (code.co_filename, code)
        listing = self._listings[key] = self._listings.get(key) or listing_of(code)
        if not listing.lines and (frame.f_globals is not self._globals or code.co_name[:2] == "__"):
            return None  # code that a library generated, such as a dataclass's
        if frame not in self._visits:  # a generator is entered many times
            given = map(frame.f_locals.get, code.co_varnames[: code.co_argcount])
            self._visits[frame] = _Visit(listing, f"{listing.name}({', '.join(map(shown, given))})")
        self._calls.append(self._visits[frame].text)
        return self._follow

    def _follow(self, frame: FrameType, event: str, value: Any) -> Callable[..., Any] | None:
        if self._gives_up():
            return None
        visit = self._visits[frame]
        line = visit.listing.starts.get(frame.f_lineno, frame.f_lineno)
        if event == "line" and (line != visit.line or line in visit.listing.one_line_loops):
            self._add("line" if visit.line else "call", frame, line)
        elif event == "exception" and value[1] is not self._error:
            if not isinstance(value[1], StopIteration | GeneratorExit):  # how loops end
                self._error = value[1]
                self._add("error", frame, line, error_text(value[1]))
        elif event == "return":  # which is also sent when an error passes through
            instruction = dis.opname[frame.f_code.co_code[frame.f_lasti]]
            if instruction.startswith("RETURN"):
                self._add("return", frame, visit.line or line, shown(value))
            elif instruction in ("YIELD_VALUE", "RESUME") and not visit.raising:
                self._add("yield", frame, line, shown(value))
            self._calls.pop()
        visit.raising = event == "exception"
        return self._follow

    def _add(self, kind: StepKind, frame: FrameType, line: int, result: str = "") -> None:
        visit, outer = self._visits[frame], frame.f_globals
        values = {name: outer[name] for name in visit.listing.outer_names if name in outer}
        values = {n: v for n, v in values.items() if not (callable(v) or inspect.ismodule(v))}
        now = {name: shown(value) for name, value in {**frame.f_locals, **values}.items()}
        before = visit.variables
        changed = {name: before.get(name) for name in now if before.get(name) != now[name]}
        printed, calls = take_printed(), tuple(self._calls)
        self.steps.append(
            Step(kind, visit.listing, line, visit.line, calls, now, changed, printed, result)
        )
        visit.line, visit.variables = line, now

    def _gives_up(self) -> bool:
        full = len(self.steps) >= MOST_STEPS or len(self._calls) > MOST_CALLS
        if full or time.monotonic() > self._deadline:
            self.cut_short = True
            sys.settrace(None)
        return self.cut_short


def shown(value: object) -> str:
    """A value, written briefly and quickly. A long one has its length, which shows it growing.

    >>> shown([7]), shown(set(range(5000)))
    ('[7]', '<set> len=5000')
    """
    is_built_in = type(value).__module__ in ("builtins", "collections")
    sized = is_built_in and not isinstance(value, range)  # whose len() can overflow
    size = len(value) if sized and isinstance(value, Collection) else 0
    large = size > LARGE and not isinstance(value, list | tuple | str)
    text = f"<{type(value).__name__}>" if large else written(value)
    return f"{text} len={size}" if large or (size > 30 and "..." in text) else text


def listing_of(code: CodeType) -> Listing:
    source = read_source(code)
    if source is None:
        return Listing(code.co_name, {}, {}, set(), outer_names(code))
    starts: dict[int, int] = {}
    loops = set()
    # Outer statements come first, and inner ones overwrite them.
    for node in ast.walk(source.node):
        if isinstance(node, ast.stmt | ast.ExceptHandler | ast.pattern):
            starts |= dict.fromkeys(range(node.lineno, (node.end_lineno or 0) + 1), node.lineno)
        if isinstance(node, ast.For | ast.While) and node.body[0].lineno == node.lineno:
            loops.add(node.lineno)
    lines = {n: line for n, line in source.lines.items() if n >= source.node.lineno}
    return Listing(code.co_name, lines, starts, loops, outer_names(code))
