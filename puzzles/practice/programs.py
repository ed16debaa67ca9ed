"""Saving a learner's game as a file that plays in a terminal."""

import ast
import builtins
import inspect
import re
import sys
from base64 import b64encode
from collections.abc import Iterator
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Any

from puzzles.checker.definitions import FunctionExercise
from puzzles.checker.signs import word
from puzzles.checker.trials import try_out
from puzzles.exercises.catalogue import all_exercises
from puzzles.guard import source
from puzzles.guard.calls import guarding
from puzzles.guard.gathering import Gathered, module_of
from puzzles.guard.source import Function, source_of
from puzzles.guard.starters import has_dots, is_unfilled
from puzzles.inputs.errors import PuzzleError, can_take, quoted, require_function
from puzzles.inputs.files import free_name, write_whole
from puzzles.judging import Score
from puzzles.language import tr
from puzzles.notebook import keeping
from puzzles.practice.show.cards import Card
from puzzles.theme.colours import BLUE
from puzzles.widgets.card_parts import Part, heading, prose, sentence, verbatim
from puzzles.widgets.parts.markup import tag

SAVED, WITH_BUGS = "# Saved from a notebook", "# Saved from a notebook, with bugs"
START = """\
if __name__ == "__main__":
    try:
        {main}()
    except (KeyboardInterrupt, EOFError):  # Ctrl+C
        print()
"""


def save_program(main: Function, file: str) -> Card:
    """Write a file in this folder that calls `main()`, with all of the learner's code that it uses.

    >>> def play():
    ...     print("Hello,", input("Your name? "))
    >>> card = save_program(play, "hello.py")

    Nothing is written if it could not run. A file that has been edited is left as it is, and so is
    one that works, if this one has bugs.
    """
    _check_arguments(main, file)
    program = Gathered(main, is_given=lambda value: value is Score or _is_the_kits(value))
    code = "\n\n\n".join([*_score_for(program), *program.pieces, START.format(main=main.__name__)])
    if obstacles := dict.fromkeys(_obstacles(program)):
        top = heading(tr("Not saved yet"), file, "", mark="☐")
        again = prose(tr("When that is done, run this cell again."))
        return Card([top, *map(prose, obstacles), again], "unattempted")
    failing = [name for name, function in program.functions.items() if _fails(name, function)]
    bugs = [tr("`{name}` does not pass its check now, so expect bugs.", name=n) for n in failing]
    bugs = bugs or _faults_at_the_start(main, code)
    stamp = WITH_BUGS if bugs else SAVED
    try:
        path = free_name(Path(file), "_", lambda old: _may_replace(old, {stamp, WITH_BUGS}))
        write_whole(path, _stamped(stamp, code.encode()), replace=path.exists())
    except OSError as error:
        top = heading(tr("Not saved yet"), file, "", mark="✎")
        why = tr("The file could not be written: {reason}", reason=error.strerror or error)
        return Card([top, sentence(why)], "failed")

    notes = []
    if path.name != file:
        notes.append(tr("`{file}` holds other work, so it was left as it is.", file=file))
    notes += bugs
    for module in sorted(_imported_by(code) - sys.stdlib_module_names):
        text = tr(
            "Plain Python cannot run it: it needs `{module}`, which does not come with Python."
        )
        notes.append(text.format(module=module))
    python = "py" if sys.platform == "win32" else "python3"
    how = prose(tr("To play, open a terminal in the file's folder, and type:"))
    verdict, mark = (tr("Saved, with bugs"), "✎") if bugs else (tr("Saved"), "✓")
    offer = [_download(path)] if sys.platform == "emscripten" else []
    parts = [heading(verdict, path.name, "", mark=mark), *map(prose, notes), *offer, how]
    return Card([*parts, verbatim(f"{python} {path.name}")], "failed" if bugs else "passed")


def _faults_at_the_start(main: Function, code: str) -> list[str]:
    """Run a game as far as its first question to the player, which the guard does not answer."""
    if not any(map(word("input"), ast.walk(source.parsed(code)))):
        return []

    def start() -> None:
        variables: dict[str, Any] = {"__name__": "program"}  # the notebook's stay as they are
        exec(compile(code, "<program>", "exec"), variables)
        variables[main.__name__]()

    with guarding(start) as guard:
        problem = guard.call(()).problem
    if problem is None:
        text = tr(
            "`{name}` ends before it asks the player for anything. Look at its `while` line: "
            "the test must be true at the start."
        )
        return [text.format(name=main.__name__)]
    return [] if problem.kind == "input" else [problem._replace(name=main.__name__).sentence()]


