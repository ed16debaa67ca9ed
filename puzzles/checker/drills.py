"""A drill's problems, and defining each kind of them."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from puzzles.chance import Dice
from puzzles.checker.definitions import Verdict
from puzzles.checker.registry import lesson_of
from puzzles.inputs.errors import PuzzleError, quoted
from puzzles.inputs.typed_text import plain_text, read_number
from puzzles.judging import Score
from puzzles.language import tr

T = TypeVar("T")
_MARKS = str.maketrans("〇◯✕xX", "○○×××")


class DrillProblem(NamedTuple):
    """Its texts are in the language now in use."""

    question: str
    right: Any  # a number, three digits or a choice. With `mark`, one right answer of several
    working: str = ""
    mistakes: Mapping[str, object] = {}  # the answer that each misconception gives
    drawn: Mapping[str, object] = {}
    code: str = ""
    options: Sequence[str] = ()
    mark: Callable[[Any], Verdict] | None = None

    def read(self, text: str) -> object:
        """The answer that was typed, or else a PuzzleError."""
        typed = re.sub(r"""[][(){}「」【】"']""", "", plain_text(text)).strip()
        if isinstance(self.right, int):  # a refusal quotes what was typed, spaces and all
            return read_number(typed if re.fullmatch("[0-9,]+", typed) else text, tr("Your answer"))
        typed = re.sub(r"[\s,]", "", typed).translate(_MARKS)
        if re.fullmatch("[○△×]{3}", typed):  # a mark for each digit
            typed = "".join(str(typed.count(mark)) for mark in "○△×")
        elif found := re.fullmatch("(?=.*○(.))(?=.*△(.))(?=.*×(.)).{6}", typed):  # in any order
            typed = "".join(found.groups())
        if not re.fullmatch("[0-9]{3}", typed):
            text = quoted(plain_text(text))
            raise PuzzleError("{text} is not three digits, like 1 0 2. Try again.", text=text)
        if not isinstance(self.right, Score):
            return tuple(map(int, typed))
        score = Score(*map(int, typed))
        if sum(score) != 3:
            raise PuzzleError(
                "Those counts add up to {total}. Each of the three digits gets one mark, so "
                "they must add up to 3. Try again.",
                total=sum(score),
            )
        return score

    def is_like(self, other: "DrillProblem") -> bool:
        return (self.question, self.code, self.drawn) == (other.question, other.code, other.drawn)

    def verdict(self, answer: object) -> Verdict:
        return self.mark(answer) if self.mark else Verdict(answer == self.right, self.working)


Maker = Callable[[Dice], DrillProblem]


class DrillKind(NamedTuple):
    lesson: int
    title: str
    make: Maker

    def problem(self, dice: Dice, earlier: Sequence[DrillProblem] = ()) -> DrillProblem:
        """A new one, whose numbers tell the right answer and each misconception apart."""
        while True:
            made = self.make(dice)
            answers = {made.right, *made.mistakes.values()}
            if len(answers) > len(made.mistakes) and not any(map(made.is_like, earlier)):
                return made


KINDS: dict[str, DrillKind] = {}


def drill_kind(title: str) -> Callable[[Maker], Maker]:
    """Make the function below a kind of problem. Records hold its name, so that must stay."""

    def define(make: Maker) -> Maker:
        KINDS[make.__name__] = DrillKind(lesson_of(make.__module__) or 0, title, make)
        return make

    return define


def one_of(dice: Dice, items: Sequence[T]) -> T:
    return items[dice.below(len(items))]
