"""Copying the lessons into a learner's folder."""

import errno
import os
from pathlib import Path

import nbformat
import pytest
from nbformat import v4

from puzzles import PuzzleError
from puzzles.classroom import copies
from puzzles.classroom.copies import RECEIPT, copy_lessons, learners_folder, older_copies

NOTEBOOKS = Path(__file__).parents[2] / "notebooks"


@pytest.fixture
def originals(tmp_path, monkeypatch):
    """A small kit: a lesson that has been run, in two editions, a guide and a checkpoint."""
    folder = tmp_path / "kit"
    output = v4.new_output("stream", text="the answer")
    cells = [
        v4.new_markdown_cell("予想"),
        v4.new_code_cell("1", outputs=[output], execution_count=3, metadata={"tags": ["setup"]}),
    ]
    lesson = nbformat.writes(v4.new_notebook(cells=cells, metadata={"widgets": {"state": {}}}))
    for name in ("a.ipynb", "ja/a.ipynb", "README.md", "ja/.ipynb_checkpoints/a-checkpoint.ipynb"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(lesson, encoding="utf-8")
    (folder / "reference.md").write_text("# Reference", encoding="utf-8")
    monkeypatch.setattr(copies, "originals_folder", lambda: folder)
    return folder


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def test_only_lessons_are_copied_and_their_outputs_are_not(originals, tmp_path):
    folder = tmp_path / "class" / "mine"
    assert copy_lessons(folder) == (2, 0)
    assert files_in(folder) == {"a.ipynb", "ja/a.ipynb", "reference.md", RECEIPT}
    copy = nbformat.read(folder / "ja" / "a.ipynb", as_version=4)
    assert [cell.source for cell in copy.cells] == ["予想", "1"]
    assert (copy.cells[1].outputs, copy.cells[1].execution_count) == ([], None)
    assert "widgets" not in copy.metadata


@pytest.mark.parametrize("name", ["00_start_here.ipynb", "ja/00_start_here.ipynb"])
def test_the_real_first_lesson_arrives_whole(tmp_path, name):
    copy_lessons(tmp_path)
    copy, original = (
        nbformat.read(folder / name, as_version=4) for folder in (tmp_path, NOTEBOOKS)
    )
    nbformat.validate(copy)
    for_learners = [c for c in original.cells if "solution" not in c.metadata.get("tags", [])]
    closed = [cell.source.replace("<details open>", "<details>") for cell in for_learners]
    assert [cell.source for cell in copy.cells] == closed
    assert (tmp_path / "pictures" / "games.png").is_file()
    assert any(cell.get("outputs") for cell in original.cells)
    assert not any(cell.get("outputs") for cell in copy.cells)


@pytest.mark.parametrize("work", [b"my work", b"[]", b"{}", b"\xff"])
def test_work_is_kept_and_a_deleted_lesson_comes_back(originals, tmp_path, work):
    folder = tmp_path / "mine"
    copy_lessons(folder)
    (folder / "a.ipynb").write_bytes(work)
    (folder / "ja" / "a.ipynb").unlink()
    assert copy_lessons(folder) == (1, 1)
    assert (folder / "a.ipynb").read_bytes() == work
    assert files_in(folder) == {"a.ipynb", "ja/a.ipynb", "reference.md", RECEIPT}
    assert older_copies(folder) == []


def test_an_empty_lesson_counts_as_missing(originals, tmp_path):
    folder = tmp_path / "mine"
    copy_lessons(folder)
    whole = nbformat.read(folder / "a.ipynb", as_version=4).cells
    (folder / "a.ipynb").write_bytes(b"")
    assert copy_lessons(folder) == (1, 1)
    assert nbformat.read(folder / "a.ipynb", as_version=4).cells == whole


def edit(path, change):
    notebook = nbformat.read(path, as_version=4)
    change(notebook)
    nbformat.write(notebook, path)


def test_a_copy_is_older_only_once_the_kits_text_has_changed(originals, tmp_path):
    folder = tmp_path / "mine"
    copy_lessons(folder)
    edit(folder / "a.ipynb", lambda copy: copy.cells[1].update(source="my_work"))
    edit(originals / "a.ipynb", lambda lesson: lesson.cells[1].update(outputs=[]))
    assert older_copies(folder) == []
    edit(originals / "ja/a.ipynb", lambda lesson: lesson.cells[0].update(source="新しい予想"))
    assert older_copies(folder) == [Path("ja/a.ipynb")]


def test_a_copy_with_no_stamp_is_known_by_its_text(originals, tmp_path):
    folder = tmp_path / "mine"
    copy_lessons(folder)
    for name in ("a.ipynb", "ja/a.ipynb"):
        edit(folder / name, lambda copy: copy.metadata.clear())
    edit(originals / "a.ipynb", lambda lesson: lesson.cells.pop(0))
    assert older_copies(folder) == [Path("a.ipynb")]


def test_a_copy_that_fails_part_way_is_not_left_behind(originals, tmp_path, monkeypatch):
    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(PuzzleError, match="No space left"):
        copy_lessons(tmp_path / "mine")
    assert files_in(tmp_path / "mine") == set()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("kit", "kit's own lessons"),
        ("kit/ja", "kit's own lessons"),
        ("kit/../kit/new", "kit's own lessons"),
        ("file", "is a file"),
        ("file/inside", "could not be copied"),
        ("x" * 5000, "could not be copied"),
    ],
    ids=lambda text: text[:20],
)
def test_a_folder_that_will_not_do(originals, tmp_path, name, cause):
    (tmp_path / "file").touch()
    before = files_in(tmp_path)
    with pytest.raises(PuzzleError, match=cause):
        copy_lessons(tmp_path / name)
    assert files_in(tmp_path) == before


def test_a_read_only_folder_is_refused_even_with_every_lesson_in_it(
    originals, tmp_path, monkeypatch
):
    copy_lessons(tmp_path / "mine")
    monkeypatch.setattr(os, "access", lambda *_: False)  # chmod would not stop root
    with pytest.raises(PuzzleError, match="could not be saved in"):
        copy_lessons(tmp_path / "mine")


def test_the_usual_folder_is_the_same_from_beside_it_and_from_inside_it(tmp_path, monkeypatch):
    usual = tmp_path / "my-lessons"
    (usual / "ja").mkdir(parents=True)
    for start in (tmp_path, usual, usual / "ja"):
        monkeypatch.chdir(start)
        assert learners_folder(None) == usual


def test_work_in_a_nested_folder_is_still_found(tmp_path, monkeypatch):
    nested = tmp_path / "my-lessons" / "ja" / "my-lessons"
    nested.mkdir(parents=True)
    monkeypatch.chdir(nested.parent)
    assert learners_folder(None) == nested


def test_a_tilde_means_home_even_where_the_shell_leaves_it():
    assert learners_folder("~/maths") == Path.home() / "maths"


def test_the_reference_is_within_reach_and_replaces_no_notes(tmp_path):
    copy_lessons(tmp_path)
    for name in ("reference.md", "ja/reference.md"):
        assert (tmp_path / name).read_bytes() == (NOTEBOOKS / name).read_bytes()
        assert "split_digits(" in (tmp_path / name).read_text(encoding="utf-8")
    (tmp_path / "reference.md").write_text("My notes", encoding="utf-8")
    copy_lessons(tmp_path)
    assert (tmp_path / "reference.md").read_text(encoding="utf-8") == "My notes"
