"""Reading a notebook's file: its cells, and the record of the learner's tries and answers."""

from pathlib import Path
from typing import NamedTuple

from puzzles.inputs.files import content_of
from puzzles.notebook.cells import Cell, cells_in, notebook_in, under
from puzzles.notebook.old_formats.side_files import events_in_side_files
from puzzles.notebook.record import Record


class SavedNotebook(NamedTuple):
    cells: list[Cell]
    record: Record
    from_side_files: Record  # the events that an earlier release kept in hidden files


def read_saved(path: Path) -> SavedNotebook:
    """A file that cannot be read gives no cells and an empty record, and raises no error."""
    notebook = notebook_in(content_of(path))
    # Side files count only until a notebook has a record in its metadata.
    keeps_its_own_record = any(under(notebook, "metadata puzzles record"))
    from_side_files = Record() if keeps_its_own_record else events_in_side_files(path)
    record = Record(from_side_files)
    record.add_notebook(notebook)  # from its metadata, and from its outputs
    return SavedNotebook(cells_in(notebook), record, from_side_files)
