"""The board that takes a number apart by dividing and subtracting."""

from typing import NamedTuple

from markupsafe import Markup

from puzzles.digits import split_digits
from puzzles.inputs.errors import whole_number
from puzzles.inputs.typed_text import read_number
from puzzles.language import tr, translatable
from puzzles.widgets.parts.controls import Stepper
from puzzles.widgets.parts.live_board import LiveBoard, Note, squares
from puzzles.widgets.parts.markup import tag

LARGEST = 999_999
LARGEST_BASE = 100  # a digit's square has room for 99
PLACE_NAMES = {
    1: translatable("ones"),
    10: translatable("tens"),
    100: translatable("hundreds"),
    1_000: translatable("thousands"),
}


class DigitStep(NamedTuple):
    """A line of Python and its value, on the way to the digit worth `place_value`."""

    place_value: int
    expression: str
    value: int
    finds_digit: bool


def digit_steps(number: int, base: int = 10) -> list[DigitStep]:
    """The steps that find a number's digits, from the left. There are at least three digits.

    >>> for step in digit_steps(456):
    ...     print(step.expression, "is", step.value)
    456 // 100 is 4
    456 // 10 is 45
    45 - 10 * 4 is 5
    456 - (100 * 4 + 10 * 5) is 6
    """
    length = max(3, len(split_digits(number, length=None, base=base)))
    digits = split_digits(number, length=length, base=base)
    steps = []
    for found, digit in enumerate(digits):
        place_value = base ** (length - 1 - found)
        quotient = number // place_value
        if place_value > 1:
            steps.append(DigitStep(place_value, f"{number} // {place_value}", quotient, found == 0))
        if found > 0:
            known = " + ".join(f"{base ** (found - i)} * {digits[i]}" for i in range(found))
            expression = f"{quotient} - {known}" if found == 1 else f"{quotient} - ({known})"
            steps.append(DigitStep(place_value, expression, digit, True))
    return steps


class DigitMachine(LiveBoard):
    """Choose a number, and step through divide-and-subtract until every digit is found."""

    def __init__(self, number: int, *, base: int = 10) -> None:
        self.base = whole_number(base, "base", least=2, most=LARGEST_BASE)
        self._load(number)
        super().__init__()
        ui = self._ui
        self._stepper = Stepper(ui, len(self._steps), self._catch_up)
        self._places, self._working = ui.html("places"), ui.html("working")
        self._box = ui.field(tr("Number"), self.number, "code large")
        form = ui.form(tr("Start"), self._start, self._box)
        left = ui.box("column", form, self._places, self._stepper.box)
        parts = [ui.box("columns", left, ui.box("column wide", self._working)), self._status]
        self._lay_out(tr("Digit machine"), "steps.css", parts, self._stepper.arrows)

    def __repr__(self) -> str:
        number = f"{self.number}" if self.base == 10 else f"{self.number} in base {self.base}"
        return f"<DigitMachine: {number}, step {self._stepper.shown} of {len(self._steps)}>"

    def _load(self, number: int) -> None:
        self.number = whole_number(number, tr("The number"), most=LARGEST)
        self._steps = digit_steps(self.number, self.base)

    def _start(self, text: str) -> None:
        self._load(read_number(text, tr("Number")))
        self._stepper.restart(len(self._steps))

    def _catch_up(self) -> None:
        """Start afresh if the box holds another number."""
        text = self._ui.text(self._box)
        if read_number(text, tr("Number")) != self.number:
            self._start(text)

    def _found(self) -> list[tuple[str, str]]:
        """Each place's name, and its digit or a question mark."""
        has_names = self.base == 10 and self._steps[0].place_value in PLACE_NAMES
        found = []
        for i, step in enumerate(self._steps):
            if step.finds_digit:
                name = tr(PLACE_NAMES[step.place_value]) if has_names else str(step.place_value)
                found.append((name, str(step.value) if i < self._stepper.shown else "?"))
        return found

    def _draw(self) -> Note:
        shown = self._stepper.shown
        base = "" if self.base == 10 else tr("Base {base}", base=self.base)
        self._stepper.draw()
        self._count(base, self._stepper.progress)
        self._places.value = tag("div", "slots", *(_place(*place) for place in self._found()))
        lines = [_line(step, number, shown) for number, step in enumerate(self._steps, start=1)]
        self._working.value = tag("div", "lines", *lines)
        if self._stepper.finished:
            digits = ", ".join(digit for _, digit in self._found())
            text = tr("The digits of {number} are {digits}.")
            if base:
                text = tr("In base {base}, the digits of {number} are {digits}.")
            return Note(text.format(base=self.base, number=self.number, digits=digits), "good")
        question = tr("What is {expression}? Work it out, then press Step.")
        return Note(question.format(expression=self._steps[shown].expression))

    def _still(self) -> list[object]:
        shown = self._stepper.shown
        done = [f"{step.expression} → {step.value}" for step in self._steps[:shown]]
        asked = [f"{step.expression} → ?" for step in self._steps[shown : shown + 1]]
        return [squares(digit for _, digit in self._found()), *done, *asked]


def _place(name: str, digit: str) -> Markup:
    slot = tag("b", "slot empty" if digit == "?" else "slot", digit)
    return tag("div", "place", slot, tag("span", "", name))


def _line(step: DigitStep, number: int, shown: int) -> Markup:
    """One line of working. The next one shows its question, and later ones show nothing."""
    if number > shown + 1:
        return tag("div", "line later")
    if "//" in step.expression:
        reason = tr("Divide by {place_value}, and drop the remainder.")
    else:
        reason = tr("Subtract the part that is already known.")
    done = number <= shown
    value = tag("b", "found" if done and step.finds_digit else "", step.value if done else "?")
    working = tag("div", "sum", step.expression, " → ", value)
    why = tag("div", "small", reason.format(place_value=step.place_value))
    return tag("div", "line" if done else "line next", working, why)
