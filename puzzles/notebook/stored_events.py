"""An event as JSON. It may be damaged or edited, so reading one checks every field."""

from typing import Any

from puzzles.checker.outcome import MarkedLines, Outcome
from puzzles.guard.problems import Problem
from puzzles.notebook.events import Asked, Event
from puzzles.notebook.renamed import with_todays_names


def event_as_json(value: Any) -> Any:
    if not hasattr(value, "_fields"):
        return value
    unusual = {k: v for k, v in value._asdict().items() if v != value._field_defaults.get(k, ...)}
    return {field: event_as_json(each) for field, each in unusual.items()}


def event_from_json(data: Any) -> Event | None:
    try:
        event: Event = _checked(Event, data)
    except (TypeError, KeyError, ValueError, AttributeError):
        return None
    if event.outcome:
        event = event._replace(outcome=with_todays_names(event.outcome))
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
