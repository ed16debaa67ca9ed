"""The files that a learner gets. Whatever is not named here stays with the teacher."""

import ast
from collections.abc import Iterator
from html.parser import HTMLParser
from os.path import normpath
from pathlib import Path
from typing import TypeGuard
from urllib.parse import unquote

import mistune

from puzzles.classroom.handing_out.cleaning import cleaned
from puzzles.guard.source import parsed
from puzzles.inputs.files import content_of
from puzzles.language import LANGUAGES
from puzzles.notebook.cells import cells_in, is_lesson, notebook_in

EDITIONS = [Path(language.lessons) for language in LANGUAGES.values()]
REFERENCE, FILES = "reference.md", "files"
PICTURES = {".apng", ".avif", ".bmp", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"}


def notebooks_in(folder: Path) -> list[Path]:
    """Those at the top of each edition, as paths inside the folder."""
    found = (path for each in EDITIONS for path in sorted((folder / each).glob("[!.]*.ipynb")))
    return [path.relative_to(folder) for path in found if path.is_file()]


def lessons_in(folder: Path) -> list[Path]:
    names = notebooks_in(folder)
    return [name for name in names if is_lesson(notebook_in(content_of(folder / name)))]


def contents_of(folder: Path, kit: Path) -> dict[Path, Path]:
    """For each path in a learner's folder, the file that is copied there."""
    lessons = lessons_in(folder)
    editions = dict.fromkeys(name.parent for name in lessons)
    wanted = [path for name in lessons for path in _used_by(folder / name)]
    for edition in EDITIONS:
        wanted += _everything_in(folder / edition / FILES)
    for page in (folder / edition / REFERENCE for edition in editions):
        wanted += [page, *_pictures_in(content_of(page).decode(errors="replace"), page.parent)]

    files = {name: folder / name for name in lessons}
    for name in (edition / REFERENCE for edition in editions):
        if (kit / name).is_file():
            files[name] = kit / name
    for path in (Path(normpath(each)) for each in wanted):
        if _is_plain_file_in(folder, path):
            files[path.relative_to(folder)] = path
    return files


def _is_plain_file_in(folder: Path, path: Path) -> bool:
    """A link is never followed, since it could lead to anything."""
    try:
        name = path.relative_to(folder)
        return path.is_file() and path.resolve() == folder.resolve() / name
    except (ValueError, OSError):  # it is outside the folder, or is no name for a file
        return False


def _everything_in(folder: Path) -> list[Path]:
    def is_hidden(path: Path) -> bool:
        parts = path.relative_to(folder).parts
        return any(part.startswith(".") or part == "__pycache__" for part in parts)

    return [path for path in sorted(folder.rglob("*")) if not is_hidden(path)]


def _used_by(lesson: Path) -> list[Path]:
    """The pictures and modules that the learner's copy of it may use. They need not exist."""
    used, here = list[Path](), lesson.parent
    for cell in cells_in(cleaned(lesson).notebook):
        if cell.kind == "markdown":
            used += _pictures_in(cell.text, here)
        elif cell.kind == "code":
            nodes = _nodes_in(cell.text)
            strings = (node.value for node in nodes if isinstance(node, ast.Constant))
            used += [here / each for each in strings if _is_picture(each)]  # as in Image("a.png")
            _add_modules(used, nodes, here, here)
    return used


def _nodes_in(code: str) -> list[ast.AST]:
    """A cell that cannot be parsed, such as a starter with a bug, is read one line at a time."""
    pieces = [code] if parsed(code).body else [line.strip() for line in code.splitlines()]
    return [node for piece in pieces for node in ast.walk(parsed(piece))]


def _add_modules(found: list[Path], nodes: list[ast.AST], top: Path, package: Path) -> None:
    """Add the modules that this code imports, and those that they import in their turn."""
    for node in nodes:
        for file in _files_for(node, top, package):
            if file not in found and _is_plain_file_in(top, file):
                found.append(file)
                code = file.read_text(encoding="utf-8-sig", errors="replace")
                _add_modules(found, _nodes_in(code), top, file.parent)


def _files_for(node: ast.AST, top: Path, package: Path) -> Iterator[Path]:
    """Each file that Python may run for this import."""
    if isinstance(node, ast.Import):
        start, names = top, [alias.name for alias in node.names]
    elif isinstance(node, ast.ImportFrom):
        start = Path(normpath(package / ("../" * (node.level - 1)))) if node.level else top
        names = [f"{node.module or ''}.{alias.name}" for alias in node.names]
    else:
        return
    for name in names:
        path = start
        for part in filter(None, name.split(".")):
            path /= part
            yield from (path.with_suffix(".py"), path / "__init__.py")


def _pictures_in(markdown: str, folder: Path) -> list[Path]:
    if "![" not in markdown and "<img" not in markdown.lower():
        return []
    finder = _ImageFinder()
    finder.feed(str(mistune.html(markdown)))
    names = (unquote(source.partition("#")[0].partition("?")[0]) for source in finder.sources)
    return [folder / name for name in names if _is_picture(name)]


def _is_picture(name: object) -> TypeGuard[str]:
    return isinstance(name, str) and Path(name).suffix.lower() in PICTURES


class _ImageFinder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.sources: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "img":
            self.sources.append(dict(attrs).get("src") or "")
