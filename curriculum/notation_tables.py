"""The model of a `notation.yaml`. docs/languages.md explains each key."""

from pydantic import Field

from curriculum.datafile import Data
from curriculum.language import WordsByCommas
from curriculum.language_files import file_reader


class Notation(Data):
    labels: dict[str, WordsByCommas] = Field(default_factory=dict)
    bare_labels: WordsByCommas = ()
    label_names: dict[str, str] = Field(default_factory=dict)
    placeholders: WordsByCommas = ()
    unsaid: tuple[str, ...] = ()
    abbreviations: tuple[tuple[str, str], ...] = ()
    joiners: WordsByCommas = ()
    interjections: WordsByCommas = ()
    between_alternatives: str = ""
    endings: tuple[tuple[str, str], ...] = ()
    feminine_ending: str = ""
    no_endings: WordsByCommas = ()
    first_article: str = ""
    takes_other_article: str = ""
    sure_genders: tuple[tuple[str, str], ...] = ()
    likely_genders: tuple[tuple[str, str], ...] = ()
    either_gender: str = ""


notation = file_reader("notation", Notation)
