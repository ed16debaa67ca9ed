"""Copying the kit's lessons, or a teacher's, into a learner's own folder."""

import json
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from puzzles.classroom.handing_out.cleaning import Cleaned, cleaned
from puzzles.classroom.handing_out.contents import contents_of, lessons_in, notebooks_in
from puzzles.classroom.handing_out.refusals import refusals
from puzzles.inputs.errors import PuzzleError, quoted
from puzzles.inputs.files import content_of, originals_folder, write_whole
from puzzles.language import LANGUAGES, tr
from puzzles.notebook.cells import cells_in, notebook_in, text_under, under
from puzzles.notebook.record import Record
from puzzles.notebook.saved import read_saved

DEFAULT_FOLDER, TEACHERS_FOLDER = "my-lessons", "our-lessons"
RECEIPT = ".puzzles-copies.json"  # each helper file's hash as copied, and whether a teacher gave it


def lesson_path(language: str, number: str | None = None, folder: Path | None = None) -> str:
    """Its path inside the learner's folder. A teacher's may lack lesson 00, or an edition.

    >>> lesson_path("ja", "2")
    'ja/02_judging.ipynb'
    """
    lessons, edition = lessons_in(folder or originals_folder()), Path(LANGUAGES[language].lessons)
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
    if not (name and os.path.isdir(folder) and lessons_in(folder)):
        raise PuzzleError(
            "{folder} is not a folder of lessons. Start one with `puzzles copy FOLDER`, or tag "
            "the first code cell of your own notebook `setup`.",
            folder=quoted(name, longest=200),
        )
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
    if lessons and (leftovers := _leftovers(folder, lessons)):
        text = tr(
            "These are not handed out now, but they are in this folder from before. "
            "If you will share the folder, delete them first:"
        )
        print(text, *leftovers, sep="\n    ")
    print(tr("To begin, open {path} in JupyterLab.", path=folder / lesson))


def _leftovers(folder: Path, lessons: Path) -> list[Path]:
    """What an earlier run copied. It is never deleted, since it may hold a learner's work."""
    copied = {*map(Path, _receipt(folder)), *lessons_in(folder)}
    return sorted(name for name in copied - set(_originals(lessons)) if (folder / name).is_file())


def copy_and_report(
    folder: Path, lessons: Path | None = None, language: str = "en", number: str | None = None
) -> str:
    """Return the path of the lesson to open."""
    is_teachers = folder.name == TEACHERS_FOLDER or _receipt(folder).get(".teacher")
    if not lessons and is_teachers and lessons_in(folder):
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
            "Go on working in your copy: it is marked just as a new one would be. If you would "
            "rather start again, move it out of this folder, run this command again, and hand in "
            "only the new one."
        )
        print(advice)
    return lesson


def older_copies(folder: Path, lessons: Path | None = None) -> list[Path]:
    """The copies whose originals have changed since they were made."""
    files = _originals(lessons).items()
    return [name for name, original in files if _is_older(folder, name, original, lessons)]


def copy_lessons(folder: Path, lessons: Path | None = None) -> tuple[int, int]:
    """Copy what is missing, and renew what is untouched. Count the notebooks copied and kept."""
    try:
        _check_destination(folder, lessons)
        originals = _originals(lessons)
        if lessons:
            _look_over(lessons, originals)
        written = _copy_all(originals, folder, lessons)
    except OSError as error:
        raise PuzzleError(
            "The lessons could not be copied to {path} ({reason}). "
            "Choose a folder that you can write to.",
            path=folder,
            reason=error.strerror,
        ) from error
    if lessons:
        print(tr("Only these files are handed out:"), *originals, sep="\n    ")
    notebooks = {name for name in originals if name.suffix == ".ipynb"}
    return len(notebooks & written), len(notebooks - written)


def _originals(lessons: Path | None) -> dict[Path, Path]:
    kit = originals_folder()
    return contents_of(lessons.absolute() if lessons else kit, kit)


def _look_over(lessons: Path, originals: dict[Path, Path]) -> None:
    """Refuse what must not be handed out, and say what a teacher might not expect."""
    for name in notebooks_in(lessons):
        cleaned(lessons / name)  # a damaged one may be a lesson, and this refuses it
    notebooks = [name for name in originals if name.suffix == ".ipynb"]
    if reasons := list(refusals(lessons, notebooks)):
        raise PuzzleError("Nothing was copied.\n{reasons}", reasons="\n".join(reasons))
    for name in notebooks:
        _tell_of_surprises(name, cleaned(lessons / name))


