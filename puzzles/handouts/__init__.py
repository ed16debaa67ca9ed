"""Printable problem sheets for lessons 01 to 03, each with a separate answer key."""

from functools import partial
from os import PathLike
from pathlib import Path

from reportlab.lib.pagesizes import A4, LETTER

from puzzles.chance import Dice, new_seed
from puzzles.handouts.pages import as_pdf
from puzzles.handouts.sheets import digits_handout, judging_handout, parity_handout
from puzzles.inputs.errors import PuzzleError, known_language, quoted, whole_number
from puzzles.inputs.files import write_whole
from puzzles.language import get_language, speak, tr

__all__ = ["write_handout"]

HANDOUTS = {"01": digits_handout, "02": judging_handout, "03": parity_handout}
PAPERS = {"a4": A4, "letter": LETTER}
MAX_SEED = 10**12  # it has to fit on the page and in a file name


def handout_command(lesson: str, seed: int | None, language: str, paper: str) -> None:
    """Write a handout into the current folder, and say how to get the same one again."""
    seed = new_seed() if seed is None else seed
    sheet, key = write_handout(lesson, Path(), seed=seed, language=language, paper=paper)
    print(tr("For the class: {path}", path=sheet))
    print(tr("Answer key: {path}", path=key))
    print(tr("To get the same problems again, use --seed {seed}.", seed=seed))


def write_handout(
    lesson: str | int, folder: Path | str, *, seed: int, language: str = "en", paper: str = "a4"
) -> tuple[Path, Path]:
    """Write a lesson's sheet and its answer key, and return their paths in that order.

    >>> [path.name for path in write_handout("01", ".", seed=7)]
    ['handout-01-seed-7-en-a4.pdf', 'answers-01-seed-7-en-a4.pdf']
    """
    number = str(lesson).zfill(2)
    if number not in HANDOUTS:
        raise PuzzleError(
            "There is no handout {lesson}. Choose 01, 02 or 03.", lesson=quoted(lesson)
        )
    if paper not in list(PAPERS):
        raise PuzzleError(
            'There is no paper size {paper}. Choose "a4" or "letter".', paper=quoted(paper)
        )
    if not isinstance(folder, str | PathLike):
        raise PuzzleError('folder is {value}. Give its name, like ".".', value=quoted(folder))
    lesson, folder = number, Path(folder)
    seed = whole_number(seed, "seed", most=MAX_SEED)
    name = f"{lesson}-seed-{seed}-{language}-{paper}.pdf"
    sheet, key = folder / f"handout-{name}", folder / f"answers-{name}"
    language_before = get_language()
    speak(known_language(language))
    try:
        handout = HANDOUTS[lesson](Dice(seed))
        pdf = partial(as_pdf, handout, lesson=lesson, seed=seed, page_size=PAPERS[paper])
        contents = {sheet: pdf(answers=False), key: pdf(answers=True)}
    finally:
        speak(language_before)
    try:
        _write_without_replacing(contents)
    except OSError as error:
        raise PuzzleError(
            "The handout could not be saved in {folder} ({reason}). "
            "Run the command in a folder that you can write to.",
            folder=folder.absolute(),
            reason=error.strerror,
        ) from error
    return sheet, key


def _write_without_replacing(contents: dict[Path, bytes]) -> None:
    for path, content in contents.items():
        # The first part of this very file is what an interrupted copy leaves. Nothing is lost.
        if path.exists() and (path.is_dir() or not content.startswith(path.read_bytes())):
            raise PuzzleError(
                "{name} is already here and is different, so nothing was written. "
                "Rename it, or choose another seed.",
                name=path.name,
            )
    for path, content in contents.items():
        if not path.exists() or path.read_bytes() != content:
            write_whole(path, content, replace=path.exists())
