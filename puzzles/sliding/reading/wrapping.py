"""Peeling off what surrounds a pasted board: titles, comments, rules and Python's brackets.

Spaces inside a row are never tidied here, since they may be the only sign of the blank.
"""

import re

BLANK_MARK = re.compile(
    r"_+|-+|\.|\*+|x+|b|none|null|nil|nan|blank|empty|-1|[?□■☐⬜◻·・×ー空]|空白|空き", re.IGNORECASE
)

_COMMENT = re.compile(r"(?:#(?![A-Z][A-Z/]{2})|//|^sep=).*")  # #N/A is a spreadsheet's error
_RULE = re.compile(r"[-+=|:,;\s\u2500-\u257f]*|\s*```\w*\s*")
_LABEL = re.compile(r'\s*(\{")?[^\W\d][^=:\n]{0,60}[=:] ?')  # start =, Board 7:, {"board":
_CALL = re.compile(r"(?<![\w.])[A-Za-z_][\w.]{0,40}(?=\()|,\s?dtype=[\w.]+")
_INNERMOST_BRACKETS = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_BRACKET = re.compile(r"[\[\]{}()]")
_QUOTED_GAP = re.compile(r"""(?<![^\s,;\[{(])(['"]) *\1(?![^\s,;\]})])""")
_QUOTE_OR_BOLD = re.compile(r"""['"`]|\*\*(?=[^\s,;|/*\])}])|(?<=[^\s,;|/*\[({])\*\*""")


def unwrap(text: str) -> tuple[list[str], list[str]]:
    """The lines of the text that hold tiles, and the remarks that were set aside.

    >>> unwrap("Puzzle 7\\nstart = [[1, 2], [3, 0]]  # easy")
    (['1, 2', '3, 0'], ['# easy', 'Puzzle 7', 'start = '])
    """
    remarks = [comment for line in text.splitlines() for comment in _COMMENT.findall(line)]
    lines = [_COMMENT.sub("", line) for line in text.splitlines()]
    lines = [line for line in lines if not _RULE.fullmatch(line)]
    first = 0
    while first < len(lines) - 1 and _is_title(lines[first]):
        first += 1
    label, text = _split_label("\n".join(lines[first:]))
    text = _QUOTE_OR_BOLD.sub("", _QUOTED_GAP.sub("_", _CALL.sub("", text)))
    rows = [line for line in _without_brackets(text).splitlines() if line.strip()]
    return rows, [*remarks, *lines[:first], label]


def _split_label(text: str) -> tuple[str, str]:
    label = _LABEL.match(text)
    return (label[0], text[label.end() :]) if label else ("", text)


def _is_title(line: str) -> bool:
    """Is this line mostly words? One stray letter among numbers is a typo, not a title."""
    label, line = _split_label(line)
    if label and re.fullmatch("[0-9]{1,3}", line.strip()):
        return True  # Level: 12
    tokens = re.findall(r"[^\W_]+", _CALL.sub("", line))
    words = [token for token in tokens if not (token.isdigit() or BLANK_MARK.fullmatch(token))]
    numbers = sum(token.isdigit() for token in tokens)
    if numbers == 0:
        return bool(words) or not line.strip()
    return numbers <= len(words) and any(re.search(r"[^\W\d]{2}|\dx\d", word) for word in words)


def _without_brackets(text: str) -> str:
    groups = _INNERMOST_BRACKETS.findall(text)
    outside = _INNERMOST_BRACKETS.sub("", text)
    if not groups or re.search(r"\w", outside):
        return _BRACKET.sub(" ", text)
    if len(groups) == 1:
        return str(groups[0])
    if all(len(group.replace(",", " ").split()) <= 1 for group in groups) and "," not in outside:
        # [1] [2] [ ]: each pair of brackets is one square
        squares = _INNERMOST_BRACKETS.sub(lambda pair: pair[0] if pair[1].strip() else " _ ", text)
        return _BRACKET.sub(" ", squares)
    return "\n".join(group.replace("\n", " ") for group in groups)
