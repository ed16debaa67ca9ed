"""Writing a whole file or none of it, even if the disk fills or the program is killed."""

import os
from pathlib import Path


def write_whole(path: Path, content: bytes, *, replace: bool = False) -> None:
    """Write the file. If one is there already, raise FileExistsError, unless told to replace it."""
    draft = path.with_name(f".{os.urandom(8).hex()}.part")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if replace:
            draft.replace(path)
        else:
            _name_if_free(draft, path)
    finally:
        draft.unlink(missing_ok=True)


def _name_if_free(draft: Path, path: Path) -> None:
    try:
        os.link(draft, path)  # unlike renaming, this never replaces a file
    except (OSError, AttributeError):  # USB sticks, and Python in a browser, have no links
        if os.path.lexists(path):
            raise FileExistsError(path) from None
        draft.rename(path)
