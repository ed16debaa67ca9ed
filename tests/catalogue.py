"""Bring puzzles/locale/ja.po up to date with the messages in the source.

uv run python tests/catalogue.py
"""

import ast
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parents[1] / "puzzles"
JAPANESE = PACKAGE / "language" / "ja" / "LC_MESSAGES" / "messages.po"


def calls_to(*names: str) -> list[tuple[ast.Call, str]]:
    """Each call to one of these functions in the package, with its file, in reading order."""
    calls = [
        (node, path.relative_to(PACKAGE).as_posix())
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", None) in names
    ]
    return sorted(calls, key=lambda call: (call[1], call[0].lineno))


def messages_in_source() -> list[tuple[str, str]]:
    """Each use of a message, as (English text, file)."""
    return [
        (call.args[0].value, file)
        for call, file in calls_to("tr", "translatable")
        if isinstance(call.args[0], ast.Constant)
    ]


def translations() -> dict[str, str]:
    with JAPANESE.open(encoding="utf-8") as file:
        return {entry.id: entry.string for entry in read_po(file) if entry.id}


def update(known: dict[str, str]) -> None:
    """Rewrite the catalogue. New messages get an empty translation, and unused ones go."""
    catalogue = Catalog(locale="ja")
    for text, file in messages_in_source():
        catalogue.add(text, known.get(text, ""), locations=[(file, 0)])
    with JAPANESE.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
        write_po(file, catalogue, width=0, include_lineno=False, omit_header=True)


if __name__ == "__main__":
    update(translations())
    print("Messages with no translation:", list(translations().values()).count(""))
