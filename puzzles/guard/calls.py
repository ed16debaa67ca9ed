"""Running a learner's function safely, and saying plainly what went wrong with it."""

import inspect
import linecache
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from types import FrameType
from typing import Any, Literal, NamedTuple

from puzzles.errors import PuzzleError
from puzzles.guard.capture import Capture, capturing, stand_ins
from puzzles.guard.returned_values import collect, without_addresses, written
from puzzles.guard.unfinished import holds_dots, is_unfilled
from puzzles.guard.watchdog import SECONDS_A_CALL, Stop, Watchdog, is_learners
from puzzles.language import tr

LONGEST_ERROR = 300  # characters

Function = Callable[..., Any]
Kind = Literal["unfinished", "signature", "endless", "input", "exit", "error", "printed", "nothing"]


class LearnerError(PuzzleError):
    """A learner's function misbehaved. The text is plain sentences, ready to show."""

    def __init__(self, sentence: str, *, kind: Kind = "error", line: str = "") -> None:
        super().__init__(f"{sentence}\n{line}".strip())
        self.sentence, self.kind, self.line = sentence, kind, line


class NotAttempted(LearnerError):
    """The function is still a starter that has not been filled in."""


class Calls(NamedTuple):
    """The answers to a run of calls. If there is an error, it came from the call after them."""

    answers: list[Any]  # lists and arrays are kept as tuples
    error: LearnerError | None
    printed: str
    last: object = None  # the last answer just as it was returned, if there is no error


def call_guarded(function: Function, *arguments: object) -> object:
    """The answer to one call, or a LearnerError that names the call. Any thread may use it.

    >>> call_guarded(divmod, 7, 2)
    (3, 1)
    """
    name = name_of(function)
    call = f"{name}({', '.join(map(written, arguments))})"  # now, before it can change them
    require_ready(function, len(arguments))
    with guarding(function) as guard:
        _, error, printed, answer = guard.call_each([arguments])
    error = error or missing_answer(name, answer, printed)
    if error is None:
        return answer
    raise naming_call(error, call)


class Guard:
    """Calls one function many times, at almost no cost a call. Get one from `guarding`."""

    def __init__(self, function: Function) -> None:
        self.function, self.name = function, name_of(function)
        self._answers: list[Any] = []
        self._watchdog = Watchdog(progress=lambda: len(self._answers))

    def call_each(self, cases: Sequence[Sequence[object]]) -> Calls:
        """Call the function on each case in turn, until one misbehaves."""
        self._answers = []
        capture, error = Capture(), None
        ending: list[object] = []

        def work() -> None:
            ending.append(collect(self.function, cases, self._answers))

        try:
            with capturing(capture):
                self._watchdog.run(work)
        except KeyboardInterrupt:  # the stop button
            raise
        except BaseException as raised:
            if isinstance(raised, Stop) and not (self._watchdog.fired or capture.refused):
                raise  # it belongs to a guard further out
            if not ending:  # a slow call can end just as it is being stopped
                error = self._explain(raised, capture)
        return Calls(self._answers, error, capture.printed, *ending)

    def close(self) -> None:
        self._watchdog.close()

    def _explain(self, raised: BaseException, capture: Capture) -> LearnerError:
        kind: Kind
        if capture.refused == "input":
            kind = "input"
            text = tr("{name} calls input(). It needs no typing: use the values in its parameters.")
        elif capture.refused or isinstance(raised, SystemExit):
            kind = "exit"
            text = tr("{name} calls exit(), which ends Python. To leave a function, use return.")
        elif self._watchdog.fired:
            text = tr(
                "{name} was still running after {seconds} s, so it was stopped. "
                "Look for a loop that never ends: does something change each time round?"
            )
            return LearnerError(text.format(name=self.name, seconds=SECONDS_A_CALL), kind="endless")
        else:
            return _raised_error(self.name, raised)
        line = _learners_line(capture.callers or _places(raised))
        return LearnerError(text.format(name=self.name), kind=kind, line=line)


@contextmanager
def guarding(function: Function) -> Iterator[Guard]:
    """A Guard for this thread. Afterwards, print(), input() and exit() are as they were."""
    with stand_ins(), closing(Guard(function)) as guard:
        yield guard


def name_of(function: object) -> str:
    """What messages call the function."""
    return str(getattr(function, "__name__", None) or tr("Your function"))


def require_ready(function: Function, count: int) -> None:
    """Refuse anything but a written function that can take `count` arguments."""
    if not callable(function):
        sentence = tr(
            "This is the value {value}, not a function. "
            "Give the function's name alone, with no brackets after it.",
            value=written(function),
        )
        raise LearnerError(sentence, kind="signature")
    if is_unfilled(function):
        raise not_attempted(name_of(function))
    try:
        inspect.signature(function, follow_wrapped=False).bind(*range(count))
    except ValueError:  # some built-in functions do not say what they take
        pass
    except TypeError:
        sentence = tr(
            "The parameters of {name} do not fit. Its def line needs this many: {count}.",
            name=name_of(function),
            count=count,
        )
        raise LearnerError(sentence, kind="signature") from None


def missing_answer(name: str, answer: object, printed: str) -> LearnerError | None:
    """The error for a call that ended without giving an answer, or None if it gave one."""
    if holds_dots(answer):
        return not_attempted(name)
    if answer is not None:
        return None
    if printed:
        text = tr(
            "{name} printed something but returned nothing. "
            "print only shows a value. To hand it back, use return."
        )
    else:
        text = tr("{name} returned nothing (None). Make every way through it end with return.")
    return LearnerError(text.format(name=name), kind="printed" if printed else "nothing")


def naming_call(error: LearnerError, call: str) -> LearnerError:
    """The same error, saying which call it came from."""
    if isinstance(error, NotAttempted):
        return error
    sentence = error.sentence + "\n" + tr("The call was {call}.", call=call)
    return LearnerError(sentence, kind=error.kind, line=error.line)


def not_attempted(name: str) -> NotAttempted:
    sentence = tr(
        "{name} is not finished yet. Put your code in place of “...” and run its cell again.",
        name=name,
    )
    return NotAttempted(sentence, kind="unfinished")


def _raised_error(name: str, raised: BaseException) -> LearnerError:
    try:
        detail = without_addresses(str(raised)[:LONGEST_ERROR])
    except Exception:  # an exception's own __str__ can fail
        detail = ""
    if "ellipsis" in detail.lower():  # Python's name for ...
        return not_attempted(name)
    error = f"{type(raised).__name__}: {detail}" if detail else type(raised).__name__
    sentence = tr("{name} stopped with an error. {error}", name=name, error=error)
    return LearnerError(sentence, line=_learners_line(_places(raised)))


def _places(raised: BaseException) -> list[tuple[FrameType, int]]:
    return list(traceback.walk_tb(raised.__traceback__))[::-1]


def _learners_line(innermost_first: Iterable[tuple[FrameType, int]]) -> str:
    """The last line of the learner's own code that ran, or "" if there is none."""
    for frame, number in innermost_first:
        if is_learners(frame):
            code = linecache.getline(frame.f_code.co_filename, number).strip()[:LONGEST_ERROR]
            return tr("Line {number}: {code}", number=number, code=code or frame.f_code.co_name)
    return ""
