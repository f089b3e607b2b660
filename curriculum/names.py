"""Reads `names.yaml`: what each language is called, and what it calls a spreadsheet's columns."""

from functools import cache

from curriculum.datafile import Data
from curriculum.language import WordsByCommas
from curriculum.language_files import file_reader, languages_with


class Names(Data):
    """docs/languages.md explains each key."""

    language: WordsByCommas = ()
    word: WordsByCommas = ()
    meaning: WordsByCommas = ()
    list_padding: WordsByCommas = ()
    mobile: WordsByCommas = ()
    phone: WordsByCommas = ()
    contact: WordsByCommas = ()
    number: WordsByCommas = ()
    name: WordsByCommas = ()
    person: WordsByCommas = ()
    surname: WordsByCommas = ()
    whose: WordsByCommas = ()
    roster_padding: WordsByCommas = ()


_names = file_reader("names", Names)


@cache
def names_for(key: str) -> dict[str, str]:
    """Map the names under one key, in every language and in their order, to that language."""
    return {name: code for code in languages_with("names") for name in getattr(_names(code), key)}
