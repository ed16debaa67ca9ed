"""The lessons as data, for a test to edit as a teacher and work through as a learner."""

import json

from puzzles.classroom.handing_out.cleaning import cleaned
from puzzles.inputs.files import originals_folder


def lesson(name):
    """As a learner gets it."""
    notebook = cleaned(originals_folder() / f"{name}.ipynb").notebook
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    return notebook


def place_of(notebook, words):
    return next(n for n, cell in enumerate(notebook["cells"]) if words in cell["source"])


def cell_with(notebook, words):
    return notebook["cells"][place_of(notebook, words)]


def without(notebook, words):
    del notebook["cells"][place_of(notebook, words)]
    return notebook


def added(notebook, *cells, before):
    place = place_of(notebook, before)
    notebook["cells"][place:place] = cells
    return notebook


def holding(notebook, *outputs):
    next(cell for cell in notebook["cells"] if "outputs" in cell)["outputs"] += outputs
    return notebook


def as_bytes(notebook):
    return json.dumps(notebook).encode()
