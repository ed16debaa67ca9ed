"""Peeling off what surrounds a pasted board: titles, comments, rules and Python's brackets."""

import re

BLANK_MARK = re.compile(
    r"_+|-+|\.|\*|x+|b|none|null|nil|nan|blank|empty|-1|[?□■☐⬜◻·・×ー空]|空白|空き", re.IGNORECASE
)

_COMMENT = re.compile(r"(#(?![A-Z][A-Z/]{2})|//|^sep=).*")  # #N/A is a spreadsheet's error
_RULE = re.compile(r"[-+=|:,;\s\u2500-\u257f]*|\s*```\w*\s*")
_LABEL = re.compile(r'(\{")?[^\W\d][^=:\n]{0,60}[=:]')  # start =, Board 7:, {"board":
_CALL = re.compile(r"(?<![\w.])[A-Za-z_][\w.]{0,40}(?=\()|,\s?dtype=[\w.]+")
_INNERMOST_BRACKETS = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")
_BRACKET = re.compile(r"[\[\]{}()]")
_QUOTED_GAP = re.compile(r"""(?<![^\s,;\[{(])(['"]) ?\1(?![^\s,;\]})])""")


def board_lines(text: str) -> list[str]:
    """The lines of the text that hold tiles.

    >>> board_lines("Puzzle 7\\nstart = [[1, 2], [3, 0]]  # easy")
    ['1, 2', '3, 0']
    """
    lines = [_COMMENT.sub("", line) for line in text.splitlines()]
    lines = [line for line in lines if not _RULE.fullmatch(line)]
    first = 0
    while first < len(lines) - 1 and _is_title(lines[first]):
        first += 1
    text = _CALL.sub("", _without_label("\n".join(lines[first:])))
    text = _QUOTED_GAP.sub("_", text)
    text = re.sub(r"""\*\*|['"`]""", "", text)
    return [line for line in _without_brackets(text).splitlines() if line.strip()]


def _without_label(text: str) -> str:
    label = _LABEL.match(text.lstrip())
    return text.lstrip()[label.end() :] if label else text


def _is_title(line: str) -> bool:
    """Is this line mostly words? One stray letter among numbers is a typo, not a title."""
    if _LABEL.match(line) and re.fullmatch(r"\s*[0-9]{1,3}\s*", _without_label(line)):
        return True  # Level: 12
    line = _CALL.sub("", _without_label(line))
    tokens = [token for token in re.findall(r"\w+", line) if not BLANK_MARK.fullmatch(token)]
    words = [token for token in tokens if not token.isdigit()]
    numbers = len(tokens) - len(words)
    if numbers == 0:
        return bool(words) or not line.strip()
    has_real_word = any(re.search(r"[^\W\d]{2}|\dx\d", word) for word in words)
    return has_real_word and numbers <= len(words)


def _without_brackets(text: str) -> str:
    groups = _INNERMOST_BRACKETS.findall(text)
    outside = _INNERMOST_BRACKETS.sub("", text)
    if not groups or re.search(r"\w", outside):
        return _BRACKET.sub(" ", text)
    if len(groups) == 1:
        return str(groups[0])
    if all(len(group.replace(",", " ").split()) <= 1 for group in groups) and "," not in outside:
        # [1] [2] [ ]: each pair of brackets is one square
        squares = _INNERMOST_BRACKETS.sub(lambda square: f" {square[1].strip() or '_'} ", text)
        return _BRACKET.sub(" ", squares)
    return "\n".join(" ".join(group.split()) for group in groups)
