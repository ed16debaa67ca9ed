"""Writing marks.csv and class.html, without replacing a file that the teacher has changed."""

import csv
from collections.abc import Callable
from hashlib import sha256
from io import StringIO
from itertools import count
from pathlib import Path

from puzzles.classroom.marking.learners import Class
from puzzles.files import write_whole

_MARKS = {"passed": 1, "failed": 0, "unattempted": ""}
_STAMP = b"<!-- puzzles mark "  # ends a report, with the fingerprint of the marks made with it


def spreadsheet(group: Class) -> bytes:
    names = [exercise.name for exercise in group.exercises]
    text = StringIO()
    writer = csv.writer(text)
    writer.writerow(["learner", "total", *map(_as_text, names)])
    for learner in group.learners:
        marks = [_MARKS[learner.standing(name).status] for name in names]
        writer.writerow([_as_text(learner.name), learner.total, *marks])
    return text.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to read UTF-8


def save(marks: bytes, page: str, folder: Path) -> tuple[Path, Path]:
    """Return where each went: under its usual name, or else the next that is safe to write."""
    page_path = _safe_name(folder / "class.html", lambda old: _STAMP in old)
    last_page = page_path.read_bytes() if page_path.exists() else b""
    marks_path = _safe_name(
        folder / "marks.csv", lambda old: old == marks or last_page.endswith(_stamp(old))
    )
    write_whole(marks_path, marks, replace=True)
    write_whole(page_path, page.encode("utf-8", "replace") + _stamp(marks), replace=True)
    return marks_path, page_path


def _safe_name(usual: Path, is_ours: Callable[[bytes], bool]) -> Path:
    paths = (usual.with_stem(f"{usual.stem}-{n}") if n > 1 else usual for n in count(1))
    return next(p for p in paths if not p.exists() or (p.is_file() and is_ours(p.read_bytes())))


def _stamp(marks: bytes) -> bytes:
    return _STAMP + f"{sha256(marks).hexdigest()} -->\n".encode()


def _as_text(text: str) -> str:
    """A spreadsheet would work out =1+1, unless an apostrophe comes first."""
    return f"'{text}" if text.lstrip().startswith(tuple("=+-@＝＋－＠")) else text
