"""Learners' copies are never replaced, so the code cells of every release must go on working.

A cell's `shows` is the text that it gave in that release, unless that is the kit's own wording.
"""

import json
import re
from pathlib import Path

import nbformat
import pytest
from nbclient import NotebookClient

STEPS = re.compile(r"(?<=step 0) of \d+")
RELEASES = {
    f"{path.stem}/{lesson}": cells
    for path in Path(__file__).parent.glob("cells_*.json")
    for lesson, cells in json.loads(path.read_text(encoding="utf-8")).items()
}


@pytest.mark.slow
@pytest.mark.parametrize("lesson", RELEASES)
def test_a_released_lesson_runs_and_shows_the_same(lesson, tmp_path):
    notebook = nbformat.v4.new_notebook()
    notebook.cells = [nbformat.v4.new_code_cell(cell["code"]) for cell in RELEASES[lesson]]
    NotebookClient(notebook, resources={"metadata": {"path": tmp_path}}).execute()
    for released, cell in zip(RELEASES[lesson], notebook.cells, strict=True):
        shown = "".join(out.get("text") or out.data.get("text/plain", "") for out in cell.outputs)
        if "shows" in released:
            # A trace may be cut into more steps than it was.
            assert STEPS.sub("", shown) == STEPS.sub("", released["shows"])
        elif "\ncheck(" in cell.source or cell.source.startswith("check_answer("):
            assert shown.startswith("Not attempted")
