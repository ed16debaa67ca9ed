"""A file is written whole or not at all."""

import errno
import os
import subprocess
import sys

import pytest

from puzzles.inputs.files import write_whole


def failing(number):
    def fail(*_):
        raise OSError(number, os.strerror(number))

    return fail


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize("disk_has_links", [True, False])
def test_a_file_is_replaced_only_when_asked(tmp_path, monkeypatch, disk_has_links):
    if not disk_has_links:
        monkeypatch.setattr(os, "link", failing(errno.EPERM))
    write_whole(tmp_path / "a", b"first")
    with pytest.raises(FileExistsError):
        write_whole(tmp_path / "a", b"second")
    assert contents(tmp_path) == {"a": b"first"}
    write_whole(tmp_path / "a", b"third", replace=True)
    assert contents(tmp_path) == {"a": b"third"}


def test_it_is_as_readable_as_any_new_file(tmp_path):
    write_whole(tmp_path / "a", b"")
    (tmp_path / "b").touch()
    assert (tmp_path / "a").stat().st_mode == (tmp_path / "b").stat().st_mode


@pytest.mark.parametrize(("name", "replace"), [("new", False), ("old", True)])
def test_a_full_disk_changes_nothing(tmp_path, monkeypatch, name, replace):
    (tmp_path / "old").write_bytes(b"work")
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    with pytest.raises(OSError, match="space"):
        write_whole(tmp_path / name, b"more", replace=replace)
    assert contents(tmp_path) == {"old": b"work"}


def test_a_killed_program_leaves_the_name_free(tmp_path):
    program = (
        "import os, pathlib, puzzles.inputs.files; os.fsync = lambda _: os._exit(9);"
        "puzzles.inputs.files.write_whole(pathlib.Path('a'), b'lesson')"
    )
    assert subprocess.run([sys.executable, "-c", program], cwd=tmp_path).returncode == 9
    assert not (tmp_path / "a").exists()
