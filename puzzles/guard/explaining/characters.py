"""Characters that look like Python's own but are not, such as a Japanese keyboard's."""

import re
from unicodedata import east_asian_width

from puzzles.language import tr
from puzzles.language.full_width import PLAIN_FORMS

SHOWN_BESIDE = 20  # characters, on each side of the one that is pointed at

MEANT = PLAIN_FORMS | dict(zip(map(ord, "ー・。「」×÷"), "-/.[]*/", strict=True))

_AFTER_KANA = re.compile("(?<=[ぁ-ヺ])ー")  # as in データ, where it is a letter and not a minus


def look_alikes(code: str) -> list[int]:
    """Where they are.

    >>> look_alikes("データ ー １")
    [4, 6]
    """
    return [
        place
        for place, character in enumerate(code)
        if ord(character) in MEANT and not _AFTER_KANA.match(code, place)
    ]


def point_at(line: str, place: int) -> str:
    """Name the look-alike at this place in the line, and say what to type."""
    character, plain = line[place], MEANT[ord(line[place])]
    before, after = line[:place].lstrip(" \t")[-SHOWN_BESIDE:], line[place + 1 :][:SHOWN_BESIDE]
    if not plain:
        text = tr("An invisible character is between the arrows in `{where}`: delete it.")
    elif character == "\u3000":
        text = tr("A full-width space is between the arrows in `{where}`: type a half-width one.")
    elif plain == " ":
        text = tr("A special space is between the arrows in `{where}`: type an ordinary one.")
    elif east_asian_width(character) in ("F", "W"):
        text = tr(
            "A full-width {kind} is between the arrows in `{where}`: type a half-width `{plain}`."
        )
    else:
        text = tr("Python cannot read the mark between the arrows in `{where}`: type `{plain}`.")
    where = f"{before}→{character}←{after}".rstrip().replace("`", "'")
    return text.format(kind=_kind(plain), where=where, plain=plain)


def _kind(plain: str) -> str:
    if plain.isalnum():
        return tr("digit") if plain.isdigit() else tr("letter")
    if plain in "()[]{}":
        return tr("bracket")
    return {",": tr("comma"), ":": tr("colon")}.get(plain) or tr("symbol")
