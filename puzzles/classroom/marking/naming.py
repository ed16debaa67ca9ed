"""Which files are one learner's. One learner in two rows is a nuisance; two in one row is a fault.

Each file gets its row from the first of these that applies:

1. An unmistakable label in its path: Moodle's, Blackboard's or Teams'.
2. Canvas's pattern, or a folder each, but only if that fits the whole download.
3. Its name cell. That also joins a learner's rows where their labels differ.
4. The owner of a file with the same record.
5. The file's own name.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, product
from typing import Literal

from puzzles.classroom.marking import labels
from puzzles.classroom.marking.labels import LONGEST_PATH, Label, plain, tidy
from puzzles.classroom.marking.notebooks import HandedIn

Files = Mapping[str, HandedIn | None]  # by path, with None for one that could not be read
Doubt = Literal["record", "file name", "nothing", "kept apart", "mixed", "misfit"]


@dataclass(eq=False)
class Row:
    paths: list[str]
    notebooks: list[HandedIn]
    labels: list[Label] = field(default_factory=list)
    name: str = ""  # it is settled last, when every row is known

    @property
    def signature(self) -> str:
        """What its name cells say, if they agree. The fullest form is taken."""
        if any(_are_two_people(*pair) for pair in combinations(self.notebooks, 2)):
            return ""
        return max((tidy(notebook.name) for notebook in self.notebooks), key=len, default="")

    @property
    def known_as(self) -> str:
        """The name in its labels, if they agree, and otherwise its signature."""
        names = {plain(label.name): label.name for label in self.labels if label.name}
        return next(iter(names.values())) if len(names) == 1 else self.signature

    @property
    def id(self) -> str:
        return " ".join(sorted({label.id for label in self.labels} - {""}))

    def take(self, other: "Row") -> None:
        self.paths += other.paths
        self.notebooks += other.notebooks
        self.labels += other.labels


class Naming:
    """`rows` holds the learners, and `doubts` the paths that a teacher should look at."""

    def __init__(self, files: Files) -> None:
        self._files = dict(sorted(files.items()))
        self.doubts: dict[Doubt, list[str]] = defaultdict(list)
        self.rows = self._labelled(self._files, labels.unmistakable_label)
        self._use_canvas()
        self._use_folders()
        self.rows += [row for row in map(self._row_of, self._left()) if row.signature]
        self._join_by(lambda row: row.known_as)
        self._join_by(lambda row: row.signature or row.known_as)
        for row in self.rows:
            row.name = row.known_as or tidy(row.labels[0].key, LONGEST_PATH)
        self._place_the_unsigned()
        self._note_doubts()
        self._tell_namesakes_apart()

    def _left(self) -> list[str]:
        """The paths that have no row yet."""
        placed = {path for row in self.rows for path in row.paths}
        return [path for path in self._files if path not in placed]

    def _row_of(self, *paths: str) -> Row:
        return Row(list(paths), list(filter(None, map(self._files.get, paths))))

    def _labelled(self, paths: Iterable[str], label_of: Callable[[str], Label | None]) -> list[Row]:
        rows: dict[Label, Row] = {}
        for path in paths:
            if label := label_of(path):
                rows.setdefault(label, Row([], [], [label])).take(self._row_of(path))
        return list(rows.values())

    def _use_canvas(self) -> None:
        """Canvas never gives two files one number, as homework_1_2027_... would have it do."""
        matches = {path: labels.canvas_file(path) for path in self._left()}
        found = {path: file for path, file in matches.items() if file}
        uploads = Counter((f.label.name, f.upload) for f in set(found.values()) if f.upload)
        if all(count == 1 for count in uploads.values()):
            self._use_if_it_fits(self._labelled(found, lambda path: found[path].label))

    def _use_folders(self) -> None:
        """At the first depth where every notebook is in a folder, and the folders fit."""
        left = self._left()
        deepest = min((path.count("/") for path in left if self._files[path]), default=0)
        for depth in range(1, deepest + 1):
            rows = self._labelled(left, partial(labels.folder_label, depth=depth))
            if len(rows) > 1 and self._use_if_it_fits(rows):
                return

    def _use_if_it_fits(self, rows: list[Row]) -> bool:
        misfits = [row for row in rows if not _could_be_one_learners(row.notebooks)]
        if not misfits:
            self.rows += rows
        elif 2 * len(misfits) < len(rows):  # the teacher probably meant these as the names
            self.doubts["misfit"] += [path for row in misfits for path in row.paths]
        return not misfits

    def _join_by(self, name_of: Callable[[Row], str]) -> None:
        """Join the rows of each name, unless any two of them may be two learners'."""
        for first, *others in _grouped(self.rows, name_of):
            if not any(_may_be_two(*pair) for pair in combinations([first, *others], 2)):
                for other in others:
                    first.take(other)
                    self.rows.remove(other)

    def _place_the_unsigned(self) -> None:
        """A file's own name may be any words at all, so it never joins two such files."""
        named = list(self.rows)
        for path in self._left():
            row, left = self._row_of(path), labels.left_of(path)
            namesakes = [each for each in named if plain(each.name) == plain(left)]
            if owner := self._owner_of_the_record(row, named):
                owner.take(row)
                self.doubts["record"].append(path)
            elif len(namesakes) == 1 and not _may_be_two(namesakes[0], row):
                namesakes[0].take(row)
                self.doubts["file name"].append(path)
            elif row.notebooks or (left and labels.names_a_lesson(path)):
                row.name = left or tidy(path.removesuffix(".ipynb"), LONGEST_PATH)
                self.rows.append(row)
                self.doubts["file name" if left else "nothing"].append(path)

    def _owner_of_the_record(self, row: Row, named: list[Row]) -> Row | None:
        everyones = filter(None, self._files.values())
        same = [each for each in everyones if any(map(each.continues, row.notebooks))]
        if any(one.is_unrelated_to(other) for one, other in combinations(same, 2)):
            return None  # several learners went on from it, as from a teacher's copy
        owners = [each for each in named if any(notebook in same for notebook in each.notebooks)]
        return owners[0] if len(owners) == 1 else None

    def _note_doubts(self) -> None:
        apart = [
            row
            for name_of in (lambda row: row.name, lambda row: row.signature)
            for rows in _grouped(self.rows, name_of)
            for row in rows
            if any(other is not row and not _are_two_accounts(row, other) for other in rows)
        ]
        for row in self.rows:
            if row in apart:
                self.doubts["kept apart"] += row.paths
            elif any(_conflict(*pair) for pair in combinations(row.notebooks, 2)):
                self.doubts["mixed"] += row.paths
            elif row.labels and not row.known_as:
                self.doubts["file name"] += [notebook.path for notebook in row.notebooks]

    def _tell_namesakes_apart(self) -> None:
        for rows in _grouped(self.rows, lambda row: row.name):
            if len(rows) == 1:
                continue
            for row in rows:
                key = row.labels[0].key if row.labels else row.paths[0].removesuffix(".ipynb")
                row.name += f" ({tidy(key, LONGEST_PATH)})"


