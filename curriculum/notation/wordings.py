"""Turns a word and its meaning, as a teacher wrote them, into what is said and what passes."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from curriculum.course import Kind
from curriculum.language import language
from curriculum.notation.alternatives import (
    MOST_ALTERNATIVES,
    alternatives,
    with_and_without_brackets,
    without_last_blank,
)
from curriculum.notation.marks import BLANK, kind_in, unmarked
from curriculum.notation.nouns import WordClass, class_of
from curriculum.notation_tables import notation

_SLASH_IN_BRACKETS = re.compile(r" ?/ ?(?=[^(]*\))")
_NUMBER = re.compile(r"\b(\d{1,4})(?::00)?\b")


class Wordings(NamedTuple):
    """On each side, the first is what the tutor says, and all of them pass."""

    texts: tuple[str, ...]
    meanings: tuple[str, ...]
    kind: Kind | None


def wordings_of(
    text: str, meaning: str, labels: Iterable[str], code: str, learner_code: str
) -> list[Wordings]:
    """One for most rows, and two for a pair such as "el abuelo / la abuela = grandpa / grandma"."""
    taught, meant = unmarked(text, code), unmarked(meaning, learner_code, is_meaning=True)
    labels = frozenset((*labels, *taught.labels, *filter(None, [meant.kind])))
    texts = alternatives(taught.text, code, meant.text) or [text]
    is_a_phrase = "," in texts[0].partition("(")[0]
    meanings = alternatives(meant.text, learner_code, taught.text, commas=not is_a_phrase)
    either = f" {notation(learner_code).between_alternatives} "
    meanings = [_SLASH_IN_BRACKETS.sub(either, without_last_blank(each)) for each in meanings]
    meanings = meanings or [meaning]
    rows = [(texts, meanings)]
    if len(texts) == len(meanings) == len({_gender(each, code) for each in texts} - {""}) == 2:
        rows = [([one], [other]) for one, other in zip(texts, meanings, strict=True)]
    return [_wordings(*row, labels, meant.labels, code, learner_code) for row in rows]


def in_words(text: str, code: str) -> str:
    """Spell out those numbers in the text that the language's file lists."""
    numbers = language(code).numbers
    return _NUMBER.sub(lambda found: numbers.get(int(found[1]), found[0]), text)


def _wordings(
    texts: list[str],
    meanings: list[str],
    labels: frozenset[str],
    meaning_labels: frozenset[str],
    code: str,
    learner_code: str,
) -> Wordings:
    forms = [form for each in texts for form in with_and_without_brackets(each, code)] or texts
    # A form that ends in a blank passes with any words after it: see `grading.py`.
    open_ended = [f"{without_last_blank(e).rstrip('.?!')}{BLANK}" for e in forms if BLANK in e]
    forms = [without_last_blank(each) for each in forms]
    is_one_word = len(texts) == 1  # or a gender's label may be that of only one alternative
    own = labels if is_one_word else labels - {"masculine", "feminine"}
    classes = [_class(each, meanings, own, code, learner_code) for each in forms]
    classes = [each if each.is_sure or is_one_word else WordClass(each.kind) for each in classes]
    said = [_with_articles(form, found) for form, found in zip(forms, classes, strict=True)]
    first = WordClass()
    if any(group.gender for group in language(learner_code).articles):
        first = _class(meanings[0], forms, meaning_labels | (labels & {"noun"}), learner_code, code)
    kind = kind_in(labels) or classes[0].kind or first.kind
    if kind == "noun" and first.is_sure:
        meanings = [*_with_articles(meanings[0], first), *meanings[1:]]
    passing = [*(each for group in said for each in group), *open_ended]
    return Wordings(_spelt_out(passing, code), _spelt_out(meanings, learner_code), kind)


def _class(
    form: str, translations: Sequence[str], labels: frozenset[str], code: str, other_code: str
) -> WordClass:
    if _gender(form, code) or kind_in(labels) not in (None, "noun"):
        return WordClass()
    return class_of(form, translations, labels, code, other_code)


def _with_articles(form: str, found: WordClass) -> list[str]:
    named = [
        f"{article} {form if form[1:] != form[1:].lower() else form.lower()}"
        for article in found.articles
    ]
    named = [each[0].upper() + each[1:] for each in named] if form[0].isupper() else named
    return named if named and found.is_sure else [form, *named]


def _gender(text: str, code: str) -> str:
    first, _, rest = text.lower().partition(" ")
    group = language(code).articles_like(first)
    return group.gender if group and rest else ""


def _spelt_out(forms: list[str], code: str) -> tuple[str, ...]:
    forms = list(dict.fromkeys(forms))[: 2 * MOST_ALTERNATIVES]
    return tuple(dict.fromkeys((*forms, *(in_words(form, code) for form in forms))))
