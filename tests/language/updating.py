"""Bring the catalogues up to date with the source, and compile them for Python and the page.

uv run python -m tests.language.updating
"""

import json
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.pofile import read_po

from puzzles.language import FOLDER

PROJECT = FOLDER.parents[1]
PAGES_WORDS = PROJECT / "puzzles/classroom/extension/static/words.js"


def babel(options, *paths):
    command = [sys.executable, "-m", "babel.messages.frontend", "--quiet", *options.split(), *paths]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def extract(template, *options):
    keywords = "-k tr -k translatable -k PuzzleError"
    babel(f"extract -F pyproject.toml {keywords} --sort-by-file puzzles -o", template, *options)


def messages_in(path):
    with path.open(encoding="utf-8") as file:
        return [message for message in read_po(file) if message.id]


def translations_in(path):
    return {each.id: "" if each.fuzzy else each.string for each in messages_in(path)}


def pages_words(template):
    """The text of words.js: each language's translation of what the page's scripts say."""
    said = [
        message.id
        for message in messages_in(template)
        if any(file.endswith(".js") for file, _ in message.locations)
    ]
    words = {}
    for path in sorted(FOLDER.glob("*/LC_MESSAGES/messages.po")):
        translated = translations_in(path)
        words[path.parents[1].name] = {text: translated[text] for text in said if translated[text]}
    table = json.dumps(words, indent=2, ensure_ascii=False, sort_keys=True)
    return f"// Made from the catalogues: see tests/README.md.\n\nexport const words = {table};\n"


def update_catalogues():
    with TemporaryDirectory() as folder:
        template = Path(folder, "messages.pot")
        extract(template, "--no-location")
        options = "--no-wrap --ignore-obsolete --ignore-pot-creation-date"
        babel(f"update -d puzzles/language {options} -i", template)
        babel("compile -d puzzles/language")
        extract(template)
        PAGES_WORDS.write_text(pages_words(template), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    update_catalogues()
