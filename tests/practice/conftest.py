"""Each test starts as a fresh kernel would."""

import pytest

from puzzles.practice.record import records


@pytest.fixture(autouse=True)
def nothing_checked_yet():
    records.clear()
