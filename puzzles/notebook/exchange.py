"""The kernel's half of keeping the record in the notebook. The page's half is exchange.js.

A page that has just connected puts the notebook's record in its note. The kernel takes those
events, and answers with any that the notebook lacks.
"""

import json
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from puzzles.guard.kernel import shell
from puzzles.notebook import keeping, open_notebook
from puzzles.notebook.old_formats.side_files import events_in_side_files
from puzzles.notebook.record import Record
from puzzles.notebook.saved import read_saved

_set_up_cells_run: set[str] = set()  # their ids, which a page forgets when it is reloaded


def begin() -> None:
    """Learn the notebook's record: from the page if there is one, or else from the saved file."""
    shell().events.register("pre_execute", hear_page)
    shell().events.register("post_run_cell", _note_set_up_cell)
    hear_page()
    file = open_notebook.path()
    if file and not open_notebook.has_page():
        keeping.start_from(read_saved(file))


def hear_page() -> None:
    note = open_notebook.read_note()
    if "record" not in note:
        return
    notebooks = _read(note["record"])
    if note["isFirstMeeting"] and not keeping.current().ids <= notebooks.ids:
        keeping.forget()  # or cells that are waiting to run would show another notebook's work
        _answer({"mustRestart": True})
        return
    keeping.keep(notebooks, notebooks.covers)
    if note["isOld"]:
        keeping.keep(_work_in_side_files(open_notebook.path()))
    lacking = Record(Record(notebooks).add(keeping.current()))
    _answer({"record": lacking.as_json(), "setUpCellsRun": sorted(_set_up_cells_run)})


def _answer(answer: dict[str, Any]) -> None:
    """It updates an output that no cell has, so only the extension sees it."""
    metadata = {"puzzles": answer | {"isAnswer": True}}
    shell().display_pub.publish({}, metadata, transient={"display_id": "puzzles"}, update=True)


def _note_set_up_cell(result: Any) -> None:
    cell = open_notebook.running_cell()
    if result and result.success and "setup" in cell.tags:
        _set_up_cells_run.add(cell.id)


@lru_cache(maxsize=1)  # Run All sends the record with every cell, before any answer can come
def _read(text: str) -> Record:
    record = Record()
    record.add_json(json.loads(text))
    return record


@cache  # for the same reason
def _work_in_side_files(file: Path) -> Record:
    return events_in_side_files(file)
