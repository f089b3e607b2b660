"""A language's grammar as data, read from `curriculum/languages/<code>/grammar.yaml`.

docs/grammar.md describes the file. A language without one has no forms and no rules, so its
sentences are matched word for word.
"""

from functools import cache, cached_property
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator, Field

from curriculum.course import Kind
from curriculum.datafile import Data, read_data

_FOLDER = Path(__file__).parents[1] / "languages"

Words = Annotated[
    tuple[str, ...], BeforeValidator(lambda text: text.split() if isinstance(text, str) else text)
]
Replacements = tuple[tuple[str, str], ...]


class Tense(Data):
    persons: Words = ()  # none for a form such as the gerund
    endings: dict[str, Words]  # by the ending of the infinitive; "-" is no ending
    tags: Words = ()


class StemChange(Data):
    """A change that some verbs make to their stem in some of their forms."""

    verbs: Words
    cells: Words  # tenses, or single forms such as `present.1s`
    change: tuple[str, str]
    endings: Words = ()  # in place of the tense's own
    needs: str = ""  # what a pattern must unlock; by default `irregular.<tense>`


class Inflection(Data):
    """How one form of a noun or adjective is made. The first rule that fits is used."""

    rules: Replacements = ()
    of: str = ""  # the form that it is made from, if not the dictionary form
    needs: str = ""


class Rule(Data):
    """A rewriting of a sentence. `matching.py` describes `match`, and `rewriting.py` `to`."""

    match: str
    to: tuple[str, ...]
    if_meaning: str = ""  # a regular expression that the sentence's meaning must hold
    unless_meaning: str = ""


class ErrorRule(Data):
    """A run of words that is wrong wherever it stands."""

    match: str
    fault: str
    at: int = 1  # which of the matched words is at fault
    charge: str = ""  # the form or construction whose pattern is to blame


class Subject(Data):
    person: str
    if_meaning: str


class FormsOfAddress(Data):
    """The familiar and the polite way of saying "you"."""

    familiar: str
    polite: str
    pronoun: str
    words: dict[str, Words]  # each familiar word, and the polite words for it
    fixed_by: str  # a meaning that holds this asks for one of the two
    if_meaning: str


class Tables(Data):
    kinds: tuple[tuple[Kind, str, str], ...] = ()  # a kind, and what text and meaning look like
    articles: dict[str, Words] = Field(default_factory=dict)  # with the tags of their nouns
    citation: str = ""  # what is removed from a taught verb to leave its infinitive
    tenses: dict[str, Tense] = Field(default_factory=dict)
    copies: dict[str, str] = Field(default_factory=dict)  # forms that are the same as others
    spelling: Replacements = ()  # made in `stem<class>ending`
    changes: tuple[StemChange, ...] = ()
    irregular: dict[str, dict[str, Words]] = Field(default_factory=dict)
    principal_parts: Words = ()  # the cells that each line of `irregular_parts` gives
    irregular_parts: Words = ()  # as `go/went/gone`
    compounds: dict[str, Words] = Field(default_factory=dict)  # verbs that go like another
    regular: Words = ()
    inflections: dict[Kind, dict[str, Inflection]] = Field(default_factory=dict)
    singular: Replacements = ()
    irregular_words: dict[str, dict[str, str]] = Field(default_factory=dict)
    determiners: tuple[Words, ...] = ()  # each with a form for every cell of an adjective
    classes: dict[str, Words] = Field(default_factory=dict)  # tags, and the words that have them
    names: Words = ()
    numbers: dict[int, str] = Field(default_factory=dict)
    tens_and_units: str = "{} {}"
    split: dict[str, Words] = Field(default_factory=dict)  # words that stand for two
    attached: str = ""  # a regular expression for a word and the pronouns attached to it
    joining: Replacements = ()  # made in a sentence as it is written out
    contracting: Replacements = ()  # optional ones
    unlikely: tuple[tuple[str, str], ...] = ()  # after these words, a word has not this tag
    likely: tuple[tuple[str, str], ...] = ()  # after these words, a reading with this tag wins
    rejoining: tuple[Rule, ...] = ()  # rewritings that bring a split phrase together
    constructions: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    subjects: dict[str, Subject] = Field(default_factory=dict)
    address: FormsOfAddress | None = None
    gendered_meaning: str = ""  # a meaning that holds this leaves no gender open
    either_gender: tuple[str, ...] = ()  # runs that end in a word whose gender may be open
    accepted: tuple[Rule, ...] = ()
    accepted_for_items: tuple[Rule, ...] = ()
    agreement: tuple[str, ...] = ()  # runs whose first and last words must agree
    errors: tuple[ErrorRule, ...] = ()
    exceptions_to_faults: tuple[str, ...] = ()  # runs that only look like a fault
    confusions: dict[str, Words] = Field(default_factory=dict)  # a fault: right word, wrong ones
    slips: tuple[Rule, ...] = ()  # rewritings that make the commonest faults

    @cached_property
    def verbs(self) -> frozenset[str]:
        """Every verb that the tables name."""
        return frozenset(
            (
                *self.regular,
                *self.exceptions,
                *(verb for change in self.changes for verb in change.verbs),
                *(verb for verbs in self.compounds.values() for verb in verbs),
            )
        )

    @cached_property
    def exceptions(self) -> dict[str, dict[str, tuple[str, ...]]]:
        """The listed forms of each irregular verb, by tense or cell."""
        rows = (line.split("/") for line in self.irregular_parts)
        listed: dict[str, dict[str, tuple[str, ...]]] = {
            verb: {cell: (form,) for cell, form in zip(self.principal_parts, forms, strict=True)}
            for verb, *forms in rows
        }
        return listed | self.irregular

    @cached_property
    def word_tags(self) -> dict[str, frozenset[str]]:
        """The tags that `classes` gives each word."""
        found: dict[str, frozenset[str]] = {}
        for tags, words in self.classes.items():
            for word in words:
                found[word] = found.get(word, frozenset()).union(tags.split())
        return found


@cache
def tables_for(code: str) -> Tables:
    path = _FOLDER / code / "grammar.yaml"
    return read_data(path, Tables) if path.is_file() else Tables()
