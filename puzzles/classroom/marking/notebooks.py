"""What a handed-in notebook holds, and whose it is. Any part of one may be missing or odd.

The first of these that applies names the learner:

1. A platform's exact pattern:
   Moodle       Name_1234_assignsubmission_file/01_digits.ipynb, or _ in place of the /
   Canvas       lastfirst_1234_56789_01_digits.ipynb, or lastfirst_LATE_1234_...
   Blackboard   Assignment_user_attempt_2026-03-03-11-00-00_01_digits.ipynb
2. A folder for each learner, as Teams makes
3. The name cell
4. The owner of another file with the same record
5. What is left of the file's name
"""

import json
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import combinations, count, product
from os.path import commonprefix
from typing import Any, Literal, NamedTuple

from puzzles.classroom.copies import is_as_copied
from puzzles.classroom.marking import first_release
from puzzles.classroom.marking.downloads import File
from puzzles.inputs.errors import PuzzleError
from puzzles.inputs.files import originals_folder
from puzzles.inputs.typed_text import PLAIN_FORMS
from puzzles.language import tr
from puzzles.practice.define.outline import Outline, is_pasted, outline_of
from puzzles.practice.record.cells import cells_in, text_under, under
from puzzles.practice.record.events import EventId, Record

_USES_THE_KIT = re.compile(r"^\s*(from|import) puzzles\b", re.MULTILINE)

Rerun = Callable[[str, list[str]], tuple[Record, bool]]  # from a path and code: see rechecking.py


@dataclass(eq=False)
class HandedIn:
    """All that is kept of a notebook."""

    path: str
    outline: Outline
    name: str  # what the name cell says
    record: Record  # of the exercises that it is marked on
    history: dict[EventId, bool]  # every saved event, oldest first, and whether it is a pass
    code: int  # a hash of its code cells, or 0 for a copy that nobody has touched
    has_outputs: bool
    caution: str  # why the record may not be the whole story
    rerun: Record = field(default_factory=Record)  # what --recheck found

    @property
    def lesson(self) -> int | str:
        """Its number, or else its title."""
        return self.outline.title if self.outline.lesson is None else self.outline.lesson

    def continues(self, other: "HandedIn") -> bool:
        """Are the two one record, perhaps saved at different times?"""
        return any(
            next(reversed(one.history), None) in two.history
            for one, two in [(self, other), (other, self)]
        )

    def rivals(self, other: "HandedIn") -> bool:
        """Are they two different pieces of work on one lesson?"""
        if self.lesson != other.lesson or bool(self.history) != bool(other.history):
            return False
        return not self.continues(other) if self.history else 0 != self.code != other.code != 0


def read_notebook(file: File, rerun: Rerun | None = None) -> HandedIn:
    """Raises PuzzleError, with the cause, for a file that cannot be marked."""
    cells = cells_in(data := _parsed(file))
    code = [cell.text for cell in cells if cell.kind == "code"]
    record = Record()
    damaged = record.add_notebook(data)
    outputs = [(cell.text, output) for cell in cells for output in cell.outputs]
    shown = [
        (source, text_under(output.get("data"), "text/plain"))
        for source, output in outputs
        if isinstance(output, dict)
        if damaged or not any(under(output, "metadata puzzles record"))
    ]
    from_cards = record.add(first_release.events_in(shown, file.path))
    if not record.covers and not any(map(_USES_THE_KIT.search, code)):
        raise PuzzleError("It is a notebook, but not one of these lessons.")

    outline = outline_of(first_release.with_boxes(cells), record)
    history: dict[EventId, bool] = {event[:3]: event.is_pass for event in record}
    has_outputs = bool(record.covers) or any("check" in source for source, _ in outputs)
    again, whole = rerun(file.path, code) if rerun else (Record(), True)
    caution = ""
    if not whole:
        caution = tr("Some of its code was stopped: it crashed, or ran out of time or memory.")
    elif damaged:
        caution = tr("Part of its record is damaged, or from a newer kit. The rest was read.")
    elif from_cards:
        caution = tr("Its saved cards were read in place of a record, so earlier tries are lost.")
    elif not history and not rerun:
        caution = tr("It has no saved results. If its outputs were cleared, try --recheck.")
    elif not history and again.ids:
        caution = tr(
            "It has no saved results, so its marks come from running it. Any help is unknown."
        )
    if rerun and not history:
        record, has_outputs = Record(again, record.covers), True
    name = next((cell.text for cell in cells if "name" in cell.tags), "")
    held = {each.name for each in outline.exercises}
    own = [n for n in record.covers | again.covers if n in held or not is_pasted(n, outline.lesson)]
    record, again, digest = record.about(*own), again.about(*own), hash(tuple(code))
    digest = 0 if not history and is_as_copied(data) else digest
    return HandedIn(file.path, outline, name, record, history, digest, has_outputs, caution, again)


