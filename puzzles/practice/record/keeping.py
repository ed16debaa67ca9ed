"""This notebook's record, and the file beside the notebook that keeps it between kernels.

Cards and summaries hold it too, in their outputs, so that it travels with a downloaded notebook.
"""

import json
import os
import sys
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import RLock
from typing import Any

from puzzles.practice.record.events import Event, Record

_record = Record()
met_in_this_cell: set[str] = set()
_read: dict[Path, tuple[int, int]] = {}  # the time and size of each file when it was last read
_lock = RLock()  # a button's callback may run beside a cell


def in_a_kernel() -> bool:
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


def current() -> Record:
    """All that this kernel, the file and the saved notebook know."""
    with _lock:
        if notebook := _notebook():
            for line in _news(_file_for(notebook)).splitlines():
                _record.add_json(_parsed(line))
            saved = Record()
            saved.add_notebook(_parsed(_news(notebook)))
            keep(*saved)
        return Record(_record, _record.covers)


def came_to(name: str) -> None:
    _record.covers.add(name)
    met_in_this_cell.add(name)


def happened(kind: str, name: str, **fields: Any) -> Event:
    """Record an event now. It is the newest, even if another computer's clock was ahead."""
    with _lock:
        time = datetime.now(UTC)
        for event in list(current())[-1:]:
            with suppress(ValueError, TypeError, OverflowError):
                time = max(time, datetime.fromisoformat(event.time) + timedelta(microseconds=1))
        event = Event(time.isoformat(timespec="microseconds"), kind, name, **fields)
        keep(event)
        return event


def keep(*events: Event) -> None:
    """Lines are only ever appended, so two kernels cannot undo each other's."""
    with _lock:
        new, notebook = _record.add(events), _notebook()
        if new and notebook:
            # In a read-only folder, the outputs still hold the record.
            with suppress(OSError), _file_for(notebook).open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps(Record(new).as_json()))


def _notebook() -> Path | None:
    """Only Jupyter's server sets this variable, so scripts and nbval write nothing."""
    path = Path(os.environ.get("JPY_SESSION_NAME", ""))
    return path if path.suffix == ".ipynb" and in_a_kernel() else None


def _file_for(notebook: Path) -> Path:
    return notebook.with_name(f".{notebook.stem}.record.jsonl")


def _news(path: Path) -> bytes:
    """The file's content, if it has changed since it was last read."""
    with suppress(OSError):
        status = path.stat()
        if _read.get(path) != (status.st_mtime_ns, status.st_size):
            _read[path] = (status.st_mtime_ns, status.st_size)
            return path.read_bytes()
    return b""


def _parsed(text: bytes) -> Any:
    with suppress(ValueError, RecursionError):
        return json.loads(text)
