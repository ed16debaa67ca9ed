"""What a check found, and how it is put to the learner."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from puzzles.language import tr
from puzzles.practice import cards
from puzzles.practice.cards import Card, Part, Status
from puzzles.practice.drawing import draw, input_rows, table
from puzzles.practice.exercise import Case, Exercise, FunctionExercise, Mistake

MOST_PRINTED_LINES = 6
LONGEST_CALL = 100  # characters

_MARKS = {"passed": "✓", "failed": "✎", "unattempted": "☐"}


@dataclass(frozen=True, repr=False, kw_only=True)
class Report:
    """The result of a check. As the last line of a cell, it displays itself."""

    status: Status
    exercise: Exercise | None
    message: str
    tried: int = 0
    case: Case | None = None  # the failing arguments
    expected: object = None
    got: object = None
    cause: Mistake | None = None
    drawn: Mapping[str, object] = field(default_factory=dict)  # the input, by parameter
    problem: str = ""  # why there is no answer to compare, or what kind was wanted
    line: str = ""  # of the learner's own code
    printed: str = ""
    notes: tuple[str, ...] = ()

    @property
    def mistake(self) -> str | None:
        """The name of the misconception, or None when it is not a known one."""
        return tr(self.cause.name) if self.cause else None

    def __repr__(self) -> str:
        return repr(self._card())

    def _repr_html_(self) -> str:
        return self._card()._repr_html_()

    def _card(self) -> Card:
        if self.exercise is None:
            return Card([cards.sentence(self.message)], self.status)
        name, word = self.exercise.name, cards.status_text(self.status)
        top = cards.heading(word, name, tr(self.exercise.title), mark=_MARKS[self.status])
        parts = [top, cards.sentence(self.message), *self._evidence(), *self._advice()]
        parts += self._call_to_try(name)
        if self.status != "passed":
            parts.append(cards.footnote(tr('For a hint, run `show_hint("{name}")`.', name=name)))
        return Card(parts, self.status)

    def _evidence(self) -> Iterator[Part]:
        rows = input_rows(self.drawn)
        if isinstance(self.exercise, FunctionExercise) and self.case is not None:
            if self.got is not None:
                rows.append((tr("Your answer"), draw(self.got)))
            label = tr("One right answer") if self.exercise.essence else tr("Right answer")
            rows.append((label, draw(self.expected)))
        if rows:
            yield table(rows)
        if self.problem:
            yield cards.sentence(self.problem)
        if self.line:
            yield cards.verbatim(self.line)
        if lines := self.printed.strip("\n").splitlines():
            yield cards.sentence(tr("On this input, its printing began:"))
            yield cards.verbatim("\n".join(lines[:MOST_PRINTED_LINES]))

    def _call_to_try(self, name: str) -> Iterator[Part]:
        """The input as Python writes it, since a drawing hides that it is a tuple."""
        call = f"{name}({', '.join(map(repr, self.case or ()))})"
        if self.case is not None and len(call) <= LONGEST_CALL:
            yield cards.footnote(tr("The call was {call}.", call=f"`{call}`"))

    def _advice(self) -> Iterator[Part]:
        if self.cause and self.cause.advice:
            lead = tr("Likely mistake: {mistake}", mistake=self.mistake)
            yield cards.prose(tr(self.cause.advice), lead=lead)
        yield from map(cards.prose, self.notes)
