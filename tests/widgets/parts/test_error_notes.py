"""In a real kernel, a sentence follows Python's own message, and nothing else changes."""

import nbformat
from nbclient import NotebookClient

CELLS = {
    "from puzzles.widgets import *\nimport puzzles.practice": [],
    "sum = 0": [],
    "sum([1])": ["TypeError", "del sum"],
    "\n\n%time pass\npair = (1、2)": ["SyntaxError", "(1→、←2)"],
    "if sum:\n    a = 1\n  b = 2": ["IndentationError", "does not line up"],
    "'<b>' ＋ 1": ["SyntaxError", "'<b>' →＋← 1"],
    "done = Ｔｒｕｅ": ["Error", "full-width letter"],
    "1 / 0": ["ZeroDivisionError"],
    "DigitMachine(len)": ["PuzzleError"],
    "%no_such_magic": ["UsageError"],
    "6 * 7": ["42"],
}


def test_what_each_cell_shows():
    notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, CELLS)))
    NotebookClient(notebook, kernel_name="python3", allow_errors=True).execute()
    for cell, expected in zip(notebook.cells, CELLS.values(), strict=True):
        shown = [o.get("ename") or o.get("text") or o.data["text/plain"] for o in cell.outputs]
        assert len(shown) == len(expected), shown
        assert all(words in text for words, text in zip(expected, shown, strict=True)), shown
    assert "&lt;b&gt;" in notebook.cells[5].outputs[1].data["text/html"]
