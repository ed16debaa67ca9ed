"""The record of a learner's work: a set of events that only grows, and what it adds up to.

It is plain data: ids, numbers and the learner's own text, but none of the kit's wording.
A record may be damaged or edited, so reading one checks every field, and runs nothing.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any, Literal, NamedTuple

from puzzles.board import Board
from puzzles.guard.calls import Problem
from puzzles.guard.returned_values import Unreadable, in_order, plain, written
from puzzles.guard.source import is_part_of, with_helpers
from puzzles.judging import Score
from puzzles.practice.record.cells import under

Status = Literal["passed", "failed", "unattempted"]

LONGEST = 20_000  # characters

_MAKERS: dict[str, Any] = {"Board": Board, "Score": Score, "set": set}
_COLLECTIONS: dict[type, Any] = {ast.Tuple: tuple, ast.List: list, ast.Set: set}


class MarkedLines(NamedTuple):
    """Where the smallest repair changes the learner's code. The mended code is not here."""

    kind: str  # an id
    code: str
    first_line: int
    lines: Sequence[int]


class Outcome(NamedTuple):
    """It is the same in every language, and `json` can save it. Values are held as literals."""

    exercise: str
    status: Status
    tried: int = 0
    mistake: str | None = None  # an id
    case: Mapping[str, str] | None = None  # the failing arguments, by parameter
    expected: str = "None"
    got: str = "None"
    problem: Problem | None = None
    printed: str = ""
    # Any of: "complete", "prints", "wrong_kind", "unsteady", "one_of_many", "changes PARAMETER"
    remarks: Sequence[str] = ()
    doubtful_helpers: Sequence[str] = ()
    repair: MarkedLines | None = None
    disputed: str = ""  # the call, with its answer, that a learner's test took for a bug


def as_literal(value: object) -> str:
    """Python that makes the value. For one that is too large or too odd, a short description.

    >>> as_literal([Score(1, 0, 2), {"a": (5,)}])
    "[Score(1, 0, 2), {'a': (5,)}]"
    """
    try:
        text = "" if isinstance(plain(value), Unreadable) else _text(value)
    except (ValueError, RecursionError):  # Python refuses to write a huge int
        text = ""
    return text if 0 < len(text) <= LONGEST else written(value)


def from_literal(text: str) -> Any:
    """The value that `as_literal` wrote, or else a stand-in that shows the text."""
    try:
        return _value(ast.parse(text[:LONGEST], mode="eval").body)
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return Unreadable(text)


def _text(value: Any) -> str:
    if isinstance(value, Score):
        return f"Score{_text(tuple(value))}"
    if isinstance(value, tuple):
        return f"({', '.join(map(_text, value))}{',' * (len(value) == 1)})"
    if isinstance(value, list):
        return f"[{', '.join(map(_text, value))}]"
    if isinstance(value, set) and value:
        return f"{{{', '.join(map(_text, in_order(value)))}}}"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{_text(key)}: {_text(value[key])}' for key in value)}}}"
    return repr(value)


def _value(node: Any) -> object:
    if isinstance(node, ast.Call) and getattr(node.func, "id", None) in _MAKERS:
        return _MAKERS[node.func.id](*map(_value, node.args))  # type: ignore[attr-defined]
    if type(node) in _COLLECTIONS:
        return _COLLECTIONS[type(node)](map(_value, node.elts))
    if isinstance(node, ast.Dict):
        return dict(zip(map(_value, node.keys), map(_value, node.values), strict=True))
    if (value := ast.literal_eval(node)) is ...:
        raise ValueError  # it marks where a description was cut short
    return value


FORMAT = 1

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

    def repeats(self, other: "Event") -> bool:
        """Is it the same attempt over again?"""
        outcomes = [each.outcome and each.outcome._replace(repair=None) for each in (self, other)]
        return self.code == other.code and outcomes[0] == outcomes[1]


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
            elif event.kind == "answer" and (now := rounds.get((event.name, event.seed))):
                is_first = event.number == len(now.rights) + 1
                now.rights.extend([event.right] if is_first else [])
        return list(rounds.values())

    def as_json(self) -> dict[str, Any]:
        return {"format": FORMAT, "covers": sorted(self.covers), "events": list(map(_json, self))}

    def add_json(self, data: Any) -> int:
        """Take in what `as_json` gave. Return how many pieces of it could not be read."""
        try:
            if data["format"] != FORMAT:
                return 1
            self.covers |= {name for name in list(data["covers"]) if isinstance(name, str)}
            events = list(map(_event, data["events"]))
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
        return "passed" if self.passes else "failed" if self.attempts else "unattempted"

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


def _json(value: Any) -> Any:
    if not hasattr(value, "_fields"):
        return value
    unusual = {k: v for k, v in value._asdict().items() if v != value._field_defaults.get(k, ...)}
    return {field: _json(each) for field, each in unusual.items()}


def _event(data: Any) -> Event | None:
    try:
        event: Event = _checked(Event, data)
    except (TypeError, KeyError, ValueError, AttributeError):
        return None
    return event if (event.kind == "attempt") == (event.outcome is not None) else None


_NESTED = {"outcome": Outcome, "problem": Problem, "repair": MarkedLines, "asked": Asked}
_ITEMS = {"case": str, "remarks": str, "doubtful_helpers": str, "lines": int, "choices": str}


def _checked(kind: Any, data: Any) -> Any:
    """A named tuple of this kind from its JSON, or an error if any field is of the wrong type."""
    fields = {}
    for field in set(kind._fields) & set(data):
        value = data[field]
        if field in _NESTED:
            value = _checked(_NESTED[field], value)
        elif field in _ITEMS:
            value = dict(value) if field == "case" else tuple(value)
            items = value.values() if isinstance(value, dict) else value
            if any(type(item) is not _ITEMS[field] for item in items):
                raise TypeError
        elif type(value) is not {int: int, bool: bool}.get(kind.__annotations__[field], str):
            raise TypeError
        fields[field] = value
    if kind is Outcome and fields["status"] not in ("passed", "failed"):
        raise ValueError
    return kind(**fields)
