"""As under `puzzles lab`: reopened lessons show their boards, and an upload shows in its tab."""

from puzzles.classroom.server import lesson_config

get_config().merge(lesson_config())  # noqa: F821 (Jupyter supplies it)
