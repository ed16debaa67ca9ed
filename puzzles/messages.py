"""The language that boards, checks, figures and errors speak."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

LANGUAGES = ("en", "ja")
LOCALE_FOLDER = Path(__file__).parent / "locale"

_language = "en"


def set_language(language: str) -> None:
    """Speak English ("en") or Japanese ("ja") from now on."""
    global _language
    if language not in LANGUAGES:
        from puzzles.errors import PuzzleError, quoted  # errors.py needs tr() from this file

        raise PuzzleError(
            tr('There is no language {name}. Choose "en" or "ja".', name=quoted(language))
        )
    _language = language


def get_language() -> str:
    """The language now in use."""
    return _language


def tr(text: str, /, **values: object) -> str:
    """Translate a message and fill in its {fields}. Call it when the message is shown.

    >>> tr("Moves: {count}", count=3)
    'Moves: 3'
    """
    if _language != "en":
        text = _translations(_language).get(text, text)
    return text.format(**values) if values else text


def translatable(text: str) -> str:
    """Mark text that is stored now and passed to `tr` later, so that the catalogue lists it."""
    return text


def japanese_font_file() -> Path:
    """The font that is installed with the kit, for computers that have no Japanese one."""
    # Importing matplotlib_fontja would change the font of the learner's own plots too.
    package = find_spec("matplotlib_fontja")
    assert package is not None and package.origin is not None
    return Path(package.origin).parent / "fonts" / "ipaexg.ttf"


@cache
def _translations(language: str) -> dict[str, str]:
    from babel.messages.pofile import read_po  # only when needed: `import puzzles` stays light

    with (LOCALE_FOLDER / f"{language}.po").open(encoding="utf-8") as file:
        return {str(entry.id): str(entry.string) for entry in read_po(file) if entry.string}
