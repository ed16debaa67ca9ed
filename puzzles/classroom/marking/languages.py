"""A class may hand in notebooks in any of the kit's languages."""

from functools import cache

from puzzles.language import LANGUAGES, get_language, speak, tr


@cache
def in_every_language(text: str) -> tuple[str, ...]:
    spoken, translations = get_language(), []
    for language in LANGUAGES.values():
        speak(language)
        translations.append(tr(text))
    speak(spoken)
    return tuple(translations)
