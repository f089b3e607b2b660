"""Translates what learners read, with the gettext catalogue in each language's folder.

The English text is the key. A catalogue is read when first used, so there is no build step.
"""

from collections.abc import Callable
from functools import cache

from babel.messages.pofile import read_po

from curriculum import LANGUAGE_FOLDERS

SOURCE_LANGUAGE = "en"
_FILE = "messages.po"

Gettext = Callable[[str], str]


def N_(text: str) -> str:  # noqa: N802 (gettext's name for it)
    """Mark a text for the catalogues. It is translated later, once its reader is known."""
    return text


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages in which there are messages."""
    translated = sorted(path.parent.name for path in LANGUAGE_FOLDERS.glob(f"*/{_FILE}"))
    return (SOURCE_LANGUAGE, *translated)


def first_translated(*wanted: str) -> str:
    """The first of these languages in which there are messages, or else English."""
    return next((code for code in wanted if code in languages()), SOURCE_LANGUAGE)


@cache
def catalogue(language: str) -> dict[str, str]:
    """A language's finished translations, by their English."""
    if first_translated(language) == SOURCE_LANGUAGE:
        return {}
    with (LANGUAGE_FOLDERS / language / _FILE).open("rb") as file:
        entries = read_po(file, abort_invalid=True)
    return {
        str(entry.id): str(entry.string)
        for entry in entries
        if entry.id and entry.string and not entry.fuzzy
    }


def gettext_in(language: str) -> Gettext:
    """A function that translates into this language. What it lacks stays in English."""
    translations = catalogue(language)
    return lambda text: translations.get(text, text)
