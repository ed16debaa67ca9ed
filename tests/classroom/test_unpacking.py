"""A package that is unpacked ahead of time is found only once it is whole."""

from io import BytesIO
from zipfile import ZipFile

import pytest

from puzzles.classroom.site import unpacking

FILES = {f"shapes/part_{number}.py": f"SIDES = {number}" for number in range(5)} | {"six.py": ""}


@pytest.mark.parametrize("steps", [0, 2, len(FILES)])
def test_a_download_is_installed_whole_however_far_it_was_unpacked(steps, tmp_path, monkeypatch):
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, text in FILES.items():
            archive.writestr(name, text)
    clock = iter(range(1000))
    monkeypatch.setattr(unpacking, "get_path", lambda _: tmp_path)
    monkeypatch.setattr(unpacking, "monotonic", lambda: next(clock))
    monkeypatch.setattr(unpacking, "STEP", 1.5)  # time for one file

    package = unpacking.PackedPackage(content.getvalue())
    for done in range(1, steps + 1):
        assert package.unpack_some() == (done < len(FILES))
    assert not list(tmp_path.iterdir())

    package.install()
    installed = {path.relative_to(tmp_path).as_posix(): path for path in tmp_path.rglob("*.py")}
    assert {name: path.read_text(encoding="utf-8") for name, path in installed.items()} == FILES
    assert not package.unpack_some()
