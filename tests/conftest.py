"""Settings that every test shares."""

import pytest
from hypothesis import settings

from puzzles import set_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if "needs_chromium" in getattr(item, "fixturenames", ()):  # every browser test
        item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")
