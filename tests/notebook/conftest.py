"""Each test starts as a fresh kernel would."""

from tests.practice.conftest import nothing_checked_or_defined_yet  # noqa: F401
