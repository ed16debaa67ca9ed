"""Bringing the catalogues up to date with the source, and the fingerprints with the lessons."""

import json
import subprocess
import sys
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from babel.messages.pofile import read_po

from puzzles.classroom.handing_out.cleaning import OPEN_FOLD
from puzzles.language import FOLDER
from tests.refresh_notebooks import read, write
from tests.worked_edition import is_written_here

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


def fingerprint(cell):
    """A translated cell holds this for the English cell that it was translated from."""
    return sha256(cell.source.replace(OPEN_FOLD, "<details>").encode()).hexdigest()[:12]


def stale_cells(english):
    """The ids of the Japanese cells whose English has changed since."""
    japanese = {cell.id: cell for cell in read(english.parent / "ja" / english.name).cells}
    translated = [cell for cell in read(english).cells if not is_written_here(cell)]
    return [
        cell.id
        for cell in translated
        if cell.id in japanese and japanese[cell.id].metadata.get("translates") != fingerprint(cell)
    ]


def update_fingerprints(english):
    """Return the ids of the cells that were stale."""
    stale, path = stale_cells(english), english.parent / "ja" / english.name
    originals, notebook = {cell.id: cell for cell in read(english).cells}, read(path)
    for cell in notebook.cells:
        if cell.id in stale:
            cell.metadata.translates = fingerprint(originals[cell.id])
    write(notebook, path)
    return stale
