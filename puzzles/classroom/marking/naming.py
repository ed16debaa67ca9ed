"""Whose each file is, going by its path where that says, and otherwise by its name cell.

Moodle            Name_1234_assignsubmission_file/01_digits.ipynb, or _ in place of the /
Canvas            lastfirst_1234_56789_01_digits.ipynb, or lastfirst_LATE_1234_...
Google Classroom  Name - 01_digits.ipynb. A file that a learner uploads keeps its own name
By hand           Name/01_digits.ipynb, or Name_01_digits.ipynb
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from puzzles.classroom.copies import originals_folder
from puzzles.classroom.marking.notebooks import Notebook
from puzzles.inputs.typed_text import PLAIN_FORMS

LONGEST_NAME = 80
MOST_VERSIONS = 4  # of one lesson, in a folder that is one learner's

_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_")
_CANVAS = re.compile(
    r"(?:LATE_)?(\w+?)(?:_LATE)?_([1-9]\d*|(?<=anon_)[^\W_]+)_(?:[1-9]\d\d+_|text\.|link\.)"
)
_ENDINGS = re.compile(r"(\.(ipynb|json|txt|zip|pdf|html|py))+$", re.IGNORECASE)
_NUMBERED_COPY = re.compile(r"\s*\(\d+\)")
# Words that people put in the names of files and folders, and that name nobody.
_FILLER = re.compile(
    r"(?<![^\W_])(copy of|my-lessons|(copy|final|version|v|done|finished|fixed|new|old|late"
    r"|resubmi\w+|submissions?|homework|hw|assignment|answers?|lessons?|week|part|notebooks?"
    r"|downloads?|untitled|checkpoint|ja|en)[ _-]?\d*)(?![^\W_])"
    r"|の?コピー|再?提出[用物]?|完成版?|最終版?|修正版?|(課題|宿題|レッスン)\d*|第\d+回",
    re.IGNORECASE,
)


class Owner(NamedTuple):
    name: str
    number: str = ""  # Moodle's or Canvas's, which tells two learners of one name apart
    download: str = ""  # where Moodle's number holds: it gives new ones in each assignment
    guessed: bool = False  # nothing named the learner, so this is the name of the file


def owners(files: Mapping[str, Notebook | None]) -> dict[str, Owner]:
    """By path. A file that could not be read has an owner only if its path names one."""
    shared = _shared_folders(files)
    found = {path: owner for path in files if (owner := _owner(path, files[path], shared))}
    numbers = defaultdict(set)
    for owner in found.values():
        numbers[plain(owner.name), owner.download].add(owner.number)
    namesakes = {name for (name, _), each in numbers.items() if len(each - {""}) > 1}
    for path, owner in found.items():
        if owner.number and plain(owner.name) in namesakes:
            found[path] = owner._replace(name=f"{owner.name} ({owner.number})")
    return found


def plain(name: str) -> str:
    """The same for all ways of typing one name.

    >>> plain("Ｌｅａｒｎｅｒ　０１") == plain("learner_01")
    True
    """
    return re.sub(r"[\s_,.・-]", "", unicodedata.normalize("NFKC", _tidy(name)).casefold())


def _owner(path: str, notebook: Notebook | None, shared: set[str]) -> Owner | None:
    parts = path.split("/")
    for depth, part in enumerate(parts):
        if found := _MOODLE.match(part):
            return Owner(_tidy(found[1]), found[2], "/".join(parts[:depth]))
        found = _CANVAS.match(part) if "." in part else None
        if found and _name_in(found[1]) and not _lessons().search(part[: found.end(2)]):
            return Owner(_tidy(found[1]), found[2])
    in_file = _name_in(parts[-1]) if _lessons().search(parts[-1]) else ""
    names = [
        in_file if " - " in parts[-1] else "",
        *(_name_in(name) for folder, name in _folders(path) if folder not in shared),
        in_file,
        _tidy(notebook.name) if notebook else "",
    ]
    if name := next(filter(plain, names), ""):
        return Owner(name)
    return Owner(_tidy(_ENDINGS.sub("", path), 300), guessed=True) if notebook else None


def _shared_folders(files: Mapping[str, Notebook | None]) -> set[str]:
    """Those of a class or an assignment: they hold everything, or one lesson by several people."""
    inside = defaultdict(list)
    for path, notebook in files.items():
        names = [_name_in(name) for _, name in _folders(path)]
        names.append(_name_in(path.rpartition("/")[2]))
        for depth, (folder, _) in enumerate(_folders(path), start=1):
            if notebook:
                who = notebook.name.strip() or next(filter(None, names[depth:]), "")
                inside[folder, notebook.title].append(plain(who))
    shared = {
        folder
        for (folder, _), people in inside.items()
        if len(set(people) - {""}) > 1 or len(people) > MOST_VERSIONS
    }
    first = _folders(next(iter(files), ""))
    return shared | {f for f, _ in first if all(path.startswith(f"{f}/") for path in files)}


def _folders(path: str) -> Iterator[tuple[str, str]]:
    """The path and the name of each folder or zip that the file is in, outermost first."""
    parts = path.split("/")
    return (("/".join(parts[: depth + 1]), name) for depth, name in enumerate(parts[:-1]))


def _name_in(text: str) -> str:
    """What is left of a file's or a folder's name without the lesson's, if that could be a name."""
    text = _NUMBERED_COPY.sub("", _ENDINGS.sub("", _tidy(text, 300)))
    rest = _tidy(_lessons().sub(" ", text).strip(" _-"))
    telling = _FILLER.sub("", rest)
    if not re.search(r"[^\W\d_]|^\d{4,}$", telling):  # a letter, or a student number
        return ""
    return rest if not _lessons().search(text) else _without_filler(rest)


def _without_filler(text: str) -> str:
    pieces = re.split(r" - |\s*_\s*", re.sub(r"(?i)^copy of |\s*のコピー", "", text))
    return " ".join(piece for piece in pieces if _FILLER.sub("", piece).strip(" -")).strip()


def _tidy(name: str, longest: int = LONGEST_NAME) -> str:
    """On one line, and with its accents joined to their letters, which a Mac keeps apart."""
    words = unicodedata.normalize("NFC", name[:1000]).translate(PLAIN_FORMS).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:longest]


@cache
def _lessons() -> re.Pattern[str]:
    stems = (path.stem.replace("_", "[_ -]") for path in originals_folder().glob("*.ipynb"))
    return re.compile(f"({'|'.join(stems)})(-\\d\\b)?", re.IGNORECASE)
