"""The HTML of one step of a function: its code, its variables and what it has printed."""

from collections.abc import Sequence

from markupsafe import Markup

from puzzles.guard.capture import MOST_PRINTED
from puzzles.guard.tracing.tracer import Step
from puzzles.language import tr
from puzzles.widgets.parts.markup import tag

MOST_LINES = 18  # of code; a longer function scrolls with the current line
MOST_PRINTED_LINES = 5
MOST_CALLS = 4


def scene(so_far: Sequence[Step]) -> Markup:
    """The last of these steps."""
    step = so_far[-1]
    calls = step.calls if len(step.calls) <= MOST_CALLS else ("…", *step.calls[-MOST_CALLS:])
    values = tag("div", "values", _variables(step), _printed(so_far))
    panes = tag("div", "panes", _code(step), values)
    html = tag("div", "calls", " › ".join(calls)) + panes
    # The classes keep a $ in a learner's text from being typeset as mathematics.
    return tag("div", "", html, **{"class": "tex2jax_ignore mathjax_ignore"})


def still(step: Step) -> Markup:
    return tag("pre", "", "\n".join(step.listing.lines.values()), style="text-align:left")


def _code(step: Step) -> Markup:
    lines = step.listing.lines
    if not lines:
        return tag("div", "listing", tr("Python has not kept this function's code."))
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
    return tag("div", "listing", above, *rows, below)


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
