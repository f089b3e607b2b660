"""Turns a teacher's word list into the items of a lesson."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from curriculum.course import Course, Gender, Item, Kind
from curriculum.forms import answer_forms
from curriculum.grammar.dictionary import kind_of
from curriculum.grammar.tables import tables_for
from curriculum.notation.wordings import wordings_of
from curriculum.vocabulary import SoundIndex, glossary, per_course

ID_PREFIX = "list:"  # no id in a course's files has a colon

_MOST_ALTERNATIVES = 8


class Word(NamedTuple):
    """A word and its meaning as the teacher wrote them, in any notation that `notation` reads."""

    text: str
    meaning: str
    kind: Kind | None = None  # if a column of its file gave it
    gender: Gender | None = None


@dataclass(frozen=True, eq=False)
class WordList:
    lesson_id: str  # a lesson of its own, unless the course has one by this id
    title: str
    items: tuple[Item, ...]
    glossary: (
        dict[str, SoundIndex] | None
    )  # without it, the words are taught but cannot be looked up


def spelling(text: str) -> str:
    """Make a key that two entries of one word share. Accents count: "papa" is not "papá"."""
    return " ".join(re.findall(r"\w+", text.casefold()))


def item_id(prefix: str, word: Word) -> str:
    """Derive an item's id from its text alone, so that correcting its meaning loses no progress."""
    return prefix + hashlib.sha256(spelling(word.text).encode()).hexdigest()[:12]


def word_list(
    course: Course,
    lesson_id: str,
    title: str,
    prefix: str,
    words: Sequence[Word],
    studied: Container[str],
    indexed: bool,
) -> WordList:
    """Build a list's items. A word that the course already teaches keeps its item and its cards.

    `studied` has the ids of the list's own items that learners have cards for. Those stay the
    list's, so that nobody loses a card when a later version of the course gains the same word.
    """
    taught = _by_spelling(course)
    own = [item for word in words for item in items_of(word, item_id(prefix, word), course)]
    synonyms: dict[str, list[str]] = defaultdict(list)
    for item in (*course.items.values(), *own):
        synonyms[spelling(item.meaning)].append(item.text)
    items: dict[str, Item] = {}
    for item in own:
        meaning = spelling(item.meaning)
        same = taught.get((spelling(item.text), meaning))
        if same and not _adds_a_wording(item, same, course.language) and item.id not in studied:
            item = same
        elif len(rivals := synonyms[meaning][:_MOST_ALTERNATIVES]) > 1:
            # Asked in the same words, either is a right answer.
            item = with_wordings(item, rivals, ())
        items[item.id] = item
    added = [item for item in items.values() if item.id not in course.items]
    sides = glossary(added, course) if indexed else None
    return WordList(lesson_id, title, tuple(items.values()), sides)


def with_wordings(item: Item, answers: Iterable[str], meanings: Iterable[str]) -> Item:
    more = {
        "variants": tuple(dict.fromkeys((*item.answers, *answers)))[1:],
        "other_meanings": tuple(dict.fromkeys((*item.meanings, *meanings)))[1:],
    }
    return item.model_copy(update=more)


def items_of(word: Word, id_: str, course: Course) -> list[Item]:
    """What a word is taught as. A masculine and a feminine with two meanings are two items."""
    labels, items = filter(None, (word.kind, word.gender)), []
    found = wordings_of(word.text, word.meaning, labels, course.language, course.learner_language)
    for suffix, ((text, *variants), (meaning, *others), kind) in zip(
        ("", "-2"), found, strict=False
    ):
        # The texts were checked when they were imported, and a list's ids are its own kind.
        item = Item.model_construct(
            id=id_ + suffix,
            text=text,
            meaning=meaning,
            variants=tuple(variants),
            other_meanings=tuple(others),
        )
        uncapitalised = item.model_copy(update={"text": text.lower(), "meaning": meaning.lower()})
        kind = kind or kind_of(uncapitalised, tables_for(course.language))
        items.append(item.model_copy(update={"kind": kind}))
    return items


def _adds_a_wording(item: Item, other: Item, code: str) -> bool:
    """Whether the item has an answer that the other lacks, articles aside."""
    known = {spelling(form) for each in other.answers for form in answer_forms(each, code)}
    return any(known.isdisjoint(map(spelling, answer_forms(each, code))) for each in item.variants)


@per_course
def _by_spelling(course: Course) -> dict[tuple[str, str], Item]:
    return {
        (spelling(item.text), spelling(meaning)): item
        for item in course.items.values()
        for meaning in item.meanings
    }
