"""Events that several learners hold. Each has the moment that it happened, so that is no chance."""

from collections import defaultdict

from puzzles.classroom.marking.notebooks import HandedIn
from puzzles.language import tr, translatable
from puzzles.notebook.events import Event, EventId
from puzzles.notebook.record import Record

FEWEST_HOLDERS = 3

ByLearner = dict[str, list[HandedIn]]

_KINDS = {
    "pass": translatable("a pass"),
    "attempt": translatable("a wrong answer"),
    "hint": translatable("a hint"),
    "ordering": translatable("the ordering puzzle"),
    "solution": translatable("the solution"),
    "prediction": translatable("a prediction"),
    "round": translatable("a drill"),
    "answer": translatable("a drill"),
}


def discount_shared_events(learners: ByLearner) -> list[str]:
    """Take out the events that most of the class holds. Return a line about each."""
    holders = _holders(learners)
    fewest = max(FEWEST_HOLDERS, len(learners) // 2 + 1)
    shared = {event_id for event_id, names in holders.items() if len(names) >= fewest}
    lines: dict[str, None] = {}
    for notebook in (notebook for notebooks in learners.values() for notebook in notebooks):
        for event in notebook.record:
            if event.id in shared:
                lines[_line_about(event, len(holders[event.id]), len(learners))] = None
        notebook.record = _without(shared, notebook.record)
        notebook.history = {each: None for each in notebook.history if each not in shared}
    return list(lines)


def sharing_a_record(learners: ByLearner) -> list[str]:
    """Each group of learners who hold the same event."""
    groups = (", ".join(names) for names in _holders(learners).values() if len(names) > 1)
    return list(dict.fromkeys(groups))


def _holders(learners: ByLearner) -> dict[EventId, list[str]]:
    holders = defaultdict(list)
    for name, notebooks in learners.items():
        for event_id in {each for notebook in notebooks for each in notebook.history}:
            holders[event_id].append(name)
    return dict(sorted(holders.items()))


def _without(shared: set[EventId], record: Record) -> Record:
    own = [event for event in record if event.id not in shared]
    # A learner may finish a drill's round that came half done. Its earlier answers earn nothing.
    rounds = {(event.name, event.seed) for event in own if event.kind == "answer"}
    begun = [
        event._replace(right=False)
        for event in record
        if event.id in shared and (event.name, event.seed) in rounds
    ]
    return Record(own + begun, record.covers)


def _line_about(event: Event, holders: int, learners: int) -> str:
    return tr(
        "{name}: {what}, held by {count} of {total}",
        name=event.asked.question if event.asked else event.name,
        what=tr(_KINDS.get("pass" if event.is_pass else event.kind, event.kind)),
        count=holders,
        total=learners,
    )
