"""The files in a folder or a zip. They are read one at a time, and a zip is never unpacked."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO, NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from puzzles.inputs.errors import PuzzleError
from puzzles.language import tr, translatable

MB = 1_000_000
LARGEST_FILE = 20 * MB
LARGEST_INNER_ZIP = 2_000 * MB
LARGEST_DOWNLOAD = 20_000 * MB
MOST_FILES = 20_000
DEEPEST_ZIP = 3  # a zip of downloads, in which a learner zipped their work

_UNREADABLE = translatable("It is damaged, or cannot be opened.")

# What a Mac, Windows, Jupyter or this kit leaves in a folder, and nobody handed in.
_CLUTTER = re.compile(
    r"(^|/)(__MACOSX|__pycache__|\.ipynb_checkpoints|\.DS_Store|\._.*|Thumbs\.db|desktop\.ini"
    r"|\..*\.record\.jsonl|\.puzzles.*|\.git|\.venv|reference\.md"
    r"|marks(-\d+)?\.csv|class(-\d+)?\.html)(/|$)"
)
# Where the extension puts a lesson that an upload has replaced. It may be another learner's.
_REPLACED = re.compile(r"(^|/)earlier/\d{4}-\d\d-\d\d_\d{6}_[^/]*$")


class File(NamedTuple):
    path: str  # inside the download, with / between its parts
    content: bytes = b""
    fault: str = ""  # why it was not read


class Download:
    def __init__(self, source: Path, code_page: str) -> None:
        """`code_page` is that of the names in a zip that does not state one."""
        self._source, self._code_page, self._files, self._bytes = source, code_page, 0, 0

    def __iter__(self) -> Iterator[File]:
        source = self._source
        if source.is_dir():
            yield from self._in_folder(source)
        elif not source.exists():
            raise PuzzleError("There is no folder or zip at {path}.", path=source)
        elif source.suffix.lower() == ".zip":
            yield from self._in_zip(source, "", depth=1)
        else:
            yield from self._on_disk(source, source.name)

    def _in_folder(self, top: Path) -> Iterator[File]:
        closed: list[OSError] = []
        for folder, inner, names in os.walk(top, onerror=closed.append):
            inner[:] = sorted(name for name in inner if not _CLUTTER.search(name))
            links = [name for name in inner if Path(folder, name).is_symlink()]  # not walked
            for file in (Path(folder, name) for name in sorted(names + links)):
                yield from self._on_disk(file, file.relative_to(top).as_posix())
        for error in closed:
            yield File(os.path.relpath(error.filename, top), fault=tr(_UNREADABLE))

    def _on_disk(self, file: Path, path: str) -> Iterator[File]:
        if not file.is_file():
            yield File(path, fault=tr("It is a link or a device, not a file."))
        elif file.suffix.lower() == ".zip" and not _CLUTTER.search(path):
            yield from self._in_zip(file, path, depth=1)
        else:
            yield from self._read(path, lambda: file.open("rb"), depth=0)

    def _in_zip(self, source: Path | IO[bytes], path: str, depth: int) -> Iterator[File]:
        try:
            archive = ZipFile(source)
        except Exception:  # zipfile has no one error for damage
            yield File(path or self._source.name, fault=tr(_UNREADABLE))
            return
        with archive:
            if not archive.infolist():
                yield File(path or self._source.name, fault=tr("It is empty."))
            for name, entry in sorted(_named(archive, self._code_page), key=lambda each: each[0]):
                inside = f"{path}/{name}".lstrip("/")
                if name.endswith("/"):
                    continue
                # Python puts no limit on what the other methods unpack at one go.
                if entry.flag_bits & 1 or entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    fault = tr("It has a password or an unusual compression. Unpack it yourself.")
                    yield File(inside, fault=fault)
                else:
                    yield from self._read(inside, partial(archive.open, entry), depth)

    def _read(self, path: str, opener: Callable[[], IO[bytes]], depth: int) -> Iterator[File]:
        if _CLUTTER.search(path):
            return
        if _REPLACED.search(path):
            yield File(path, fault=tr("An upload replaced it, so it may be another learner's."))
            return
        is_zip = path.lower().endswith(".zip")
        limit = LARGEST_INNER_ZIP if is_zip else LARGEST_FILE
        with SpooledTemporaryFile(LARGEST_FILE + 2 * MB) as copy:  # a large zip goes to the disk
            try:
                with opener() as stream:
                    while copy.tell() <= limit and (piece := stream.read(MB)):
                        copy.write(piece)
            except Exception:
                yield File(path, fault=tr(_UNREADABLE))
                return
            size = copy.tell()
            self._count(size)
            copy.seek(0)
            if size > limit:
                yield File(path, fault=tr("It is over the limit of {size} MB.", size=limit // MB))
            elif not (is_zip and size):
                content = copy.read()
                yield File(path, content, "" if content.strip() else tr("It is empty."))
            elif depth < DEEPEST_ZIP:
                yield from self._in_zip(copy, path, depth + 1)
            else:
                yield File(path, fault=tr("It is inside too many other zips. Unpack it yourself."))

    def _count(self, size: int) -> None:
        self._files += 1
        self._bytes += size
        if self._files > MOST_FILES or self._bytes > LARGEST_DOWNLOAD:
            message = tr(
                "{path} holds over {files:,} files or {size:,} MB. Mark one class at a time."
            )
            size = LARGEST_DOWNLOAD // MB
            raise PuzzleError(message, path=self._source, files=MOST_FILES, size=size)


def _named(archive: ZipFile, code_page: str) -> Iterator[tuple[str, ZipInfo]]:
    """A Mac's zips (UTF-8) and those of Windows (its language's code page) state no encoding."""
    entries = archive.infolist()
    unstated = {e: e.orig_filename for e in entries if not e.flag_bits & 0x800}
    names = {}
    for encoding in (code_page, "utf-8"):  # the last that fits every name wins
        with suppress(UnicodeError):
            names = {e: name.encode("cp437").decode(encoding) for e, name in unstated.items()}
    return ((names.get(entry, entry.filename).replace("\\", "/"), entry) for entry in entries)
