"""What a file's path says about whose it is.

Moodle       Name_1234_assignsubmission_file/01_digits.ipynb, or _ in place of the /
Blackboard   Assignment_user_attempt_2026-03-03-11-00-00_01_digits.ipynb
Teams        Submitted files/Name/Assignment/Version 1/01_digits.ipynb
Canvas       lastfirst_1234_56789_01_digits.ipynb, or lastfirst_LATE_1234_...

The first three are unmistakable. Canvas's pattern, and a folder, can also occur by chance.
"""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from puzzles.inputs.files import originals_folder
from puzzles.inputs.typed_text import PLAIN_FORMS

LONGEST_NAME, LONGEST_PATH = 80, 300

_MOODLE = re.compile(r"(?P<download>.*?/)??(?P<name>[^/]+?)_(?P<number>\d+)_assignsubmission_")
_BLACKBOARD = re.compile(r"(?:^|/)([^/]+?)_attempt_\d{4}(?:-\d\d){5}(?:_|(?P<receipt>\.txt$))")
_TEAMS = re.compile(r"(?P<team>.*?/)??(?:Submitted|Working) files/(?P<name>[^/]+)/")
_CANVAS = re.compile(
    r"(?:LATE_)?(?P<name>[\w-]*?[^\W\d_][\w-]*?)(?:_LATE)?_(?P<user>[1-9]\d*|(?<=anon_)[^\W_]+)"
    r"_(?:(?P<upload>[1-9]\d\d+)_|text\.|link\.)"
)
_ENDINGS = re.compile(r"(\s*\(\d+\)|\.(ipynb|json|txt|zip|pdf|html|py))+$", re.IGNORECASE)
_JAPANESE = "[\u3005\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]"


class Label(NamedTuple):
    """Files with equal labels are one learner's."""

    source: str  # a platform, or "folder"
    key: str  # what tells it from other labels with the same name
    name: str  # "" if the path does not show where the name begins
    account: str  # two labels from one platform that differ in this are two people's
    id: str = ""  # for a gradebook


def unmistakable_label(path: str) -> Label | None:
    if found := _MOODLE.match(path):
        name, number = tidy(found["name"]), found["number"]  # a new number for each assignment
        return Label("Moodle", f"{found['download'] or ''}{number}", name, plain(name), number)
    if found := _BLACKBOARD.search(path):
        # A title and a user name can both hold _, so only a single _ shows where the title ends.
        _, *words = found[1].split("_")
        if len(words) == 1:
            return Label("Blackboard", words[0], tidy(words[0]), words[0], words[0])
        return Label("Blackboard", found[1], "", found[1].rpartition("_")[2])
    if found := _TEAMS.match(path):
        name = tidy(found["name"])
        return Label("Teams", f"{found['team'] or ''}{name}", name, plain(name))
    return None


def is_blackboards_receipt(path: str) -> bool:
    found = _BLACKBOARD.search(path)
    return bool(found and found["receipt"])


class CanvasFile(NamedTuple):
    label: Label
    upload: str | None  # Canvas gives each file that is uploaded a number of its own
    name: str


def canvas_file(path: str) -> CanvasFile | None:
    for part in path.split("/"):
        found = "." in part and _CANVAS.match(_lessons().split(part)[0][:200])
        if found:
            user = found["user"]
            label = Label("Canvas", user, tidy(found["name"]), user, user)
            return CanvasFile(label, found["upload"], _ENDINGS.sub("", part[found.end() :]))
    return None


def folder_label(path: str, depth: int) -> Label | None:
    folders = path.split("/")[:-1]
    if len(folders) < depth:
        return None
    name = tidy(_ENDINGS.sub("", folders[depth - 1]))
    return Label("folder", "/".join(folders[:depth]), name, plain(name))


def names_a_lesson(path: str) -> bool:
    return bool(_lessons().search(path))


def left_of(path: str) -> str:
    """The file's name without the lesson's. If nothing is left, its folder, or else "".

    >>> left_of("Digits/01_digits (1) - Ash.ipynb"), left_of("Ash/01_digits.ipynb")
    ('Ash', 'Ash')
    """
    folder, _, file = tidy(path, LONGEST_PATH).rpartition("/")
    left = _lessons().sub(" ", _ENDINGS.sub("", file)).strip(" _-")
    left = _ENDINGS.sub("", left).replace("_", " ")
    left = tidy(re.sub(r"^\(\d+\)", "", left).strip(" -"))
    could_be_a_name = re.search(r"[^\W\d]|\d\W?\d", left)  # a letter, or a number of some length
    return left if could_be_a_name else _ENDINGS.sub("", folder)


def tidy(name: str, longest: int = LONGEST_NAME) -> str:
    """On one line, and with its accents joined to their letters, which a Mac keeps apart."""
    words = unicodedata.normalize("NFC", name[:1000]).translate(PLAIN_FORMS).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:longest]


def words_of(name: str) -> list[str]:
    return unicodedata.normalize("NFKC", tidy(name)).casefold().split()


@cache
def plain(name: str) -> str:
    """The same for all ways of typing one name.

    >>> plain("Ｌｅａｒｎｅｒ　０１") == plain("learner 01"), plain("1-12") == plain("11-2")
    (True, False)
    """
    return re.sub(f"(?<={_JAPANESE}) | (?={_JAPANESE})", "", " ".join(words_of(name)))


@cache
def _lessons() -> re.Pattern[str]:
    stems = (path.stem.replace("_", "[_ -]") for path in originals_folder().glob("*.ipynb"))
    return re.compile(f"(ja_)*({'|'.join(stems)})(-\\d\\b)?", re.IGNORECASE)
