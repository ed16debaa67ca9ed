"""What a lesson asks besides its exercises: predictions, and written questions."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, Self


class Prediction(NamedTuple):
    """A question with a reason for each of its `choices`, or else a number to type and `why`.

    A poll has no `right` answer, so no answer to it is wrong.
    A record holds a choice's place, so a question whose choices change needs a new name.
    """

    name: str
    question: str
    right: str | int | None
    choices: Mapping[str, str] = {}
    why: str = ""
    lesson: int = 0  # its folder says which

    def accepts(self, answer: str) -> bool:
        return self.right is None or answer == str(self.right)

    @classmethod
    def choice(cls, name: str, question: str, choices: Mapping[str, str]) -> Self:
        """The right one of the choices is ticked."""
        (right,) = (each.removeprefix("✓ ") for each in choices if each.startswith("✓ "))
        return cls(name, question, right, {c.removeprefix("✓ "): choices[c] for c in choices})


class WrittenQuestion(NamedTuple):
    """A lesson's cell asks it, and has the id in its metadata."""

    id: str  # "" for a teacher's own
    text: str
    rubric: Sequence[str]  # an answer earns a point for each
