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
    translation: WordsByCommas = ()
    list_padding: WordsByCommas = ()
    mobile: WordsByCommas = ()
    phone: WordsByCommas = ()
    contact: WordsByCommas = ()
    number: WordsByCommas = ()
    home: WordsByCommas = ()
    work: WordsByCommas = ()
    not_a_phone: WordsByCommas = ()
    name: WordsByCommas = ()
    given_name: WordsByCommas = ()
    surname: WordsByCommas = ()
    person: WordsByCommas = ()
    not_a_name: WordsByCommas = ()
    family: WordsByCommas = ()
    not_theirs: WordsByCommas = ()


_names = file_reader("names", Names)


@cache
def names_for(key: str) -> dict[str, str]:
    """Map the names under one key, in every language and in their order, to that language."""
    return {name: code for code in languages_with("names") for name in getattr(_names(code), key)}
