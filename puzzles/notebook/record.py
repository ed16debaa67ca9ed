"""The record of a learner's work: a set of events that only grows, and what it adds up to."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from puzzles.checker.outcome import Outcome, Status
from puzzles.checker.questions import Prediction
from puzzles.exercises.catalogue import all_predictions
from puzzles.guard.source import is_part_of, with_helpers
from puzzles.notebook.cells import under
from puzzles.notebook.events import Event, EventId
from puzzles.notebook.stored_events import event_as_json, event_from_json

FORMAT = 1


class Record:
    """Events, and the names of the exercises and predictions that the learner has come to."""

    def __init__(self, events: Iterable[Event] = (), covers: Iterable[str] = ()) -> None:
        self._events: dict[EventId, Event] = {}
        self.covers = set(covers)
        self.add(events)

    def __iter__(self) -> Iterator[Event]:
        """Oldest first."""
        return (self._events[key] for key in sorted(self._events))

    def add(self, events: Iterable[Event]) -> list[Event]:
        """Take these events in, and return those that were new."""
        new = []
        for event in events:
            known = self._events.get(event.id)
            # The line to mark is found a moment after the attempt is recorded.
            if known is None or (_has_repair(event) and not _has_repair(known)):
                self._events[event.id] = event
                self.covers.add(event.name)
                new.append(event)
        return new

    @property
    def ids(self) -> set[EventId]:
        return set(self._events)

    def about(self, *names: str) -> "Record":
        return Record((event for event in self if event.subject in names), names)

    def of(self, kind: str, name: str) -> list[Event]:
        return [event for event in self if event.kind == kind and event.subject == name]

    def standing(self, name: str) -> "Standing":
        hints = max((event.number for event in self.of("hint", name)), default=0)
        opened = (bool(self.of(kind, name)) for kind in ("solution", "ordering"))
        attempts: list[Event] = []
        for attempt in self.of("attempt", name):
            if not (attempts and attempt.repeats(attempts[-1])):
                attempts.append(attempt)
        return Standing(attempts, hints, *opened)

    def rounds(self) -> list["Round"]:
        """Of every drill, oldest first. Only the first answer to a problem counts."""
        rounds: dict[tuple[str, int], Round] = {}
        for event in self:
            if event.kind == "round":
                begun = Round(event.name, event.seed, event.text.split(), [])
                rounds.setdefault((event.name, event.seed), begun)
            elif event.kind == "answer" and (event.name, event.seed) in rounds:
                rights = rounds[event.name, event.seed].rights
                if event.number == len(rights) + 1:
                    rights.append(event.right)
        return list(rounds.values())

    def as_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "covers": sorted(self.covers),
            "events": list(map(event_as_json, self)),
        }

    def add_json(self, data: Any) -> int:
        """Take in what `as_json` gave. Return how many pieces of it could not be read."""
        try:
            if data["format"] != FORMAT:
                return 1
            self.covers |= {name for name in list(data["covers"]) if isinstance(name, str)}
            events = list(map(event_from_json, data["events"]))
        except (TypeError, KeyError):
            return 1
        self.add(filter(None, events))
        return events.count(None)

    def add_notebook(self, notebook: Any) -> int:
        """Take in what a notebook's metadata and outputs hold, and count as `add_json` does."""
        in_metadata = under(notebook, "metadata puzzles record")
        in_outputs = under(notebook, "cells outputs metadata puzzles record")
        return sum(map(self.add_json, [*in_metadata, *in_outputs]))


class Standing(NamedTuple):
    """Where a learner stands on one exercise."""

    attempts: list[Event]  # oldest first
    hints: int
    solution: bool
    ordering: bool  # was "Put it in order" opened?

    @property
    def outcomes(self) -> list[Outcome]:
        return [attempt.outcome for attempt in self.attempts if attempt.outcome]

    @property
    def passes(self) -> list[Event]:
        return [each for each in self.attempts if each.is_pass]

    @property
    def status(self) -> Status:
        """A pass is never taken away, whatever is tried afterwards."""
        if self.passes:
            return "passed"
        return "failed" if self.attempts else "unattempted"

    @property
    def tries(self) -> int:
        """Going back to an earlier attempt is no new try."""
        return len({(attempt.text, attempt.helpers) for attempt in self.attempts})

    def still_holds_for(self, function: object) -> bool:
        """Has this very code passed, and not failed since? A helper may be yet to run."""
        if not self.passes:
            return False
        last, outcome = self.attempts[-1], self.outcomes[-1]
        lacked_a_name = outcome.problem and outcome.problem.missing_name
        code = "\n".join(with_helpers(function)) if callable(function) else ""
        code = code.strip() or last.code
        is_known = any(is_part_of(code, each.code) for each in self.passes)
        return is_known and bool(outcome.status == "passed" or lacked_a_name)


class Round(NamedTuple):
    drill: str
    seed: int
    kinds: list[str]  # of its problems, in order
    rights: list[bool]  # of the answers so far

    @property
    def answered(self) -> list[tuple[str, bool]]:
        return list(zip(self.kinds, self.rights, strict=False))

    @property
    def score(self) -> int:
        return sum(right for _, right in self.answered)

    @property
    def missed(self) -> set[str]:
        return {kind for kind, right in self.answered if not right}

    @property
    def is_finished(self) -> bool:
        return len(self.rights) >= len(self.kinds)


def _has_repair(event: Event) -> bool:
    return bool(event.outcome and event.outcome.repair)


def predictions_in(record: Record) -> list[tuple[Prediction, Event]]:
    """Each one that was made, the kit's or a teacher's, with its first answer."""
    made: dict[str, tuple[Prediction, Event]] = {}
    for event in record:
        known = all_predictions().get(event.name)
        if asked := event.asked:
            choices = dict.fromkeys(asked.choices, "")
            known = Prediction(asked.name, asked.question, asked.right, choices)
        if known and event.kind == "prediction":
            made.setdefault(known.name, (known, event))
    return list(made.values())
