"""Copying the kit's lessons, or a teacher's, into a learner's own folder."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatch
from hashlib import sha256
from pathlib import Path
from typing import Any

from puzzles.guard.source import is_part_of
from puzzles.inputs.errors import PuzzleError, quoted
from puzzles.inputs.files import content_of, originals_folder, write_whole
from puzzles.language import LANGUAGES, tr
from puzzles.practice.define.outline import answer_places
from puzzles.practice.record.cells import cells_in, text_under, under
from puzzles.practice.record.events import Record
from puzzles.practice.record.saved import read_saved

DEFAULT_FOLDER, TEACHERS_FOLDER = "my-lessons", "our-lessons"
RECEIPT = ".puzzles-copies.json"  # each helper file's hash as copied, and whether a teacher gave it
EDITIONS = [Path(language.lessons) for language in LANGUAGES.values()]
# These stay with a teacher: the guide, marks, answer keys, a class's downloads, and spare copies.
PRIVATE = "readme.md marks*.csv class.html class-[0-9]*.html answers* *.zip untitled*.ipynb *_old.*"
SAVED_PROGRAM, MAINTAINERS_PAGE = b"# Saved from a notebook", b"# The `puzzles` package"
# Other metadata may say who ran a cell, or hold what they typed into a widget.
METADATA = {"kernelspec", "language_info"}
CELL_METADATA = {"id", "tags", "editable", "deletable", "jupyter", "puzzles"}


def lesson_path(language: str, number: str | None = None, folder: Path | None = None) -> str:
    """Its path inside the learner's folder. A teacher's may lack lesson 00, or an edition.

    >>> lesson_path("ja", "2")
    'ja/02_judging.ipynb'
    """
    lessons, edition = _lessons(folder or originals_folder()), Path(LANGUAGES[language].lessons)
    for lesson in sorted(lessons, key=lambda each: each.parent != edition):
        if number is None or lesson.name.startswith(number.zfill(2)):
            return lesson.as_posix()
    raise PuzzleError(
        "There is no lesson {number}. Choose from: {names}",
        number=quoted(number),
        names=", ".join(dict.fromkeys(each.stem for each in lessons)),
    )


def teachers_folder(name: str) -> Path:
    """The folder that --lessons names."""
    folder = Path(os.path.realpath(os.path.expanduser(name)))
    if not (name and os.path.isdir(folder) and _lessons(folder)):
        message = tr("{folder} is not a folder of lessons. Start one with `puzzles copy FOLDER`.")
        raise PuzzleError(message, folder=quoted(name, longest=200))
    return folder


def learners_folder(name: str | None) -> Path:
    """The folder that was asked for, or else the usual one."""
    if name is not None:
        return Path(os.path.expanduser(name)).absolute()
    here = Path.cwd()
    if here.name != DEFAULT_FOLDER and (here / DEFAULT_FOLDER).is_dir():
        return here / DEFAULT_FOLDER
    # A learner who starts from inside their folder wants their work, not a second set of copies.
    around = (folder for folder in (here, *here.parents) if folder.name == DEFAULT_FOLDER)
    return next(around, here / DEFAULT_FOLDER)


def copy_command(name: str | None, language: str, lessons: Path | None) -> None:
    folder = learners_folder(name)
    lesson = copy_and_report(folder, lessons, language)
    print(tr("To begin, open {path} in JupyterLab.", path=folder / lesson))


def copy_and_report(
    folder: Path, lessons: Path | None = None, language: str = "en", number: str | None = None
) -> str:
    """Return the path of the lesson to open."""
    is_teachers = folder.name == TEACHERS_FOLDER or _json(folder / RECEIPT).get(".teacher")
    if not lessons and is_teachers and _lessons(folder):
        print(tr("Your lessons are in {folder}", folder=folder))
        print(tr("They are a teacher's, so nothing was copied. For new ones, use --lessons."))
        return lesson_path(language, number, folder)
    lesson = lesson_path(language, number, lessons)
    copied, kept = copy_lessons(folder, lessons)
    print(tr("Your lessons are in {folder}", folder=folder))
    print(tr("Copied: {copied}. Already there, and left alone: {kept}.", copied=copied, kept=kept))
    if older := older_copies(folder, lessons):
        kits = tr("These copies are older than the kit's lessons. They still work:")
        teachers = tr("These may hold your work, so they were not renewed:")
        print(teachers if lessons else kits, *older, sep="\n    ")
        advice = tr(
            "To get a new one beside yours, rename yours (to {name}, say), "
            "and run this command again."
        )
        print(advice.format(name=f"{older[0].stem}_old{older[0].suffix}"))
    return lesson


def older_copies(folder: Path, lessons: Path | None = None) -> list[Path]:
    """The copies whose originals have changed since they were made."""
    files = _originals(lessons).items()
    return [name for name, original in files if _is_older(folder, name, original, lessons)]


def copy_lessons(folder: Path, lessons: Path | None = None) -> tuple[int, int]:
    """Copy what is missing, and renew what is untouched. Count the notebooks copied and kept."""
    try:
        _check_destination(folder, lessons)
        if lessons:
            _look_over(lessons)
        before, copied = _json(folder / RECEIPT), []
        receipt = before | {".teacher": True} if lessons else dict(before)
        for name, original in _originals(lessons).items():
            copy = folder / name
            is_missing = not copy.exists() or (copy.is_file() and copy.stat().st_size == 0)
            is_older = _is_older(folder, name, original, lessons)
            is_due = is_missing or (is_older and _is_untouched(copy, before.get(name.as_posix())))
            is_written = is_due and _copy(original, copy, lessons)
            if name.suffix == ".ipynb":
                copied.append(is_written)
            elif _hash(copy) == _hash(original):
                receipt[name.as_posix()] = _hash(copy)
        if receipt != before:
            write_whole(folder / RECEIPT, json.dumps(receipt).encode(), replace=True)
    except OSError as error:
        raise PuzzleError(
            "The lessons could not be copied to {path} ({reason}). "
            "Choose a folder that you can write to.",
            path=folder,
            reason=error.strerror,
        ) from error
    return copied.count(True), copied.count(False)


def _lessons(folder: Path) -> list[Path]:
    found = (path for each in EDITIONS for path in sorted((folder / each).glob("[!.]*.ipynb")))
    return [path.relative_to(folder) for path in found if path.exists() and not _is_private(path)]


def _originals(lessons: Path | None) -> dict[Path, Path]:
    """Each file that a learner gets, by its path in their folder."""
    kit = originals_folder()
    files = {name: (lessons or kit) / name for name in _lessons(lessons or kit)}
    pages = [name.with_name("reference.md") for name in files]
    files |= {page: kit / page for page in pages if (kit / page).is_file()}
    if lessons:
        own = (path for path in _contents(lessons) if path.is_file() and not path.is_symlink())
        files |= {path.relative_to(lessons): path for path in own if not _is_private(path)}
    return files


def _contents(folder: Path) -> Iterator[Path]:
    """The files in a teacher's folder. A sub-folder that stays with them is not looked into."""
    for path in sorted(set(folder.glob("[!.]*")) - {folder / "__pycache__"}):
        is_open = path.is_dir() and not (path.is_symlink() or _is_private(path))
        stamps = (text_under(_json(p), "metadata puzzles version") for p in path.rglob("*.ipynb"))
        # Copies of the lessons in any other sub-folder are work, such as a class's downloads.
        is_open = is_open and (Path(path.name) in EDITIONS or not any(stamps))
        yield from _contents(path) if is_open else [path]


