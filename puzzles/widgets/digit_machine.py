"""The board that takes a number apart, one step at a time."""

import re
from typing import Literal

from markupsafe import Markup

from puzzles.inputs.errors import PuzzleError, quoted, whole_number
from puzzles.inputs.typed_text import plain_text, read_number
from puzzles.language import tr, translatable
from puzzles.widgets.parts.digit_steps import (
    DigitStep,
    padded_digits,
    remainder_steps,
    subtracting_steps,
)
from puzzles.widgets.parts.live_board import LiveBoard, Note
from puzzles.widgets.parts.markup import picture, tag
from puzzles.widgets.parts.stepper import Stepper
from puzzles.widgets.parts.still import squares

LARGEST = 999_999
LARGEST_BASE = 100  # a digit's square has room for 99
MOST_LINES = 6  # of working. Earlier ones scroll away.
METHODS = {"subtract": subtracting_steps, "remainder": remainder_steps}
PLACE_NAMES = {
    1: translatable("ones"),
    10: translatable("tens"),
    100: translatable("hundreds"),
    1_000: translatable("thousands"),
}


class DigitMachine(LiveBoard):
    """Choose a number, and work out each step until every digit is found.

    >>> DigitMachine(456, method="remainder")
    <DigitMachine: 456 by remainders, step 0 of 6>

    The method "subtract" divides and subtracts, from the left. "remainder" uses `%` and `//`,
    from the right.
    """

    def __init__(
        self, number: int, base: int = 10, method: Literal["subtract", "remainder"] = "subtract"
    ) -> None:
        if method not in list(METHODS):
            message = tr('method is {value}. Use "subtract" or "remainder".')
            raise PuzzleError(message, value=quoted(method))
        self.base, self._method = whole_number(base, "base", least=2, most=LARGEST_BASE), method
        self._load(number)
        super().__init__()
        ui = self._ui
        self._drawn = 0  # the step that is on the screen
        self._answer = ui.field(tr("Your answer"), look="code once answer")
        forward = ui.submit(tr("Step"), self._step, self._answer, look="main repeats")
        self._stepper = Stepper(ui, len(self._steps), self._catch_up, forward)
        self._machine, self._working = ui.html("machine"), ui.html("working")
        self._question = ui.html("question")
        self._box = ui.field(tr("Number"), self.number, "number-box")
        parts = [
            ui.box("columns", self._machine, self._working),
            ui.box("form asking", self._question, self._answer, self._stepper.box),
            ui.box("row foot", self._status, ui.form(tr("Start"), self._start, self._box)),
        ]
        self._lay_out(tr("Digit machine"), "digits.css", parts, self._stepper.arrows)

    def __repr__(self) -> str:
        number = f"{self.number}" if self.base == 10 else f"{self.number} in base {self.base}"
        number += " by remainders" if self._method == "remainder" else ""
        return f"<DigitMachine: {number}, step {self._stepper.shown} of {len(self._steps)}>"

    def _load(self, number: int) -> None:
        self.number = whole_number(number, tr("The number"), most=LARGEST)
        self._steps = METHODS[self._method](self.number, self.base)

    def _start(self, text: str) -> None:
        self._load(read_number(text, tr("Number")))
        self._stepper.restart(len(self._steps))
        self._drawn = 0

    def _catch_up(self) -> None:
        """Start afresh if the box holds another number."""
        text = self._ui.text(self._box)
        if read_number(text, tr("Number")) != self.number:
            self._start(text)

    def _step(self, typed: str) -> Note | None:
        """A wrong answer holds the machine still, so that the learner can try again."""
        self._catch_up()
        if self._stepper.finished or not typed.strip():
            self._stepper.step()
            return None
        step = self._steps[self._stepper.shown]
        decimal = re.fullmatch(r"\d{1,9}\.\d{1,20}", plain_text(typed).strip())  # as `/` would give
        answer = decimal[0] if decimal else read_number(typed, tr("Your answer"))
        if answer != step.value:
            text = tr("Not quite: {expression} is not {value}. {method} Or press Step to see it.")
            text = text.format(expression=step.expression, value=answer, method=_method_for(step))
            return Note(text, "problem")
        self._stepper.step()
        text = tr("Yes, {expression} is {value}.", expression=step.expression, value=answer)
        return Note(f"{text} {self._prompt()}", "good")

    @property
    def _done(self) -> list[DigitStep]:
        return self._steps[: self._stepper.shown]

    def _found(self) -> list[tuple[int, str]]:
        """From the left: each place value, and its digit or a question mark."""
        found = {step.place_value: str(step.value) for step in self._done if step.finds_digit}
        places = sorted({step.place_value for step in self._steps}, reverse=True)
        return [(place, found.get(place, "?")) for place in places]

    def _draw(self) -> Note:
        stepper = self._stepper
        newest = self._done[-1] if stepper.shown == self._drawn + 1 else None
        if newest:
            self._ui.tell(f"{newest.expression} → {newest.value}.")
        self._drawn = stepper.shown
        stepper.draw()
        self._count("" if self.base == 10 else tr("Base {base}", base=self.base), stepper.progress)
        rows = [self._number_left(newest)] if self._method == "remainder" else []
        rows += [tag("div", "small", tr("The digits found")), self._slots(newest)]
        size = f"--count:{len(self._found())}"
        self._machine.value = tag("div", self._method, *rows, style=size)
        self._working.value = tag("div", "", *map(_line, self._done[-MOST_LINES:]))
        asked = "" if stepper.finished else f"{self._steps[stepper.shown].expression} →"
        self._question.value = tag("b", "", asked)
        return Note(self._prompt(), "good" if stepper.finished else "plain")

    def _prompt(self) -> str:
        if self._stepper.finished:
            digits = ", ".join(digit for _, digit in self._found())
            text = tr("The digits of {number} are {digits}.")
            if self.base != 10:
                text = tr("In base {base}, the digits of {number} are {digits}.")
            return text.format(base=self.base, number=self.number, digits=digits)
        step = self._steps[self._stepper.shown]
        question = tr("What is {expression}?", expression=step.expression)
        return f"{question} {_method_for(step)}"

    def _number_left(self, newest: DigitStep | None) -> Markup:
        """`%` copies its last digit down, and leaves an outline. `//` then shifts it all along."""
        shifts, has_dropped = divmod(self._stepper.shown, 2)
        digits = padded_digits(self.number, self.base)
        staying = len(digits) - shifts
        tiles = [tag("b", "digit-tile", digit) for digit in digits[:staying]]
        if has_dropped:
            tiles[-1] = tag("b", "digit-tile outline", digits[staying - 1])
        look = "number-left"
        if newest and not newest.finds_digit:
            look += " shifting"
            tiles.append(tag("b", "digit-tile outline leaving", digits[staying]))
        label = tr("The number now: {number}", number=self.number // self.base**shifts)
        words = f"{label} ({' '.join(map(str, digits[:staying]))})"
        return picture("div", "", words, tag("div", "small", label), tag("div", look, *tiles))

    def _slots(self, newest: DigitStep | None) -> Markup:
        found = self._found()
        has_names = self.base == 10 and len(found) <= len(PLACE_NAMES)
        places = []
        for index, (place, digit) in enumerate(found):
            look = "digit-tile empty" if digit == "?" else "digit-tile"
            if newest and newest.finds_digit and newest.place_value == place:
                look += " arriving"
            tile = tag("b", look, digit, style=f"--from-right:{len(found) - 1 - index}")
            name = tr(PLACE_NAMES[place]) if has_names else place
            places.append(tag("div", "place", tile, " ", tag("span", "", name)))
        return tag("div", "places", *places)

    def _still(self) -> list[object]:
        shown = self._stepper.shown
        done = [f"{step.expression} → {step.value}" for step in self._done]
        asked = [f"{step.expression} → ?" for step in self._steps[shown : shown + 1]]
        return [squares(digit for _, digit in self._found()), *done, *asked]


def _method_for(step: DigitStep) -> str:
    if "%" in step.expression:
        return tr("Divide, and keep only the remainder.")
    if "//" in step.expression:
        return tr("Divide, and keep only the whole number.")
    return tr("Multiply first, and then subtract.")


def _line(step: DigitStep) -> Markup:
    value = tag("b", "found" if step.finds_digit else "", step.value)
    return tag("div", "sum", step.expression, " → ", value)
