"""Reading a number that was typed into a box."""

import re

from puzzles.errors import PuzzleError, plain_text, quoted
from puzzles.language import tr


def read_number(text: str, label: str) -> int:
    """The whole number that was typed into the box with this label.

    >>> read_number(" １,000 ", "Seed")
    1000
    """
    typed = plain_text(text).strip()
    if not re.fullmatch(r"[0-9]{1,100}|[0-9]{1,3}(,[0-9]{3}){1,30}", typed):
        raise PuzzleError(
            tr(
                "The {label} box holds {text}. Type a whole number, with the digits 0 to 9 only.",
                label=label,
                text=quoted(text),
            )
        )
    return int(typed.replace(",", ""))