def _is_private(path: Path) -> bool:
    is_listed = any(fnmatch(path.name.lower(), pattern) for pattern in PRIVATE.split())
    return is_listed or content_of(path).startswith((SAVED_PROGRAM, MAINTAINERS_PAGE))


def _look_over(lessons: Path) -> None:
    """Refuse a damaged notebook. Say what stays behind, and what may give an answer away."""
    given = list(_originals(lessons).values())
    for path in (path for path in given if path.suffix == ".ipynb"):
        try:
            _cleaned(path)
        except (LookupError, AttributeError, TypeError, ValueError):
            text = tr("{path} is damaged, so nothing was copied. Mend or remove it.")
            raise PuzzleError(text, path=path) from None
        cells, name = cells_in(_json(path)), path.relative_to(lessons)
        boxes = (places for box, places in answer_places(cells).items() if cells[box].text.strip())
        if any(cells[place].kind == "markdown" for places in boxes for place in places[1:]):
            print(tr("{name}: learners get the Markdown under your written answer.", name=name))
        passes = {
            event.name
            for event in read_saved(path).record
            for code in (event.text, f"check_answer({event.name!r}, {event.text})")
            if event.is_pass and any(is_part_of(code, cell.text) for cell in cells)
        }
        for exercise in sorted(passes):
            text = tr("{name}: {exercise} passes as it stands, so learners get its answer.")
            print(text.format(name=name, exercise=exercise))
    if left := [path.relative_to(lessons) for path in _contents(lessons) if path not in given]:
        print(tr("Not handed out:"), *left, sep="\n    ")


