"""Unpacking a package in the browser a little at a time, so that boards still answer clicks."""

from io import BytesIO
from pathlib import Path
from sysconfig import get_path
from tempfile import mkdtemp
from time import monotonic
from zipfile import ZipFile

STEP = 0.01  # seconds


class PackedPackage:
    """A package's zip file. No import can find any of it before `install` is called."""

    def __init__(self, content: bytes) -> None:
        self._archive = ZipFile(BytesIO(content))
        self._still_packed = self._archive.namelist()
        self._folder = Path(mkdtemp())

    def unpack_some(self) -> bool:
        """Work for a moment, and return whether there is more to unpack."""
        end = monotonic() + STEP
        while self._still_packed and monotonic() < end:
            self._archive.extract(self._still_packed.pop(), self._folder)
        return bool(self._still_packed)

    def install(self) -> None:
        self._archive.extractall(self._folder, self._still_packed)
        self._still_packed.clear()
        self._archive.close()
        for path in list(self._folder.iterdir()):
            path.rename(Path(get_path("purelib"), path.name))
