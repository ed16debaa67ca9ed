"""Saving handouts: the same seed gives the same files, and nothing is ever replaced."""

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
