"""Settings that every test shares."""

import warnings

import pytest
from hypothesis import settings

from puzzles import set_language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if "needs_chromium" in getattr(item, "fixturenames", ()):  # every browser test
        item.add_marker(pytest.mark.slow)


@pytest.fixture(params=["warns", pytest.param("fails", marks=pytest.mark.slow)])
def report_stale(request):
    """A stale translation is a warning in the default tier, and a failure in the slow one."""

    def report(stale, advice):
        message = f"{advice}, and then run `uv run python -m tests.refresh`: {stale}"
        if stale and request.param == "fails":
            pytest.fail(message)
        if stale:
            warnings.warn(message, stacklevel=2)

    return report


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")
