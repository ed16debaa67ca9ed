"""A saved notebook's cells, and all of its record."""

from pathlib import Path
from typing import NamedTuple

from puzzles.inputs.files import content_of
from puzzles.notebook.cells import Cell, cells_in, notebook_in, under
from puzzles.notebook.old_formats.side_files import work_beside
from puzzles.notebook.record import Record


class SavedNotebook(NamedTuple):
    cells: list[Cell]
    record: Record
    from_side_files: Record  # the part of that record which an earlier release kept beside it


def read_saved(path: Path) -> SavedNotebook:
    """A file that cannot be read has no cells and no events."""
    notebook = notebook_in(content_of(path))
    is_old = not any(under(notebook, "metadata puzzles record"))
    from_side_files = work_beside(path) if is_old else Record()
    record = Record(from_side_files)
    record.add_notebook(notebook)
    return SavedNotebook(cells_in(notebook), record, from_side_files)
