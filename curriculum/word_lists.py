"""Turns a teacher's word list into the items of a lesson."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from curriculum.course import Course, Gender, Item, Kind
from curriculum.grammar.dictionary import kind_of
from curriculum.grammar.tables import tables_for
from curriculum.language import language
from curriculum.vocabulary import SoundIndex, glossary, per_course

ID_PREFIX = "list:"  # no id in a course's files has a colon

_MOST_ALTERNATIVES = 8
_BETWEEN_ALTERNATIVES = re.compile(r"(?:;|\s/\s)(?![^(]*\))")
_SLASH = re.compile(r"([^\W\d]+)/-?([^\W\d]+)(?![^(]*\))")
_OTHER_ENDING = re.compile(r"[ao]s?")
_NUMBER = re.compile(r"\b(\d{1,4})(?::00)?\b")


class Word(NamedTuple):
    """A word and its meaning as the teacher wrote them, with any alternatives: "hi; hello"."""

    text: str
    meaning: str
    kind: Kind | None = None  # if a column or a dictionary gave it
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
    own = [_item(item_id(prefix, word), word, course) for word in words]
    synonyms: dict[str, list[str]] = defaultdict(list)
    for item in (*course.items.values(), *own):
        synonyms[spelling(item.meaning)].append(item.text)
    items: dict[str, Item] = {}
    for item in own:
        meaning = spelling(item.meaning)
        same = taught.get((spelling(item.text), meaning))
        if same and not item.variants and item.id not in studied:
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


def alternatives(text: str) -> list[str]:
    """Split "el coche / el carro", "hi; hello", "el/la estudiante" or "amigo/a" into its forms."""
    parts = [part.strip() for part in _BETWEEN_ALTERNATIVES.split(text) if spelling(part)]
    found = [each for part in parts for each in _either_side(part)]
    return list(dict.fromkeys(found))[:_MOST_ALTERNATIVES]


def in_words(text: str, code: str) -> str:
    """Spell out those numbers in the text that the language's file lists."""
    numbers = language(code).numbers
    return _NUMBER.sub(lambda found: numbers.get(int(found[1]), found[0]), text)


def _either_side(text: str) -> list[str]:
    if not _SLASH.search(text):
        return [text]
    sides = [side.strip() for side in text.split("/") if spelling(side)]
    spaces, openings = {side.count(" ") for side in sides}, {side.split()[0] for side in sides}
    has_endings = any(_OTHER_ENDING.fullmatch(second) for _, second in _SLASH.findall(text))
    if not has_endings and (spaces in ({0}, {1}) or len(openings) == 1) and "(" not in text:
        return sides
    return [_SLASH.sub(r"\1", text), _SLASH.sub(_second, text)]


def _second(pair: re.Match[str]) -> str:
    if _OTHER_ENDING.fullmatch(pair[2]) and len(pair[1]) > len(pair[2]) + 1:
        return re.sub(r"(?:[aeo]s?)?$", pair[2], pair[1], count=1)
    return pair[2]


def _item(id_: str, word: Word, course: Course) -> Item:
    texts = _forms(word.text, course.language)
    meanings = _forms(word.meaning, course.learner_language)
    # The texts were checked when they were imported, and a list's ids are its own kind.
    item = Item.model_construct(
        id=id_, text=texts[0], meaning=meanings[0], variants=texts[1:], other_meanings=meanings[1:]
    )
    kind = word.kind or kind_of(item, tables_for(course.language))
    return item.model_copy(update={"kind": kind, "gender": word.gender})


def _forms(text: str, code: str) -> tuple[str, ...]:
    forms = alternatives(text)
    return tuple(dict.fromkeys((*forms, *(in_words(form, code) for form in forms))))


@per_course
def _by_spelling(course: Course) -> dict[tuple[str, str], Item]:
    return {
        (spelling(item.text), spelling(meaning)): item
        for item in course.items.values()
        for meaning in item.meanings
    }
