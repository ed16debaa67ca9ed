"""As under `puzzles lab`: a reopened lesson shows its boards as pictures."""

from puzzles.classroom.server import lesson_config

get_config().merge(lesson_config())  # noqa: F821 (Jupyter supplies it)
