"""The board that shows a learner's own function at work, one line at a time."""

from collections.abc import Sequence

from markupsafe import Markup

from puzzles.guard.capturing import MOST_PRINTED
from puzzles.guard.source import Function
from puzzles.guard.tracing import Step, record
from puzzles.inputs.errors import require_function
from puzzles.language import tr
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.markup import tag
from puzzles.widgets.parts.stepper import Stepper

MOST_LINES = 18  # of code; a longer function scrolls with the current line
MOST_PRINTED_LINES = 5
MOST_CALLS = 4


class FunctionTrace(LiveBoard):
    """Step through a call, forwards and back. The function is given copies of the arguments.

    >>> trace = FunctionTrace(judge, "969", "960")
    """

    def __init__(self, function: Function, *arguments: object) -> None:
        require_function(function, "function")
        self._recording = record(function, arguments)
        self._steps = self._recording.steps
        super().__init__()
        ui = self._ui
        self._stepper = stepper = Stepper(ui, max(len(self._steps) - 1, 0))
        self._first = ui.button(tr("To the start"), lambda: stepper.restart(stepper.total))
        self._last = ui.button(tr("To the end"), self._finish)
        back, self._forward = stepper.box.children
        stepper.box.children = [self._first, back, self._forward, self._last]
        self._view = ui.html("function-trace")
        # The buttons come first, so that they stay under the pointer whatever the code's height.
        parts = [stepper.box, self._status, self._view]
        self._lay_out(tr("Step through it"), "function_trace.css", parts, stepper.arrows)

    def __repr__(self) -> str:
        place = min(self._stepper.shown + 1, len(self._steps))
        return f"<FunctionTrace: {self._recording.call}, step {place} of {len(self._steps)}>"

    def focus(self) -> None:
        self._ui.arrive_at(self._forward)

    def _finish(self) -> None:
        self._stepper.shown = self._stepper.total

    def _draw(self) -> Note:
        stepper = self._stepper
        stepper.draw()
        set_look(self._first, "idle", stepper.shown == 0)
        set_look(self._last, "idle", stepper.finished)
        so_far = self._steps[: stepper.shown + 1]
        if not so_far:
            return self._ending(tr("There are no lines of Python to step through."))
        self._count(tr("Step {shown} of {total}", shown=len(so_far), total=len(self._steps)))
        self._view.value = scene(so_far)
        text = _narrate(so_far[-1])
        if not stepper.finished:
            return Note(text, "problem" if so_far[-1].kind == "error" else "plain")
        if self._recording.cut_short:
            text = tr("The call went on, but only its first {count:,} steps are kept.")
            return self._ending(text.format(count=len(so_far)))
        return self._ending()

    def _ending(self, lead: str = "") -> Note:
        call, _, _, answer, problem = self._recording
        text = tr("Finished: {call} returned {value}.", call=call, value=answer)
        text = f"{lead}\n{problem.sentence() if problem else text}".strip()
        return Note(text, "problem" if problem else "plain")

    def _still(self) -> list[object]:
        if not self._steps:
            return [self._recording.call]
        code = "\n".join(self._steps[0].listing.lines.values())
        return [self._recording.call, tag("pre", "", code, style="text-align:left")]


def _narrate(step: Step) -> str:
    text = {
        "call": tr("{call} begins. Line {line} is next."),
        "line": tr("Line {ran} has run. Line {line} is next."),
        "error": tr("Line {line} met an error. {value}"),
        "yield": tr("{call} hands over {value}, and waits."),
        "return": tr("{call} returns {value}."),
    }[step.kind]
    return text.format(call=step.calls[-1], line=step.line, ran=step.ran, value=step.result)


def scene(so_far: Sequence[Step]) -> Markup:
    """The last of these steps."""
    step = so_far[-1]
    calls = step.calls if len(step.calls) <= MOST_CALLS else ("…", *step.calls[-MOST_CALLS:])
    values = tag("div", "values", _variables(step), _printed(so_far))
    panes = tag("div", "panes", _code(step), values)
    html = tag("div", "calls", " › ".join(calls)) + panes
    # The classes keep a $ in a learner's text from being typeset as mathematics.
    return tag("div", "", html, **{"class": "tex2jax_ignore mathjax_ignore"})


def _code(step: Step) -> Markup:
    lines = step.listing.lines
    if not lines:
        return tag("div", "listing", tr("Python has not kept the lines of this function."))
    numbers = list(lines)
    first = max(0, min(step.line - numbers[0] - MOST_LINES // 2, len(numbers) - MOST_LINES))
    visible = numbers[first : first + MOST_LINES]
    rows = []
    for number in visible:
        if number == step.line:
            look, sign = "here", {"error": "!", "return": "↩", "yield": "↩"}.get(step.kind, "►")
        else:
            look, sign = ("ran", "·") if number == step.ran else ("", "")
        cells = tag("b", "", sign), tag("i", "", number), tag("span", "", lines[number])
        rows.append(tag("div", f"code-line {look}", *cells))
    gap = tag("div", "small", "⋮")
    above, below = gap * (first > 0), gap * (visible[-1] < numbers[-1])
    return tag("div", "listing", above, *rows, below, tabindex=0)  # so that keys can scroll it


def _variables(step: Step) -> Markup:
    rows = []
    for name, value in step.variables.items():
        change = ""
        if name in step.changed and step.kind != "call":
            before = step.changed[name]
            change = tr("new") if before is None else tr("was {value}", value=before)
        rows.append(_row(name, value, change))
    if step.kind in ("return", "yield"):
        rows.append(_row(tr("Returns"), step.result, "↩"))
    return tag("div", "", tag("div", "small", tr("Variables")), *rows)


def _row(name: str, value: str, change: str) -> Markup:
    cells = tag("span", "", name), " ", tag("b", "", value), " ", tag("i", "", change)
    return tag("div", "variable changed" if change else "variable", *cells)


def _printed(so_far: Sequence[Step]) -> Markup:
    lines = "".join(step.printed for step in so_far).splitlines()
    if not lines:
        return Markup()
    text = "\n".join(lines[-MOST_PRINTED_LINES:])[-MOST_PRINTED:]
    text = text if text == "\n".join(lines) else f"⋮\n{text}"
    return tag("div", "", tag("div", "small", tr("Printed")), tag("div", "printed", text))
