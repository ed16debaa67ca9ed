"""Each test starts as a fresh kernel would."""

from unittest.mock import patch

import pytest

from puzzles.checker.registry import EXERCISES
from puzzles.exercises.catalogue import all_exercises
from puzzles.notebook import keeping
from puzzles.notebook.record import Record


@pytest.fixture(autouse=True)
def nothing_checked_or_defined_yet(monkeypatch):
    monkeypatch.setattr(keeping, "_record", Record())
    monkeypatch.setattr(keeping, "_from_side_files", Record())
    monkeypatch.setattr(keeping, "last_met", {})
    with patch.dict(EXERCISES, all_exercises()):
        yield
