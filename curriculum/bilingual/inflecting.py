"""The forms of a dictionary's words, made from the grammar tables, and what the forms are called.

A language's `forms.yaml` says how its words are cited and recited, and its names for the forms.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from pydantic import Field

from curriculum.course import Kind
from curriculum.datafile import Data
from curriculum.grammar.morphology import Form, conjugate, decline
from curriculum.grammar.tables import Tables, Words, tables_for
from curriculum.language import Regex, WordsByCommas, language, plain
from curriculum.language_files import file_reader

_WORDS_IN_PLAY = 2048
_WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)*")
_REMARK = re.compile(r"\([^)]*\)")
_FROM_LAST_VOWEL = re.compile(r"[aeiou][^aeiou]*(gu)?$")


class FormNames(Data):
    # Of the language as it is taught.
    markers: Words = ()  # that a word may be cited with: articles, and "to"
    verb_marker: str = ""
    recited: Words = ()  # the tenses that are given when none is asked for
    subjects: dict[str, str] = Field(default_factory=dict)  # by person
    reflexives: dict[str, str] = Field(default_factory=dict)
    auxiliaries: dict[str, str] = Field(default_factory=dict)  # tenses made with the infinitive
    no_plural: Words = ()  # nouns that are not counted, or do not change
    # Of the language as the learner's own. The tutor says the first name, and knows them all.
    names: dict[str, WordsByCommas] = Field(default_factory=dict)
    persons: dict[str, str] = Field(default_factory=dict)
    around_a_word: Regex = ""  # what a question about forms has besides the word itself


form_names = file_reader("forms", FormNames)


class Citation(NamedTuple):
    marker: str  # the article or "to" before the word, if there is one
    word: str  # in lower case, without punctuation or remarks


def cited(text: str, code: str) -> Citation:
    words = _WORD.findall(_REMARK.sub("", text).lower().replace("’", "'"))
    is_marked = len(words) > 1 and words[0] in form_names(code).markers
    return Citation(words.pop(0) if is_marked else "", " ".join(words))


def as_taught(text: str, code: str) -> str:
    """A word as courses teach it: a noun keeps its article, and a verb loses its "to"."""
    marker = form_names(code).verb_marker
    return text.removeprefix(f"{marker} ") if marker else text


@lru_cache(_WORDS_IN_PLAY)
def forms_of(text: str, kind: Kind, code: str) -> dict[str, Form]:
    """Every form by its cell. A verb of several words changes its first, and other phrases none."""
    tables, (marker, word) = tables_for(code), cited(text, code)
    head, space, rest = word.partition(" ")
    if kind == "verb":
        forms = conjugate(re.sub(tables.citation, "", head), tables)
        return {cell: form._replace(text=form.text + space + rest) for cell, form in forms.items()}
    if kind == "noun" and word in form_names(code).no_plural:
        return {"sg": Form(word)}
    return {} if rest or "PL" in tables.articles.get(marker, ()) else decline(word, kind, tables)


def root_of(word: str, kind: Kind, tables: Tables) -> str:
    """The plain letters with which every form begins, but for those that the tables list."""
    head = word.partition(" ")[0]
    if kind != "verb":
        return plain(head)[:-2] if len(head) > 3 else plain(head)[:-1]
    verb = re.sub(tables.citation, "", head)
    if verb in tables.verbs and verb not in tables.regular:
        return _FROM_LAST_VOWEL.sub("", plain(verb)[:-2])
    return plain(verb)[:-3] or plain(verb)[:1]


def gender_of(text: str, code: str) -> str:
    """A noun's gender, or nothing in a language that has none. "El agua" is feminine."""
    marker, word = cited(text, code)
    if "EL_NOUN" in tables_for(code).word_tags.get(word.partition(" ")[0], ()):
        return "feminine"
    articles = language(code).articles_like(marker)
    return articles.gender if articles else ""


def recite(verb: str, tense: str, code: str) -> list[str]:
    """A verb's forms in one tense, each with its subject. Empty if it has no such tense."""
    names, forms = form_names(code), forms_of(verb, "verb", code)
    if forms and tense in names.auxiliaries:
        return [f"{names.auxiliaries[tense]} {forms['infinitive'].text}"]
    citation = tables_for(code).citation
    is_reflexive = citation and re.search(citation, cited(verb, code).word.partition(" ")[0])
    cells, said = [cell for cell in forms if cell.partition(".")[0] == tense], []
    for cell in cells:
        # Beside "we were", "was" needs a subject too.
        person = cell.partition(".")[2] or ("1s" if len(cells) > 1 else "")
        pronoun = names.reflexives.get(person) if is_reflexive else None
        said.append(" ".join(filter(None, (names.subjects.get(person), pronoun, forms[cell].text))))
    return said


def tenses_named(text: str, codes: tuple[str, ...]) -> list[str]:
    """The tenses that the words may name in any of these languages, the longest name's first."""
    said = f" {' '.join(_WORD.findall(plain(text)))} "
    named = [
        (len(name), tense)
        for code in codes
        for tense, names in form_names(code).names.items()
        for name in map(plain, names)
        if f" {name} " in said
    ]
    return [tense for _, tense in sorted(named, key=lambda each: -each[0])]
