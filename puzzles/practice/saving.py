"""Saving a learner's game as a file that plays in a terminal."""

import inspect
import re
import sys
from hashlib import sha256
from itertools import count
from pathlib import Path

from puzzles.errors import PuzzleError, quoted, require_function
from puzzles.files import write_whole
from puzzles.guard.calls import Function, unready
from puzzles.language import tr
from puzzles.practice.define.catalogue import all_exercises
from puzzles.practice.evaluate.gathering import Program
from puzzles.practice.record import keeping
from puzzles.practice.show.cards import Card, heading, prose, sentence, verbatim

START = """\
if __name__ == "__main__":
    try:
        {main}()
    except (KeyboardInterrupt, EOFError):  # Ctrl+C
        print()
"""


def save_program(main: Function, file: str) -> Card:
    """Write a file in this folder that calls `main()`, with all of the learner's code that it uses.

    Nothing is written if it could not run. A file that has been edited is left as it is.
    """
    _check_arguments(main, file)
    program = Program(main)
    if program.obstacles:
        top = heading(tr("Not saved yet"), file, "", mark="☐")
        again = prose(tr("When that is done, run this cell again."))
        return Card([top, *map(prose, dict.fromkeys(program.obstacles)), again], "unattempted")
    try:
        path = _write(Path(file), f"{program.code}\n\n\n{START.format(main=main.__name__)}")
    except OSError as error:
        top = heading(tr("Not saved yet"), file, "", mark="✎")
        why = tr("The file could not be written: {reason}", reason=error.strerror or error)
        return Card([top, sentence(why)], "failed")

    notes = []
    if path.name != file:
        notes.append(tr("`{file}` holds other work, so it was left as it is.", file=file))
    record = keeping.current()
    for name in all_exercises():
        if name in program.names and record.standing(name).status == "failed":
            notes.append(tr("`{name}` has not passed its check, so expect bugs.", name=name))
    python = "py" if sys.platform == "win32" else "python3"
    how = prose(tr("To play, open a terminal in the file's folder, and type:"))
    top = heading(tr("Saved"), path.name, "", mark="✓")
    return Card([top, *map(prose, notes), how, verbatim(f"{python} {path.name}")], "passed")


def _check_arguments(main: Function, file: str) -> None:
    require_function(main, "main")
    if not inspect.isfunction(main) or getattr(unready(main, 0), "kind", "") == "signature":
        raise PuzzleError(tr("Give a function of your own that has no parameters, like play."))
    # A file called random.py would be imported in place of the real module.
    taken = {"puzzles", *sys.stdlib_module_names}
    if not (isinstance(file, str) and re.fullmatch(r"\w[\w-]*\.py", file)) or file[:-3] in taken:
        message = tr('{value} will not do as the name of the file. Use a name like "my_game.py".')
        raise PuzzleError(message.format(value=quoted(file)))


def _write(wanted: Path, code: str) -> Path:
    """Use the first of game.py, game_2.py, ... that is free, or is just as it was saved."""
    path, numbers = wanted, count(2)
    while path.exists() and not _is_unedited(path):
        path = wanted.with_stem(f"{wanted.stem}_{next(numbers)}")
    write_whole(path, _stamped(code.encode()), replace=path.exists())
    return path


def _stamped(code: bytes) -> bytes:
    return f"# Saved from a notebook: {sha256(code).hexdigest()[:12]}\n".encode() + code


def _is_unedited(path: Path) -> bool:
    content = path.read_bytes()
    return content == _stamped(content.partition(b"\n")[2])
