"""The language that boards, checks, figures and errors speak. Each language is a folder here."""

import gettext
import tomllib
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent


class Language(NamedTuple):
    """What a folder's language.toml says."""

    code: str  # the folder's name
    name: str
    jupyterlab_locale: str
    lessons: str  # its folder under notebooks/
    zip_code_page: str  # in which Windows, in that language, writes the names in a zip
    font: str = ""  # "package/file", for letters that DejaVu Sans lacks
    spaces_between_words: bool = True

    def font_file(self) -> Path:
        # Importing the package could change the font of the learner's own plots too.
        name, _, inside = self.font.partition("/")
        package = find_spec(name)
        assert package is not None and package.origin is not None
        return Path(package.origin).parent / inside


LANGUAGES = {
    path.parent.name: Language(path.parent.name, **tomllib.loads(path.read_text(encoding="utf-8")))
    for path in sorted(FOLDER.glob("*/language.toml"))
}

_language = LANGUAGES["en"]


def speak(language: Language) -> None:
    global _language
    _language = language


def get_language() -> Language:
    return _language


def tr(text: str, /, **values: object) -> str:
    """Translate a message and fill in its {fields}. Call it when the message is shown.

    >>> tr("Moves: {count}", count=3)
    'Moves: 3'
    """
    if not text:
        return ""  # gettext would give the catalogue's header
    text = _catalogue(_language.code).gettext(text)
    return text.format(**values) if values else text


def in_every_language(text: str) -> list[str]:
    """For reading what somebody saw, perhaps in another language."""
    return [_catalogue(code).gettext(text) for code in LANGUAGES]


def translatable(text: str) -> str:
    """Mark text that is stored now and passed to `tr` later, so that the catalogue lists it."""
    return text


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("messages", FOLDER, [code], fallback=True)
