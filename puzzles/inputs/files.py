"""Making files safely: whole or not at all, and never over other work."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from pathlib import Path


def write_whole(path: Path, content: bytes | Iterable[bytes], *, replace: bool = False) -> None:
    """Write the file. If one is there already, raise FileExistsError, unless told to replace it."""
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.writelines([content] if isinstance(content, bytes) else content)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            draft.replace(path)
        else:
            _name_if_free(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def content_of(path: Path) -> bytes:
    """Nothing, if it cannot be read."""
    with suppress(OSError):
        return path.read_bytes()
    return b""


def free_name(usual: Path, mark: str, may_replace: Callable[[bytes], bool]) -> Path:
    """The first of a.txt, a-2.txt, ... (if `mark` is "-") that is unused, or may be replaced."""
    paths = (usual.with_stem(f"{usual.stem}{mark}{n}") if n > 1 else usual for n in count(1))
    return next(p for p in paths if not p.exists() or (p.is_file() and may_replace(p.read_bytes())))


def _name_if_free(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)  # unlike renaming, this never replaces a file
    except (OSError, AttributeError):  # USB sticks, and Python in a browser, have no links
        if os.path.lexists(path):
            raise FileExistsError(path) from None
        draft.rename(path)


def originals_folder() -> Path:
    """The lessons are inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    inside = package / "notebooks"
    return inside if inside.is_dir() else package.parent / "notebooks"