def _tell_of_surprises(name: Path, copy: Cleaned) -> None:
    if copy.words_left_out:
        text = tr(
            "{name}: a code cell under an answer box holds words, so it was left out as part "
            "of your answer. To hand it out, give it the tag `remark`."
        )
        print(text.format(name=name))
    if copy.text_under_an_answer:
        print(tr("{name}: learners get the Markdown under your written answer.", name=name))
    for exercise in copy.exercises_left_out:
        text = tr("{name}: learners do not get {exercise}, as its only cell is tagged `solution`.")
        print(text.format(name=name, exercise=exercise))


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


def _copy_all(originals: dict[Path, Path], folder: Path, lessons: Path | None) -> set[Path]:
    """Return the names of the files that were written."""
    before, written = _receipt(folder), set()
    receipt = before | {".teacher": True} if lessons else dict(before)
    for name, original in originals.items():
        copy = folder / name
        is_missing = not copy.exists() or (copy.is_file() and copy.stat().st_size == 0)
        is_older = _is_older(folder, name, original, lessons)
        is_due = is_missing or (is_older and _is_untouched(copy, before.get(name.as_posix())))
        if is_due and _write(copy, _content_for(name, original, is_teachers=bool(lessons))):
            written.add(name)
        if name.suffix != ".ipynb" and _hash(copy) == _hash(original):
            receipt[name.as_posix()] = _hash(copy)
    if receipt != before:
        write_whole(folder / RECEIPT, json.dumps(receipt).encode(), replace=True)
    return written


def _is_older(folder: Path, name: Path, original: Path, lessons: Path | None) -> bool:
    if name.suffix != ".ipynb":
        as_copied = _receipt(folder).get(name.as_posix())
        return _hash(original) not in (_hash(folder / name), as_copied)
    copy = notebook_in(content_of(folder / name))
    if copy is None:
        return False
    if not lessons and any(under(copy, "metadata puzzles teacher")):
        return False  # the kit's lesson never replaces a teacher's
    version = text_under(copy, "metadata puzzles version") or _versions(copy)[0]
    return version not in _versions(cleaned(original).notebook)


def _is_untouched(copy: Path, as_copied: str | None) -> bool:
    if copy.suffix != ".ipynb":
        return _hash(copy) == as_copied
    return is_as_copied(notebook_in(content_of(copy))) and not read_saved(copy).record.ids


def is_as_copied(notebook: Any) -> bool:
    is_unedited = text_under(notebook, "metadata puzzles version") in _versions(notebook)
    return is_unedited and not any(under(notebook, "cells outputs"))


def _content_for(name: Path, original: Path, *, is_teachers: bool) -> bytes:
    if name.suffix != ".ipynb":
        return original.read_bytes()
    notebook = cleaned(original).notebook
    text = "\0".join(cell.text for cell in cells_in(notebook))
    kits: dict[str, Any] = {
        "version": _versions(notebook)[0],
        "text": sha256(text.encode(errors="replace")).hexdigest(),  # for earlier.js to compare
        "record": Record().as_json(),  # with none, it could be given an old side file's work
    }
    for language in LANGUAGES.values():
        if name.parent.name == language.lessons:
            kits["language"] = language.code
    if is_teachers:
        kits["teacher"] = True
    notebook["metadata"]["puzzles"] = kits
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def _write(copy: Path, content: bytes) -> bool:
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(copy, content, replace=copy.exists())
    except (FileExistsError, PermissionError):  # Windows cannot replace a file that is held open
        if not os.path.lexists(copy):
            raise
        return False
    return True


def _versions(notebook: Any) -> list[str]:
    """A fingerprint of all that can be edited, and one of the text alone, as older stamps are."""
    cells = cells_in(notebook)
    pictures = [each for each in under(notebook, "cells attachments") if each]
    whole = [[cell.kind, cell.tags, cell.text] for cell in cells] + pictures
    texts = (json.dumps(each, sort_keys=True) for each in (whole, [cell.text for cell in cells]))
    return [sha256(text.encode()).hexdigest()[:12] for text in texts]


def _hash(path: Path) -> str:
    return sha256(content_of(path)).hexdigest()


def _receipt(folder: Path) -> dict[str, Any]:
    with suppress(ValueError, TypeError, RecursionError):
        return {**json.loads(content_of(folder / RECEIPT))}
    return {}
