"""The arguments of the `puzzles` command: lab, copy, handout, mark and site."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from importlib.metadata import version
from io import TextIOWrapper
from pathlib import Path
from typing import Any

from puzzles.inputs.errors import PuzzleError
from puzzles.language import LANGUAGES, speak, tr

INTERRUPTED = 130  # the usual exit status after Ctrl+C


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status."""
    language = _language_option().parse_known_args(arguments)[0].lang  # wherever it was typed
    speak(LANGUAGES[language])
    _never_fail_on_a_character()
    parser = _parser()
    chosen, other_words = parser.parse_known_args(arguments)
    if other_words and chosen.command != "lab":  # that passes them on to JupyterLab
        parser.error(tr("This command does not accept: {words}", words=" ".join(other_words)))
    try:
        if chosen.version:
            print("puzzles", version("puzzle-lessons"))
        elif chosen.command:
            _run(chosen, other_words, language)
        else:
            parser.print_help()
    except PuzzleError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _run(chosen: Namespace, other_words: list[str], language: str) -> None:
    """Each command is imported only when it is wanted, since its libraries are slow to load."""
    if chosen.command == "handout":
        from puzzles.handouts import handout_command

        return handout_command(chosen.lesson, chosen.seed, language, chosen.paper)
    if chosen.command == "mark":
        from puzzles.classroom.marking.command import mark_command

        source, exercises = chosen.source, chosen.exercises
        return mark_command(source, language, rerun=chosen.recheck, exercises=exercises)

    from puzzles.classroom.copies import copy_command, teachers_folder

    lessons = None if chosen.lessons is None else teachers_folder(chosen.lessons)
    if chosen.command == "lab":
        from puzzles.classroom.lab import lab_command

        return lab_command(other_words, language, chosen.lesson, lessons, present=chosen.present)
    if chosen.command == "site":
        from puzzles.classroom.site.building import site_command

        return site_command(chosen.folder, language, chosen.pyodide, lessons)
    return copy_command(chosen.folder, language, lessons)


def _language_option() -> ArgumentParser:
    parser = ArgumentParser(prog="puzzles", add_help=False, allow_abbrev=False)
    parser.add_argument(
        "--lang", choices=LANGUAGES, default="en", help=tr("the language (default: en)")
    )
    return parser


def _parser() -> ArgumentParser:
    usual: dict[str, Any] = {"parents": [_language_option()], "allow_abbrev": False}
    about = tr("Jupyter lessons on a guessing game and the 15-puzzle.")
    parser = ArgumentParser(prog="puzzles", description=about, **usual)
    parser.add_argument("--version", action="store_true", help=tr("show the version of the kit"))
    commands = parser.add_subparsers(dest="command")

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=summary, **usual)

    folder_help = tr("FOLDER holds your copies (default: my-lessons). Your work is never replaced.")
    lab = command("lab", tr("Copy the lessons into your folder, and open them in JupyterLab."))
    # argparse would take the 9000 in `--port 9000` for FOLDER, so split_folder() finds it instead.
    lab.usage = tr(
        "puzzles lab [FOLDER | --present] [--lesson 02] [--lessons FOLDER] [--lang ja] "
        "[JupyterLab options, such as --port 9000]"
    )
    lab.epilog = folder_help
    lab.add_argument(
        "--present", action="store_true", help=tr("show a throwaway copy on a projector")
    )
    lab.add_argument("--lesson", help=tr("the lesson to open (default: 00)"))

    copy = command("copy", tr("Only copy the lessons, for a JupyterLab that is already running."))
    copy.add_argument("folder", nargs="?", metavar="FOLDER", help=folder_help)

    handout = command("handout", tr("Write a problem sheet and its answer key here, as two PDFs."))
    handout.add_argument("lesson", metavar="LESSON", help=tr("01, 02 or 03"))
    handout.add_argument("--seed", type=int, help=tr("the same seed gives the same problems"))
    handout.add_argument(
        "--paper", type=str.lower, default="a4", help=tr("a4 (the default) or letter")
    )

    about = tr("Build the lessons as a website that needs no Python and no server of its own.")
    site = command("site", about)
    site_help = tr("a new or empty folder, or one that this command made")
    site.add_argument("folder", metavar="FOLDER", help=site_help)
    pyodide_help = tr("bundle a downloaded Pyodide, so that the site needs no other host")
    site.add_argument("--pyodide", metavar="FOLDER", help=pyodide_help)

    for each in (lab, copy, site):
        lessons_help = tr("a teacher's own lessons, in place of the kit's")
        each.add_argument("--lessons", metavar="FOLDER", help=lessons_help)

    mark = command("mark", tr("Mark handed-in notebooks. Write marks.csv and class.html here."))
    source_help = tr("as downloaded from Google Classroom, Moodle, Canvas, Teams or Blackboard")
    mark.add_argument("source", type=Path, metavar="FOLDER_OR_ZIP", help=source_help)
    recheck_help = tr("also run the learners' programs, with no sandbox")
    mark.add_argument("--recheck", action="store_true", help=recheck_help)
    exercises_help = tr("a file that defines your own exercises")
    mark.add_argument("--exercises", type=Path, metavar="FILE.py", help=exercises_help)
    return parser


def _never_fail_on_a_character() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
