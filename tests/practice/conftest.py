"""Each test starts as a fresh kernel would."""

import pytest

from puzzles.practice import catalogue
from puzzles.practice.record import records


@pytest.fixture(autouse=True)
def nothing_checked_or_defined_yet(monkeypatch):
    records.clear()
    monkeypatch.setattr(catalogue, "_defined", catalogue.all_exercises())
