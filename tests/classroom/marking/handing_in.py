"""Small notebooks, and downloads of them."""

import csv
import json
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from puzzles.classroom.marking.downloads import File
from puzzles.classroom.marking.learners import read_class
from puzzles.exercises.catalogue import all_exercises
from tests.classroom.marking.generated import attempt, output, timed

RIGHT_TENS = "def my_tens(n):\n    return n // 10 % 10"
WRONG_TENS = "def my_tens(n):\n    return n // 10"


def tens(code=RIGHT_TENS):
    return attempt("my_tens", code)


def notebook(*events, name="", title="# Lesson 1", start=0, code=(), cells=()):
    held = [output(*timed(events, start))]
    cells = [
        cell("markdown", title),
        cell("raw", name, "name"),
        cell("code", "from puzzles.practice import check, check_answer") | {"outputs": held},
        *(cell("code", source) for source in code),
        *cells,
    ]
    return json.dumps({"cells": cells, "nbformat": 4}, ensure_ascii=False).encode()


def passes(*names):
    return [attempt(name, all_exercises()[name].solution) for name in names]


def cell(kind, source, *tags, **more):
    return {"cell_type": kind, "source": source, "metadata": {"tags": tags}, **more}


def class_of(files):
    return read_class(File(path, content) for path, content in files.items())


def write(folder, files):
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)
    return str(folder)


def zipped(files):
    with ZipFile(content := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for path, each in files.items():
            archive.writestr(path, each)
    return content.getvalue()


def marks(path="marks.csv"):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return {row["learner"]: row for row in csv.DictReader(file)}
