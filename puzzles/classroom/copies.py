"""Finding the kit's lessons, and copying them into a learner's own folder."""

import json
import os
from hashlib import sha256
from pathlib import Path

from puzzles.inputs.errors import PuzzleError, quoted
from puzzles.inputs.files import new_stamp, write_whole
from puzzles.language import LANGUAGES, tr

DEFAULT_FOLDER = "my-lessons"


def lesson_path(language: str, number: str = "00") -> str:
    """Its path inside the learner's folder.

    >>> lesson_path("ja", "2")
    'ja/02_judging.ipynb'
    """
    edition = Path(LANGUAGES[language].lessons)
    lessons = {each.name[:2]: each.as_posix() for each in _lessons() if each.parent == edition}
    if number.zfill(2) not in lessons:
        raise PuzzleError(
            "There is no lesson {number}. Choose one from 00 to {last}.",
            number=quoted(number),
            last=max(lessons),
        )
    return lessons[number.zfill(2)]


def originals_folder() -> Path:
    """The lessons are inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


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


def copy_command(name: str | None, language: str) -> None:
    folder = learners_folder(name)
    copy_and_report(folder)
    print(tr("To begin, open {path} in JupyterLab.", path=folder / lesson_path(language)))


def copy_and_report(folder: Path) -> None:
    copied, kept = copy_lessons(folder)
    print(tr("Your lessons are in {folder}", folder=folder))
    print(tr("Copied: {copied}. Already there, and left alone: {kept}.", copied=copied, kept=kept))
    if older := older_copies(folder):
        print(tr("These copies are older than the kit's lessons. They still work:"))
        print(*(f"    {lesson}" for lesson in older), sep="\n")
        print(
            tr(
                "To get a new one beside yours, rename yours (to {name}, say), "
                "and run this command again.",
                name=f"{older[0].stem}_old.ipynb",
            )
        )


def older_copies(folder: Path) -> list[Path]:
    return [each for each in _lessons() if _is_older(folder / each, originals_folder() / each)]


def copy_lessons(folder: Path) -> tuple[int, int]:
    """Copy the lessons that the folder lacks. Return how many were copied, and how many kept."""
    originals, lessons = originals_folder(), _lessons()
    try:
        _check_destination(folder)
        copied = sum(_copy_if_missing(originals / lesson, folder / lesson) for lesson in lessons)
        _copy_the_reference(folder / "reference.md")
    except OSError as error:
        raise PuzzleError(
            "The lessons could not be copied to {path} ({reason}). "
            "Choose a folder that you can write to.",
            path=folder,
            reason=error.strerror,
        ) from error
    return copied, len(lessons) - copied


def _lessons() -> list[Path]:
    originals = originals_folder()
    return [
        path.relative_to(originals)
        for path in sorted(originals.rglob("*.ipynb"))
        if path.parent.name != ".ipynb_checkpoints"
    ]


def _check_destination(folder: Path) -> None:
    if folder.resolve().is_relative_to(originals_folder()):
        problem = tr(
            "{folder} is among the kit's own lessons. Choose another folder for your copies."
        )
    elif folder.exists() and not folder.is_dir():
        problem = tr("{folder} is a file. Give the name of a folder, new or old.")
    elif folder.exists() and not os.access(folder, os.W_OK):
        problem = tr(
            "Your work could not be saved in {folder}. Choose a folder that you can write to."
        )
    else:
        return
    raise PuzzleError(problem.format(folder=folder))


def _copy_if_missing(original: Path, copy: Path) -> bool:
    is_empty = copy.is_file() and copy.stat().st_size == 0
    if copy.exists() and not is_empty:
        return False
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        write_whole(copy, _fresh_copy(original, new_stamp(copy.parent)), replace=is_empty)
    except FileExistsError:
        return False
    return True


def _copy_the_reference(copy: Path) -> None:
    """The lessons link to it. An earlier copy is renewed, but not another file of that name."""
    text = (Path(__file__).parents[1] / "README.md").read_bytes()
    if not copy.exists() or copy.read_bytes().splitlines()[:1] == text.splitlines()[:1]:
        write_whole(copy, text, replace=True)


def _fresh_copy(original: Path, stamp: str) -> bytes:
    """The lesson with its stamp and version, and no stored output to give a prediction away."""
    notebook = json.loads(original.read_bytes())
    notebook["metadata"].pop("widgets", None)
    notebook["metadata"]["puzzles"] = {"copy": stamp, "version": _version(original)}
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def _version(lesson: Path) -> str:
    """The version that a copy was stamped with, or else a fingerprint of the cells' text."""
    notebook = json.loads(lesson.read_bytes())
    sources = json.dumps(["".join(cell["source"]) for cell in notebook["cells"]])
    stamp = notebook["metadata"].get("puzzles", {}).get("version")
    return str(stamp or sha256(sources.encode()).hexdigest()[:12])


def _is_older(copy: Path, original: Path) -> bool:
    try:
        return _version(copy) != _version(original)
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return False  # not a notebook, which JupyterLab explains when it is opened
