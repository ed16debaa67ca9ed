"""Each test marks in a folder of its own, and leaves no exercise or attempt behind."""

import pytest

from tests.practice.conftest import nothing_checked_or_defined_yet  # noqa: F401


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "here").mkdir()
    monkeypatch.chdir(tmp_path / "here")
