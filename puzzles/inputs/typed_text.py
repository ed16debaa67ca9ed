"""Reading text and numbers as people type them, such as with full-width characters."""

import re

from puzzles.inputs.errors import PuzzleError, quoted
from puzzles.language import tr

# Unicode's own NFKC tidying goes too far: it would turn 12¹ into 121.
_FULL_WIDTH = {0xFF01 + offset: chr(0x21 + offset) for offset in range(94)}
_SPACES = dict.fromkeys(map(ord, "\u3000\u00a0\u2002\u2003\u2007\u2009\u202f"), " ")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060"), "")
_PUNCTUATION = dict(zip(map(ord, "、､−–—“”‘’│┃║"), ",,---\"\"''|||", strict=True))

PLAIN_FORMS = _FULL_WIDTH | _SPACES | _INVISIBLE | _PUNCTUATION  # for str.translate
MAX_BYTES = 1_000_000


def plain_text(text: object) -> str:
    """Typed or pasted text, with full-width and invisible characters made plain.

    >>> plain_text("０、５、１")
    '0,5,1'
    """
    if not isinstance(text, str):
        raise PuzzleError("{value} is not a string. Put it in quotes.", value=quoted(text))
    if len(text) > MAX_BYTES or len(text.encode("utf-8", "replace")) > MAX_BYTES:
        raise PuzzleError("That text is over the limit of 1 MB. Paste only the puzzle.")
    return text.translate(PLAIN_FORMS)


def read_number(text: str, label: str) -> int:
    """The whole number that was typed into the box with this label.

    >>> read_number(" １,000 ", "Seed")
    1000
    """
    typed = plain_text(text).strip()
    if not re.fullmatch(r"[0-9]{1,100}|[0-9]{1,3}(,[0-9]{3}){1,30}", typed):
        problem = (
            tr("The box “{label}” holds {text}.") if typed else tr("The box “{label}” is empty.")
        )
        advice = tr("Type a whole number, with the digits 0 to 9 only.")
        raise PuzzleError(f"{problem.format(label=label, text=quoted(text))} {advice}")
    return int(typed.replace(",", ""))