def _parsed(file: File) -> Any:
    if file.fault:
        raise PuzzleError(file.fault)
    try:
        data = json.loads(file.content)
    except (ValueError, RecursionError):
        if ".ipynb" in file.path.lower() and file.content.lstrip()[:1] != b"<":  # not a web page
            raise PuzzleError("It is cut short or damaged. Ask for it again.") from None
        data = None
    if not (isinstance(data, dict) and isinstance(data.get("cells"), list)):
        raise PuzzleError("It is not a notebook. Ask for the .ipynb file.")
    return data


LONGEST_NAME = 80
BLACKBOARD = re.compile(r"(.+?)_attempt_\d{4}(?:-\d\d){5}(?:_|(?P<receipt>\.txt$))")
_MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_")
_CANVAS = re.compile(
    r"(?:LATE_)?([\w-]*?[^\W\d_][\w-]*?)(?:_LATE)?_([1-9]\d*|(?<=anon_)[^\W_]+)"
    r"_(?:[1-9]\d\d+_|text\.|link\.)"
)
_ENDINGS = re.compile(r"(\s*\(\d+\)|\.(ipynb|json|txt|zip|pdf|html|py))+$", re.IGNORECASE)
_JAPANESE = "[\u3005\u3040-\u30ff\u3400-\u9fff\U00020000-\U0003ffff]"

Files = Mapping[str, HandedIn | None]  # by path, with None for one that could not be read
Evidence = Literal["moodle", "account", "folder", "name cell", "record", "file name", "nothing"]


class Owner(NamedTuple):
    name: str
    evidence: Evidence
    key: str  # the platform's id, or else the folder or file: all with one key are one learner's

    @property
    def id(self) -> str:
        return self.key if self.evidence in ("moodle", "account") else ""


def owners(files: Files) -> dict[str, Owner]:
    """By path. A file that could not be read has an owner only if its path names one."""
    found = dict(_on_a_platform(files))
    found |= _in_a_folder_each({path: files[path] for path in files if path not in found})
    for path, notebook in files.items():
        if path not in found and notebook and plain(notebook.name):
            found[path] = Owner(_tidy(notebook.name), "name cell", path)
    named = [(notebook, found[path]) for path in found if (notebook := files[path])]
    for path in sorted(files.keys() - found.keys()):
        notebook, left = files[path], _left_of(path)
        same = {plain(o.name): o for each, o in named if notebook and notebook.continues(each)}
        if len(same) == 1:
            found[path] = same.popitem()[1]._replace(evidence="record")
        elif left and (notebook or _lessons().search(path)):
            found[path] = Owner(left, "file name", path)
        elif notebook:
            found[path] = Owner(_tidy(path.removesuffix(".ipynb"), 300), "nothing", path)
    return found


def people(files: Files, found: dict[str, Owner]) -> Iterator[tuple[str, list[str], bool]]:
    """Each row's name and paths, and whether it is in doubt. Namesakes are kept apart."""
    by_name: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
    for path, owner in found.items():
        by_name[path if owner.evidence == "nothing" else plain(owner.name)][owner.key].append(path)

    def are_two(one: list[str], other: list[str]) -> bool:
        kinds = {found[one[0]].evidence, found[other[0]].evidence}
        pairs = [(a, b) for a, b in product(map(files.get, one), map(files.get, other)) if a and b]
        if kinds == {"moodle"} and _download(one[0]) == _download(other[0]):
            # Its number changes with the assignment, but then so does the work.
            works = [[getattr(files[p], "history", None) for p in each] for each in (one, other)]
            names = [[path.rpartition("/")[2] for path in each] for each in (one, other)]
            if works[0] == works[1] if pairs else names[0] == names[1]:
                return True
        return kinds == {"account"} or any(a.rivals(b) for a, b in pairs)

    for keys in by_name.values():
        groups = list(keys.values())
        if not any(are_two(*pair) for pair in combinations(groups, 2)):
            yield found[groups[0][0]].name, [path for group in groups for path in group], False
            continue
        for key, paths in keys.items():
            owner = found[paths[0]]
            label = _tidy(key.removesuffix(".ipynb"), 300)
            yield f"{owner.name} ({label})", paths, owner.evidence != "account"


