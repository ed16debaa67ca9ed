"""The board that shows a learner's own function at work, one line at a time."""

from typing import Any

from puzzles.errors import require_function
from puzzles.guard.calls import Function
from puzzles.guard.tracing.recording import record
from puzzles.guard.tracing.tracer import Step
from puzzles.language import tr
from puzzles.widgets.parts import trace_views as views
from puzzles.widgets.parts.controls import set_look
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.stepper import Stepper


class FunctionTrace(LiveBoard):
    """Step through a call, forwards and back. The function is given copies of the arguments."""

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
        """Take the keys now or, if the board is not on the page yet, as soon as it is."""

        def once_shown(_: object, message: dict[str, Any], __: object) -> None:
            if "shown" in message:
                self._ui.keys.on_msg(once_shown, remove=True)
                self._forward.focus()

        self._forward.focus()
        self._ui.keys.on_msg(once_shown)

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
        self._view.value = views.scene(so_far)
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
        return [self._recording.call, *(views.still(step) for step in self._steps[:1])]


def _narrate(step: Step) -> str:
    if step.kind == "call":
        text = tr("{call} begins. Line {line} is next.")
    elif step.kind == "line":
        text = tr("Line {ran} has run. Line {line} is next.")
    elif step.kind == "error":
        text = tr("Line {line} met an error. {value}")
    elif step.kind == "yield":
        text = tr("{call} hands over {value}, and waits.")
    else:
        text = tr("{call} returns {value}.")
    return text.format(call=step.calls[-1], line=step.line, ran=step.ran, value=step.result)
