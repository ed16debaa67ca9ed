"""One thing that a learner did. It holds ids, numbers and their own text, but no wording."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from puzzles.checker.outcome import Outcome
from puzzles.checker.questions import Prediction

EventId = tuple[str, str, str]  # its time, kind and name


class Asked(NamedTuple):
    """A teacher's prediction. The record holds it, so that marking needs nothing else."""

    question: str
    right: str
    choices: Sequence[str] = ()

    @property
    def name(self) -> str:
        """Two questions may read alike, and a changed one must not take the old one's answers."""
        fingerprint = sha256(ascii([self.question, self.right, *self.choices]).encode())
        return f"asked_{fingerprint.hexdigest()[:12]}"


class Event(NamedTuple):
    time: str  # ISO 8601, in UTC, so that text order is time order
    kind: str  # "attempt", "hint", "ordering", "solution", "prediction", "round" or "answer"
    name: str  # of the exercise, the prediction or the drill
    text: str = ""  # an attempt's code, what was typed, or a round's kinds of problem
    helpers: str = ""  # the learner's other functions that the code calls
    number: int = 0  # which hint, choice or problem, from 1
    outcome: Outcome | None = None  # of an attempt
    asked: Asked | None = None
    seed: int = 0  # of a drill's round
    right: bool = False  # was that answer in a drill?

    @property
    def id(self) -> EventId:
        return self.time, self.kind, self.name

    @property
    def subject(self) -> str:
        """What it is about. Release 0a1294e made a prediction's name from its reason as well."""
        return self.asked.name if self.asked else self.name

    @property
    def code(self) -> str:
        return f"{self.text}\n\n{self.helpers}"

    @property
    def is_pass(self) -> bool:
        return self.outcome is not None and self.outcome.status == "passed"

    def answer_to(self, prediction: Prediction) -> str:
        """The choice that was made, or else what was typed."""
        choices = dict(enumerate(prediction.choices, start=1))
        return choices.get(self.number, self.text)

    def predicted(self, prediction: Prediction) -> bool:
        """Was the answer right?"""
        return prediction.accepts(self.answer_to(prediction))

    def repeats(self, other: "Event") -> bool:
        """Is it the same attempt over again?"""
        outcomes = [each.outcome and each.outcome._replace(repair=None) for each in (self, other)]
        return self.code == other.code and outcomes[0] == outcomes[1]
