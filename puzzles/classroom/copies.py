"""Finding the kit's lessons, and copying them into a learner's own folder."""

import json
import os
from pathlib import Path

from puzzles.errors import PuzzleError
from puzzles.language import LANGUAGES, tr

DEFAULT_FOLDER = "my-lessons"


def first_lesson(language: str) -> str:
    """Its path inside the learner's folder."""
    return Path(LANGUAGES[language].lessons, "00_start_here.ipynb").as_posix()


def originals_folder() -> Path:
    """The lessons are inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"


def learners_folder(name: str | None) -> Path:
    """The folder that was asked for, or else the usual one."""
    if name is not None:
        return Path(os.path.expanduser(name)).absolute()
    # A learner who starts from inside their folder wants their work, not a second set of copies.
    return Path.cwd() if Path.cwd().name == DEFAULT_FOLDER else Path.cwd() / DEFAULT_FOLDER


def copy_lessons(folder: Path) -> tuple[int, int]:
    """Copy the lessons that the folder lacks. Return how many were copied, and how many kept."""
    originals = originals_folder()
    lessons = [
        path.relative_to(originals)
        for path in sorted(originals.rglob("*.ipynb"))
        if path.parent.name != ".ipynb_checkpoints"
    ]
    try:
        _check_destination(folder)
        copied = sum(_copy_if_missing(originals / lesson, folder / lesson) for lesson in lessons)
    except OSError as error:
        raise PuzzleError(
            tr(
                "The lessons could not be copied to {path} ({reason}). "
                "Choose a folder that you can write to.",
                path=error.filename or folder,
                reason=error.strerror,
            )
        ) from error
    return copied, len(lessons) - copied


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
    text = _without_outputs(original.read_text(encoding="utf-8"))
    copy.parent.mkdir(parents=True, exist_ok=True)
    try:
        file = copy.open("x", encoding="utf-8", newline="\n")  # "x" never replaces a file
    except FileExistsError:
        return False
    try:
        with file:
            file.write(text)
    except BaseException:
        copy.unlink()  # or half a lesson would pass for the learner's work next time
        raise
    return True


def _without_outputs(text: str) -> str:
    """A stored output would give away the prediction above it."""
    notebook = json.loads(text)
    notebook["metadata"].pop("widgets", None)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"
