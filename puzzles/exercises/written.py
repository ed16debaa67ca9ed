"""What a written question is. Each lesson's questions.py holds its own, by answer cell's id."""

from collections.abc import Sequence
from typing import NamedTuple


class WrittenQuestion(NamedTuple):
    """Handed-in notebooks hold the id, so a question that changes its meaning needs a new one."""

    text: str
    rubric: Sequence[str]  # an answer earns a point for each
