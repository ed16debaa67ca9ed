"""Settings that every test shares."""

import pytest
from hypothesis import settings

from puzzles import set_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")
