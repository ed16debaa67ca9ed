"""Each test starts as a fresh kernel would."""

import pytest

from puzzles.practice import catalogue, keeping
from puzzles.practice.record import Record


@pytest.fixture(autouse=True)
def nothing_checked_or_defined_yet(monkeypatch):
    monkeypatch.setattr(keeping, "_record", Record())
    monkeypatch.setattr(catalogue, "_defined", catalogue.all_exercises())
