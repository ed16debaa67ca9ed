"""Folders and zips, as they come."""

import unicodedata
from pathlib import Path

import pytest

from puzzles import PuzzleError
from puzzles.classroom.marking import downloads
from puzzles.classroom.marking.downloads import Download
from puzzles.language import LANGUAGES
from tests.classroom.marking.handing_in import write, zipped


def files_in(content, language="en"):
    Path("class.zip").write_bytes(content)
    return {
        file.path: file.fault or file.content
        for file in Download(Path("class.zip"), LANGUAGES[language].zip_code_page)
    }


def test_a_folder_and_a_zip_of_it_hold_the_same_files_without_the_clutter():
    files = {
        "a/b/01.ipynb": b"1",
        "a/work.zip": zipped({"02.ipynb": b"2"}),
        "a/.ipynb_checkpoints/01-checkpoint.ipynb": b"x",
        "__MACOSX/a/._01.ipynb": b"x",
        "a/.DS_Store": b"x",
        "a/.01.record.jsonl": b"x",
    }
    on_disk = {
        file.path: file.content for file in Download(Path(write(Path("in"), files)), "cp850")
    }
    assert on_disk == files_in(zipped(files)) == {"a/b/01.ipynb": b"1", "a/work.zip/02.ipynb": b"2"}


@pytest.mark.parametrize(
    ("name", "encoding", "language"),
    [
        ("生徒ソ表/01.ipynb", "cp932", "ja"),  # two of its bytes are backslashes
        (unicodedata.normalize("NFD", "がくせい/01.ipynb"), "utf-8", "ja"),
        ("Élève é/01.ipynb", "cp437", "en"),
        ("Müller/01.ipynb", "cp437", "en"),  # these bytes are valid in cp932 too
        ("Søren Ávila/01.ipynb", "cp850", "en"),
        ("Müller/01.ipynb", "utf-8", "en"),
    ],
)
def test_names_whose_encoding_the_zip_does_not_state(name, encoding, language):
    raw = name.replace("/", "\\").encode(encoding)
    stand_in = "x" * len(raw)
    assert files_in(zipped({stand_in: b"1"}).replace(stand_in.encode(), raw), language) == {
        name: b"1"
    }


def test_a_zip_writes_nothing(tmp_path):
    assert len(files_in(zipped({"../out.ipynb": b"1", str(tmp_path / "out.ipynb"): b"2"}))) == 2
    assert [path.name for path in tmp_path.rglob("*.*")] == ["class.zip"]


def test_each_bad_file_has_its_cause_and_the_rest_are_read():
    deep = zipped({"b.zip": zipped({"c.zip": zipped({"01.ipynb": b"1"})})})
    files = {
        "big": b"0" * 20_000_001,
        "empty": b"",
        "cut.zip": deep[:50],
        "a.zip": deep,
        "ok": b"1",
    }
    assert files_in(zipped(files)) == {
        "a.zip/b.zip/c.zip": "It is inside too many other zips. Unpack it yourself.",
        "big": "It is over the limit of 20 MB.",
        "cut.zip": "It is damaged, or cannot be opened.",
        "empty": "It is empty.",
        "ok": b"1",
    }


@pytest.mark.parametrize("limit", ["MOST_FILES", "LARGEST_DOWNLOAD"])
def test_a_download_has_limits(limit, monkeypatch):
    monkeypatch.setattr(downloads, limit, 3)
    with pytest.raises(PuzzleError, match="one class at a time"):
        files_in(zipped(dict.fromkeys("abcd", b"1")))


def test_a_zip_inside_a_zip_may_be_larger_than_a_notebook(monkeypatch):
    monkeypatch.setattr(downloads, "LARGEST_FILE", 50)
    inner = zipped({f"{n}.ipynb": b"1" for n in range(9)})
    assert list(files_in(zipped({"week.zip": inner})).values()) == [b"1"] * 9