def _check_destination(folder: Path, lessons: Path | None) -> None:
    if folder.resolve().is_relative_to(originals_folder()):
        problem = tr(
            "{folder} is among the kit's own lessons. Choose another folder for your copies."
        )
    elif lessons and folder.resolve().is_relative_to(lessons.resolve()):
        problem = tr("{folder} is among the lessons to hand out. Name another for your copies.")
    elif folder.exists() and not folder.is_dir():
        problem = tr("{folder} is a file. Give the name of a folder, new or old.")
    elif folder.exists() and not os.access(folder, os.W_OK):
        problem = tr(
            "Your work could not be saved in {folder}. Choose a folder that you can write to."
        )
    else:
        return
    raise PuzzleError(problem, folder=folder)


def _is_older(folder: Path, name: Path, original: Path, lessons: Path | None) -> bool:
    if name.suffix != ".ipynb":
        as_copied = _json(folder / RECEIPT).get(name.as_posix())
        return _hash(original) not in (_hash(folder / name), as_copied)
    copy = _json(folder / name)
    if "cells" not in copy or (not lessons and any(under(copy, "metadata puzzles teacher"))):
        return False  # the kit's lesson never replaces a teacher's
    version = text_under(copy, "metadata puzzles version") or _versions(copy)[0]
    return version not in _versions(_cleaned(original))


def _is_untouched(copy: Path, as_copied: str | None) -> bool:
    if copy.suffix != ".ipynb":
        return _hash(copy) == as_copied or content_of(copy).startswith(MAINTAINERS_PAGE)
    return is_as_copied(_json(copy)) and not read_saved(copy).record.ids


def is_as_copied(notebook: Any) -> bool:
    is_unedited = text_under(notebook, "metadata puzzles version") in _versions(notebook)
    return is_unedited and not any(under(notebook, "cells outputs"))


def _copy(original: Path, copy: Path, lessons: Path | None) -> bool:
    copy.parent.mkdir(parents=True, exist_ok=True)
    content = original.read_bytes()
    if original.suffix == ".ipynb":
        notebook = _cleaned(original)
        notebook["metadata"]["puzzles"] = _kits_metadata(notebook, copy, is_teachers=bool(lessons))
        content = (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()
    try:
        write_whole(copy, content, replace=copy.exists())
    except (FileExistsError, PermissionError):  # Windows cannot replace a file that is held open
        if not os.path.lexists(copy):
            raise
        return False
    return True


def _kits_metadata(notebook: Any, copy: Path, *, is_teachers: bool) -> dict[str, Any]:
    text = "\0".join(cell.text for cell in cells_in(notebook))
    metadata: dict[str, Any] = {
        "version": _versions(notebook)[0],
        "text": sha256(text.encode(errors="replace")).hexdigest(),  # for earlier.js to compare
        "record": Record().as_json(),  # with none, it could be given an old side file's work
    }
    for language in LANGUAGES.values():
        if copy.parent.name == language.lessons:
            metadata["language"] = language.code
    if is_teachers:
        metadata["teacher"] = True
    return metadata


def _cleaned(lesson: Path) -> dict[str, Any]:
    """With no output to give a prediction away, and nobody's name, answers or record."""
    cells, kept = cells_in(notebook := _json(lesson)), []
    added = {place for places in answer_places(cells).values() for place in places[1:]}
    for place, (cell, data) in enumerate(zip(cells, notebook["cells"], strict=True)):
        if cell.kind == "raw" or "name" in cell.tags or "answer" in cell.tags:
            data.update(source=[])
        if cell.kind == "code":
            data.update(outputs=[], execution_count=None)
        if place in added:  # untagged, a teacher's remark would be marked as each learner's answer
            data["metadata"]["tags"] = ["remark"]
        if place not in added or cell.kind == "markdown":
            kept.append(data)
    for data in kept:
        data["metadata"] = {k: v for k, v in data["metadata"].items() if k in CELL_METADATA}
    metadata = {k: v for k, v in notebook["metadata"].items() if k in METADATA}
    return notebook | {"cells": kept, "metadata": metadata}


def _versions(notebook: Any) -> list[str]:
    """A fingerprint of all that can be edited, and one of the text alone, as older stamps are."""
    cells = cells_in(notebook)
    pictures = [each for each in under(notebook, "cells attachments") if each]
    whole = [[cell.kind, cell.tags, cell.text] for cell in cells] + pictures
    texts = (json.dumps(each, sort_keys=True) for each in (whole, [cell.text for cell in cells]))
    return [sha256(text.encode()).hexdigest()[:12] for text in texts]


def _hash(path: Path) -> str:
    return sha256(content_of(path)).hexdigest()


def _json(path: Path) -> dict[str, Any]:
    with suppress(ValueError, TypeError, RecursionError):
        return {**json.loads(content_of(path))}
    return {}
