"""The record that this kernel keeps. It starts from the notebook's own record, and only grows.

New events leave the kernel in the metadata of its outputs, and are saved with the notebook.
"""

import time
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from threading import RLock
from typing import Any

from puzzles.notebook.events import Event
from puzzles.notebook.record import Record
from puzzles.notebook.saved import SavedNotebook

_record = Record()
_from_side_files = Record()
_own_times: set[str] = set()
_lock = RLock()  # a button's callback may run beside a cell

met_in_this_cell: set[str] = set()
last_met: dict[str, float] = {}  # for each exercise, the time of its latest check


def start_from(saved: SavedNotebook) -> None:
    """For an editor without the extension, where the saved file is all that there is."""
    keep(saved.record, saved.record.covers)
    _from_side_files.add(saved.from_side_files)


def forget() -> None:
    global _record
    with _lock:
        _record = Record()


def current() -> Record:
    with _lock:
        return Record(_record, _record.covers)


def for_output(*names: str) -> Record:
    """The events that a card about these exercises, predictions or drills is saved with."""
    record = current().about(*names)
    # Once new work is saved, a side file may no longer be seen to belong to this notebook.
    record.add(_from_side_files)
    return record


def came_to(name: str) -> None:
    keep([], [name])
    met_in_this_cell.add(name)
    last_met[name] = time.time()


def happened(kind: str, name: str, **fields: Any) -> Event:
    """Record an event now. It is the newest, even if another computer's clock was ahead."""
    with _lock:
        now = datetime.now(UTC)
        newest = max((event.time for event in _record), default="")
        with suppress(ValueError, TypeError, OverflowError):  # there is none, or it was edited
            now = max(now, datetime.fromisoformat(newest) + timedelta(microseconds=1))
        event = Event(now.isoformat(timespec="microseconds"), kind, name, **fields)
        keep([event])
        _own_times.add(event.time)
        return event


def happened_here(event: Event) -> bool:
    """Did it happen in this kernel?"""
    return event.time in _own_times


def keep(events: Iterable[Event], covers: Iterable[str] = ()) -> None:
    with _lock:
        _record.add(events)
        _record.covers.update(covers)
