"""Why some code cannot be compiled.

Python's message for a mistake differs between versions, and two mistakes can share a message. So
where the message leaves room for doubt, a mistake is named only if fixing it gets Python further.
"""

import ast
import re
import warnings
from unicodedata import east_asian_width

from puzzles.inputs.typed_text import PLAIN_FORMS
from puzzles.language import tr, translatable

_TEXT_OR_COMMENT = re.compile(
    r"""#[^\n]*|("{3}|'{3}).*?\1|(["'])(?:\\.|(?!\2)[^\\\n])*\2""", re.DOTALL
)
_OPENS_BLOCK = re.compile(r"\s*(def|if|elif|else|for|while|try|except|finally|with|class)\b")
_LONE_EQUALS = re.compile(r"(?<![=!<>:+\-*/%])=(?!=)")
# `return hits = 3` may mean two lines, not a comparison.
_ASKS = re.compile(r"\b(if|elif|while|assert)\b|\breturn\b(?!\s*\w+\s*=)")

_MEANINGS = {
    "expected an indented block": translatable(
        "A line that ends in `:` needs a line under it that starts four spaces further right."
    ),
    "unexpected indent": translatable(
        "This line starts further right than Python expects: line it up with the rest of its block."
    ),
    "unindent does not match": translatable(
        "This line does not line up with any block above it: indent in steps of four spaces."
    ),
    "inconsistent use of tabs": translatable(
        "The indentation mixes tabs and spaces: delete it, and type it again with spaces only."
    ),
    "'return' outside function": translatable(
        "`return` belongs inside a function: indent it, so that it is under the `def` line."
    ),
    "leading zeros": translatable(
        'A number cannot start with 0: write `51` for a number, or `"051"` in quotes for a code.'
    ),
    "invalid decimal literal": translatable(
        "A number runs straight into a letter: multiplying needs `*`, as in "
        "`10 * n`, and a name cannot start with a digit."
    ),
    "'.' was never closed": translatable("This bracket is opened, but never closed."),
    "unmatched '.'": translatable("This closing bracket has no opening bracket to go with it."),
    "unterminated string literal": translatable(
        "A quotation mark is missing on this line. A string needs the same quotation mark at each "
        "end."
    ),
}

SHOWN_BESIDE = 20  # characters, on each side of the one that is pointed at

MEANT = PLAIN_FORMS | dict(zip(map(ord, "ー・。「」×÷"), "-/.[]*/", strict=True))

_AFTER_KANA = re.compile("(?<=[ぁ-ヺ])ー")  # as in データ, where it is a letter and not a minus


def why_it_does_not_compile(source: str) -> str:
    """One sentence about the first mistake, or "".

    >>> why_it_does_not_compile("pair = (1、2)")
    'A full-width comma is between the arrows in `pair = (1→、←2)`: type a half-width `,`.'
    """
    error, lines = _first_error(source), source.split("\n")
    if error is None or not error.lineno or error.lineno > len(lines):
        return ""
    row = error.lineno - 1
    line = lines[row]
    code = _TEXT_OR_COMMENT.sub(_blanked, source).split("\n")[row]

    def helps(fixed: str) -> bool:
        left = _first_error("\n".join([*lines[:row], fixed, *lines[row + 1 :]]))
        return left is None or (left.lineno or 0) > row + 1 or "indented block" in left.msg

    places = look_alikes(code)
    if named := re.search(r"U\+([0-9A-F]+)", error.msg):  # perhaps inside an f-string
        character = chr(int(named[1], 16))
        places = [p for p in places + look_alikes(line) if line[p] == character]
        return point_at(line, places[0]) if places else ""
    # Python accepts full-width letters in a name, so they may not be what is wrong.
    for group in [*([place] for place in places), places]:
        plain = "".join(MEANT[ord(c)] if p in group else c for p, c in enumerate(line))
        if group and helps(plain):
            return point_at(line, group[0])

    for phrase, meaning in _MEANINGS.items():
        if re.match(phrase, error.msg):
            return tr(meaning)
    end = len(code.rstrip())
    if _OPENS_BLOCK.match(code) and helps(line[:end].removesuffix(";") + ":"):
        return tr("This line needs a colon `:` at its end.")
    asking = _LONE_EQUALS.sub("==", line[:end])
    if _ASKS.search(code) and (helps(asking) or helps(asking + ":")):
        return tr(
            "One `=` gives a variable a value: to ask whether two things are equal, use `==`."
        )
    return ""


def _first_error(source: str) -> SyntaxError | None:
    with warnings.catch_warnings(action="ignore"):  # Python has given its warnings already
        try:
            compile(ast.parse(source), "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        except SyntaxError as error:
            return error
        except (ValueError, RecursionError, MemoryError) as error:
            return SyntaxError(str(error), ("", _line_of_wide_constant(source), 0, ""))
    return None


def _line_of_wide_constant(source: str) -> int:
    """True, False or None with a full-width letter is a ValueError, which gives no line."""
    for word in re.finditer(r"\w+", _TEXT_OR_COMMENT.sub(_blanked, source)):
        if not word[0].isascii() and word[0].translate(MEANT) in ("True", "False", "None"):
            return source.count("\n", 0, word.start()) + 1
    return 0


def _blanked(match: re.Match[str]) -> str:
    """A comment as spaces, or quoted text as underscores, so that every column stays put."""
    return re.sub(".", " " if match[0].startswith("#") else "_", match[0])


def look_alikes(code: str) -> list[int]:
    """The places of characters that only look like Python's own, such as a Japanese keyboard's.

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
    if character == "「" and not re.search(r"[\w)\]]$", before):  # tiles「0」 means an index
        text = tr(
            "Python cannot read 「 」 in `{where}`. Put a string in half-width quotation marks, "
            'like `"112"`. A list takes half-width brackets, like `[1, 1, 2]`.'
        )
    elif not plain:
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