def _grouped(rows: list[Row], name_of: Callable[[Row], str]) -> list[list[Row]]:
    """The rows of each name. Those with no name are left out."""
    groups = defaultdict(list)
    for row in rows:
        groups[plain(name_of(row))].append(row)
    return [group for name, group in groups.items() if name]


def _could_be_one_learners(notebooks: list[HandedIn]) -> bool:
    """A learner may start a lesson twice, but only the same name on both shows that they did."""
    for one, other in combinations(notebooks, 2):
        is_same_name = bool(plain(one.name)) and plain(one.name) == plain(other.name)
        if not is_same_name and _conflict(one, other):
            return False
    return True


def _conflict(one: HandedIn, other: HandedIn) -> bool:
    return _are_two_people(one, other) or one.is_unrelated_to(other)


def _are_two_people(one: HandedIn, other: HandedIn) -> bool:
    """By their name cells. Ash may also sign as Ash Birch."""
    if plain(one.name) == plain(other.name):
        return False
    fewer, more = sorted((set(labels.words_of(each.name)) for each in (one, other)), key=len)
    return not fewer <= more


def _may_be_two(one: Row, other: Row) -> bool:
    """Is there any sign that two rows with one name are two learners'?"""
    pairs = list(product(one.notebooks, other.notebooks))
    if _are_two_accounts(one, other) or any(_conflict(*pair) for pair in pairs):
        return True
    if not (one.labels and other.labels):
        return False
    # Two labels on one lesson are one learner's only if they handed it in again, with more work.
    same_lesson = [(a, b) for a, b in pairs if a.lesson == b.lesson]
    is_relabelled = not {a.account for a in one.labels} & {b.account for b in other.labels}
    if is_relabelled:
        return bool(same_lesson)
    return any(a.history and a.history == b.history for a, b in same_lesson)


def _are_two_accounts(one: Row, other: Row) -> bool:
    on_one_platform = [(a, b) for a, b in product(one.labels, other.labels) if a.source == b.source]
    return any(a.source != "folder" and a.account != b.account for a, b in on_one_platform)