def _download(path: Path) -> Part:
    """On the site, a file is inside the browser, where no terminal can reach it."""
    text = tr("Download {file}", file=path.name)
    address = f"data:application/octet-stream;base64,{b64encode(path.read_bytes()).decode()}"
    style = f"display:inline-block;padding:.6em 1em;border:1px solid;border-radius:6px;color:{BLUE}"
    return Part(text, tag("a", "", text, href=address, download=path.name, style=style))


def _obstacles(program: Gathered) -> Iterator[str]:
    """Why the program would not run without the kit, in words."""
    kits = tr("`{name}` uses `{used}`, which is part of the kit. Use a function of your own.")
    for name, function in program.functions.items():
        exercise = all_exercises().get(name)
        untouched = isinstance(exercise, FunctionExercise) and exercise.is_starter(function)
        if untouched or has_dots(function) or is_unfilled(function):
            yield tr("`{name}` is not finished yet.", name=name)
        if "puzzles" in _imported_by(source_of(function)):
            yield kits.format(name=name, used="puzzles")
    for used, name in program.users.items():
        if used in program.values:
            if _is_the_kits(program.values[used]):
                yield kits.format(name=name, used=used)
        elif used == "display":  # only a notebook has it built in
            program.unwritten.append(used)
        elif not (used in program.set_by_functions or hasattr(builtins, used)):
            message = tr("`{name}` uses `{used}`, which is not defined. Run its cell first.")
            yield message.format(name=name, used=used)
    for name in program.unwritten:
        yield tr(
            "`{name}` cannot go in the file. The file can hold functions made with `def`, "
            "imports, and plain values such as numbers, strings and lists.",
            name=name,
        )


def _imported_by(code: str) -> set[str]:
    nodes = list(ast.walk(source.parsed(code)))
    modules = [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    modules += [each.name for node in nodes if isinstance(node, ast.Import) for each in node.names]
    return {module.partition(".")[0] for module in modules}


def _is_the_kits(value: object) -> bool:
    is_score = value is Score or isinstance(value, Score)
    return module_of(value).partition(".")[0] == "puzzles" and not is_score


def _score_for(program: Gathered) -> list[str]:
    """Lesson 7 imports Score for the learner, so the file gets a copy of it."""
    names = [name for name, value in program.values.items() if value is Score]
    aliases = [f"{name} = Score" for name in names if name != "Score"]
    return ["from typing import NamedTuple", source_of(Score), *aliases] if names else []


def _check_arguments(main: Function, file: str) -> None:
    require_function(main, "main")
    if not inspect.isfunction(main) or not can_take(main, 0):
        raise PuzzleError("Give a function of your own that has no parameters, like play.")
    # A file called random.py would be imported in place of the real module.
    taken = {"puzzles", *sys.stdlib_module_names}
    if not (isinstance(file, str) and re.fullmatch(r"\w[\w-]*\.py", file)) or file[:-3] in taken:
        message = tr(
            '{value} cannot be used as the name of the file. Use a name like "my_game.py".'
        )
        raise PuzzleError(message, value=quoted(file))


def _fails(name: str, function: Function) -> bool:
    exercise = all_exercises().get(name)
    if not isinstance(exercise, FunctionExercise):
        return False
    if keeping.current().standing(name).still_holds_for(function):
        exercise = replace(exercise, sweep=None)  # a quick look, in case a variable has changed
    trial = try_out(exercise, function)
    return trial.case is not None or trial.call.problem is not None


def _stamped(stamp: str, code: bytes) -> bytes:
    return f"{stamp}: {sha256(code).hexdigest()[:12]}\n".encode() + code


def _may_replace(content: bytes, stamps: set[str]) -> bool:
    """Is it just as it was saved, under one of these stamps?"""
    return any(content == _stamped(stamp, content.partition(b"\n")[2]) for stamp in stamps)
