"""Each test starts as a fresh kernel would."""

import pytest

from puzzles.practice.define import catalogue
from puzzles.practice.record import keeping
from puzzles.practice.record.events import Record


@pytest.fixture(autouse=True)
def nothing_checked_or_defined_yet(monkeypatch):
    monkeypatch.setattr(keeping, "_record", Record())
    monkeypatch.setattr(keeping, "_from_side_files", Record())
    monkeypatch.setattr(keeping, "last_met", {})
    monkeypatch.setattr(catalogue, "_defined", catalogue.all_exercises())
