"""What can go wrong with a learner's function, as plain data and in plain words."""

from typing import NamedTuple

from puzzles.language import tr, translatable

_SENTENCES = {
    "unfinished": translatable(
        "{name} is not finished yet. Put your code in place of “...” and run its cell again."
    ),
    "value": translatable(
        "This is the value {detail}, not a function. "
        "Give the function's name alone, with no brackets after it."
    ),
    "signature": translatable(
        "The parameters of {name} do not fit. Its def line needs this many: {detail}."
    ),
    "endless": translatable(
        "{name} was still running after {detail} s, so it was stopped. "
        "Look for a loop that never ends: does something change each time round?"
    ),
    "input": translatable(
        "{name} calls input(). It needs no typing: use the values in its parameters."
    ),
    "exit": translatable(
        "{name} calls exit(), which ends Python. To leave a function, use return."
    ),
    "error": translatable("{name} stopped with an error. {detail}"),
    "does_not_run": translatable(
        "This cell stopped before {name} could be checked. Mend it, and run it again. {detail}"
    ),
    "unfinished_helper": translatable(
        "{name} calls {detail}, which is not finished yet. "
        "Finish that and run its cell, and then run this one again."
    ),
    "helper_not_run": translatable(
        "{name} calls {detail}, which Python does not know at the moment: a restart forgets "
        "every function. Run the cell that defines {detail}, and then run this one again."
    ),
    "kits_own": translatable(
        "Every answer is right, and {detail} was well spotted! But it is the kit's own answer to "
        "this exercise, so this does not count. Write the steps yourself."
    ),
    "none": translatable("{name} returned None: that is the value of what follows its return."),
    "printed": translatable(
        "{name} printed something but returned nothing. "
        "print only shows a value. To hand it back, use return."
    ),
    "nothing": translatable(
        "{name} returned nothing (None). Make every way through it end with return."
    ),
}


class Problem(NamedTuple):
    """Why a call gave no answer. The words are chosen when it is shown."""

    kind: str  # a key of _SENTENCES
    name: str  # the function's
    detail: str = ""
    line: int = 0  # the last line of the learner's own code that ran
    code: str = ""

    def sentence(self) -> str:
        return tr(_SENTENCES.get(self.kind, "{detail}"), name=self.name, detail=self.detail)

    def where(self) -> str:
        return tr("Line {number}: {code}", number=self.line, code=self.code) if self.line else ""