def plain(name: str) -> str:
    """The same for all ways of typing one name.

    >>> plain("Ｌｅａｒｎｅｒ　０１") == plain("learner 01"), plain("1-12") == plain("11-2")
    (True, False)
    """
    name = unicodedata.normalize("NFKC", _tidy(name)).casefold()
    return re.sub(f"(?<={_JAPANESE}) | (?={_JAPANESE})", "", name)


def _on_a_platform(files: Files) -> Iterator[tuple[str, Owner]]:
    attempts = {}
    for path in files:
        for part in path.split("/"):
            if found := _MOODLE.match(part):
                yield path, Owner(_tidy(found[1]), "moodle", found[2])
            elif found := BLACKBOARD.match(part):
                attempts[path] = found[1]
            elif "." in part and (found := _CANVAS.match(_lessons().split(part)[0][:200])):
                yield path, Owner(_tidy(found[1]), "account", found[2])
            if found:
                break
    # An assignment's title and a user name can both hold _. A title is what several have in common.
    starts = set(attempts.values())
    titles = {start.rpartition("_")[0] for start in starts}
    if len(titles) == len(starts) > 1:
        titles.add("_".join(commonprefix([start.split("_") for start in starts])))  # noqa: RUF071
    for path, start in attempts.items():
        title = min((each for each in titles if start.startswith(f"{each}_")), key=len, default="")
        user = start.removeprefix(f"{title}_")
        yield path, Owner(_tidy(user), "account", user)


def _in_a_folder_each(files: Files) -> dict[str, Owner]:
    """At the first depth where every notebook is in a folder, and most folders look like one's."""
    for depth in count(1):
        inside: dict[str, list[str]] = defaultdict(list)
        for path in files:
            if path.count("/") >= depth:
                inside["/".join(path.split("/")[:depth])].append(path)
            elif files[path]:
                return {}
        if not inside:
            break
        held = {folder: list(filter(None, map(files.get, inside[folder]))) for folder in inside}
        own = [
            folder
            for folder in inside
            if not any(map(_are_strangers, combinations(held[folder], 2)))
        ]
        names = {plain(notebook.name) for each in held.values() for notebook in each} - {""}
        lessons = Counter(n for each in held.values() for n in {one.lesson for one in each})
        is_one_learners = len(names) == 1 and max(lessons.values()) == 1  # a folder a lesson
        if len(inside) > 1 and 2 * len(own) > len(inside) and not is_one_learners:
            return {
                path: Owner(_tidy(_ENDINGS.sub("", folder.rpartition("/")[2])), "folder", folder)
                for folder in own
                for path in inside[folder]
            }
    return {}


def _are_strangers(pair: tuple[HandedIn, HandedIn]) -> bool:
    """Could these not be one learner's? Ash may also sign as Ash Birch."""
    short, long = sorted((plain(each.name) for each in pair), key=len)
    if not short:
        return pair[0].rivals(pair[1])
    is_part = set(short.split()) <= set(long.split()) or (not short.isascii() and short in long)
    return not (is_part or pair[0].continues(pair[1]))


def _download(path: str) -> str:
    return path.partition("_assignsubmission_")[0].rpartition("/")[0]


def _left_of(path: str) -> str:
    """The file's name without the lesson's, or else its folder's, if there is anything to it."""
    *folders, file = (_ENDINGS.sub("", _tidy(part, 300)) for part in path.split("/"))
    left = _ENDINGS.sub("", _lessons().sub(" ", file).strip(" _-")).replace("_", " ")
    left = _tidy(re.sub(r"^\(\d+\)", "", left).strip(" -"))
    return left if re.search(r"[^\W\d]|\d\W?\d", left) else "".join(folders[-1:])


def _tidy(name: str, longest: int = LONGEST_NAME) -> str:
    """On one line, and with its accents joined to their letters, which a Mac keeps apart."""
    words = unicodedata.normalize("NFC", name[:1000]).translate(PLAIN_FORMS).split()
    return "".join(filter(str.isprintable, " ".join(words)))[:longest]


@cache
def _lessons() -> re.Pattern[str]:
    stems = (path.stem.replace("_", "[_ -]") for path in originals_folder().glob("*.ipynb"))
    return re.compile(f"(ja_)*({'|'.join(stems)})(-\\d\\b)?", re.IGNORECASE)
