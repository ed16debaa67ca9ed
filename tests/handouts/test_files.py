"""Saving handouts: the same seed gives the same files, and nothing is ever replaced."""

import errno
import os

import pytest

from puzzles import PuzzleError
from puzzles.handouts import write_handout
from puzzles.language import get_language


def test_the_same_seed_gives_the_same_bytes(tmp_path):
    paths = write_handout("02", tmp_path, seed=7)
    assert [path.name for path in paths] == [
        "handout-02-seed-7-en-a4.pdf",
        "answers-02-seed-7-en-a4.pdf",
    ]
    before = [path.read_bytes() for path in paths]
    paths[0].unlink()
    write_handout("03", tmp_path, seed=8, language="ja")
    assert [path.read_bytes() for path in write_handout("2", tmp_path, seed=7)] == before


def test_the_language_is_put_back(tmp_path):
    write_handout("01", tmp_path, seed=7, language="ja")
    assert get_language().code == "en"


@pytest.mark.parametrize("kind", ["handout", "answers"])
def test_a_different_file_of_the_same_name_stops_both(tmp_path, kind):
    existing = tmp_path / f"{kind}-01-seed-7-en-a4.pdf"
    existing.write_bytes(b"a teacher's notes")
    with pytest.raises(PuzzleError, match=f"{existing.name} is already here"):
        write_handout("01", tmp_path, seed=7)
    assert list(tmp_path.iterdir()) == [existing]
    assert existing.read_bytes() == b"a teacher's notes"


def test_a_failed_handout_leaves_nothing(tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(PuzzleError, match="No space left"):
        write_handout("01", tmp_path, seed=7)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("length", [0, 4096])
def test_half_a_handout_does_not_block_the_retry(tmp_path, length):
    sheet, _ = write_handout("01", tmp_path, seed=7)
    whole = sheet.read_bytes()
    sheet.write_bytes(whole[:length])
    write_handout("01", tmp_path, seed=7)
    assert sheet.read_bytes() == whole


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    with pytest.raises(PuzzleError, match=r"could not be saved in .*gone"):
        write_handout("01", tmp_path / "gone", seed=7)


@pytest.mark.parametrize(
    ("lesson", "options", "cause"),
    [
        ("04", {}, 'no handout "04"'),
        ("../01", {}, "Choose 01, 02 or 03"),
        ("01", {"paper": "a3"}, 'no paper size "a3"'),
        ("01", {"seed": -1}, "too small"),
        ("01", {"seed": 10**300}, "over the limit"),
        ("01", {"language": "fr"}, 'no language "fr"'),
    ],
)
def test_bad_choices_write_nothing(tmp_path, lesson, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        write_handout(lesson, tmp_path, **{"seed": 1} | options)
    assert list(tmp_path.iterdir()) == []
