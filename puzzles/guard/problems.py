"""Why a learner's function gave no answer, and the sentences that say so."""

import re
from typing import NamedTuple

from puzzles.guard.returned_values import without_addresses
from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr, translatable

_SENTENCES = {
    "unfinished": translatable(
        "{name} is not finished yet. Replace the “...” with your answer, and run its cell again."
    ),
    "value": translatable(
        "This is the value {detail}, not a function. Give the function's name alone, with no "
        "brackets after it."
    ),
    "signature": translatable(
        "The parameters of {name} do not fit. Its def line needs this many: {detail}."
    ),
    "endless": translatable(
        "{name} was still running after {detail} s, so it was stopped. Either it does too much "
        "work, or it has a loop that never ends. Does something change each time the loop repeats?"
    ),
    "memory": translatable(
        "{name} was filling the memory, so it was stopped. Look for a value that keeps "
        "growing, as it would in a loop that never ends."
    ),
    "check_inside": translatable(
        "check is indented, so it is part of a function. Move that line to the left margin."
    ),
    "input": translatable(
        "{name} calls input(). It needs no typing: use the values in its parameters."
    ),
    "exit": translatable(
        "{name} calls exit(), which ends Python. To leave a function, use return."
    ),
    "error": translatable("{name} stopped with an error. {detail}"),
    "does_not_run": translatable(
        "This cell stopped before {name} could be checked. Fix it, and run it again. {detail}"
    ),
    "unfinished_helper": translatable(
        "{name} calls {detail}, which is not finished yet. Finish it, or paste it "
        "in if you wrote it in an earlier lesson. Run its cell, and then run this one again."
    ),
    "helper_not_run": translatable(
        "{name} calls {detail}, which Python does not know at the moment. If it is "
        "not in this notebook, paste it in from the lesson where you wrote it. Run the cell that "
        "defines {detail} (and again after any restart), and then run this one again."
    ),
    "cell_not_run": translatable(
        "{name} uses {detail}, which comes from an earlier cell. Python forgets every cell when it "
        "restarts. Run the cell that has the line “{code}”, and then run this one again."
    ),
    "passed_before": translatable(
        "This function has passed already. It could not be checked again, because Python does not "
        "know {detail} at the moment. Run the cell that defines {detail} first."
    ),
    "board_began_again": translatable(
        "You passed with the position below. The board above has started again "
        "since then, but your pass is kept."
    ),
    "changes_argument": translatable(
        "{name} gave the right answer, but it changed the list {detail} that it was given, and "
        "the lesson goes on to use that list. Change a copy: list({detail}) makes one, while = "
        "only gives the same list a second name."
    ),
    "not_a_list": translatable(
        "{name} gives the right values, but in a {detail}. Later exercises need a list, which "
        "they can change and compare with other lists. Put list(...) around what it returns."
    ),
    "needs_tuples": translatable(
        "{name} is right when it is given tuples, but not when it is given a list, as in the game "
        "of lesson 7. Make it work for both. This call goes wrong: {detail}"
    ),
    "kits_own": translatable(
        "Every answer is right, because your function calls {detail}. But that is the kit's own "
        "answer to this exercise, so it does not count. Write the steps yourself."
    ),
    "none": translatable("{name} returned None: that is the value of what follows its return."),
    "printed": translatable(
        "{name} printed something but returned nothing. print only shows a value. To give the "
        "value as your function's answer, use return."
    ),
    "nothing": translatable(
        "{name} returned nothing (None). Make sure that it reaches a return line for every input."
    ),
}
_RUNAWAYS = {
    "endless": translatable("{name} was still running, so it was stopped."),
    "memory": translatable("{name} was filling the memory, so it was stopped."),
}

LONGEST_ERROR = 300  # characters


class Problem(NamedTuple):
    """Why a call gave no answer. The words are chosen when it is shown."""

    kind: str  # a key of _SENTENCES
    name: str  # the function's
    detail: str = ""
    line: int = 0  # the last line of the learner's own code that ran
    code: str = ""
    helper: str = ""  # the function that the line is in, if that is another one

    @property
    def missing_name(self) -> str:
        """The name that Python did not know, if that was the problem."""
        if self.kind == "helper_not_run":
            return self.detail
        found = re.match(r"NameError: name '(\w+)'", self.detail)
        return found[1] if found else ""

    def sentence(self) -> str:
        text = _SENTENCES.get(self.kind, "{detail}")
        return tr(text, name=self.name, detail=self.detail, code=self.code)

    def where(self) -> str:
        text = (
            tr("In {name}, line {number}: {code}") if self.helper else tr("Line {number}: {code}")
        )
        return text.format(name=self.helper, number=self.line, code=self.code) if self.line else ""


class LearnerError(PuzzleError):
    """A learner's function misbehaved. The text is plain sentences, ready to show."""

    def __init__(self, text: str, *, kind: str = "error", name: str = "") -> None:
        super().__init__(text)
        self.kind = kind
        # If the call had to be stopped: why, in a sentence that shows none of its arguments.
        self.runaway = tr(_RUNAWAYS[kind], name=name) if kind in _RUNAWAYS else ""


class NotAttempted(LearnerError):
    """The function is still a starter that has not been filled in."""


def error_for(problem: Problem, call: str = "") -> LearnerError:
    if problem.kind == "unfinished":
        return NotAttempted(problem.sentence(), kind=problem.kind)
    lines = [problem.sentence(), call and tr("The call was {call}.", call=call), problem.where()]
    return LearnerError("\n".join(filter(None, lines)), kind=problem.kind, name=problem.name)


def error_text(raised: BaseException) -> str:
    try:
        detail = without_addresses(str(raised)[:LONGEST_ERROR])
    except Exception:  # an exception's own __str__ can fail
        detail = ""
    return f"{type(raised).__name__}: {detail}" if detail else type(raised).__name__
