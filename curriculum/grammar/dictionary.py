"""Every form of a course's words, and the way from a form back to its word and features."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from curriculum.course import Course, Item, Kind
from curriculum.grammar.morphology import Form, conjugate, decline, first_replacement
from curriculum.grammar.tables import Tables, tables_for
from curriculum.language import language, plain

_KIND_TAGS = {"noun": "NOUN", "verb": "VERB", "adjective": "ADJ", "word": "WORD"}
_GENDER_TAGS = {"masculine": "M", "feminine": "F"}


class Lexeme(NamedTuple):
    """A word with all its forms."""

    lemma: str
    kind: Kind
    item_id: str | None  # that teaches it; None for a word that only the language's tables know
    forms: Mapping[str, str]  # by cell
    is_variant: bool = False  # accepted for its item, but not the word that is taught


class Reading(NamedTuple):
    """One thing that a written word can be."""

    lexeme: Lexeme
    cell: str
    tags: frozenset[str]  # its kind and features, such as VERB, PRESENT and 1S
    needs: str = ""  # see `Form.needs`


def kind_of(item: Item, tables: Tables) -> Kind:
    """The kind that an item gives, or else the one that its text and meaning show."""
    fitting = (
        kind
        for kind, text, meaning in tables.kinds
        if re.search(text, item.text) and re.search(meaning, item.meaning)
    )
    return item.kind or next(fitting, "word")


class Dictionary:
    """The words of a course's syllabus, and the verbs and small words of its language."""

    def __init__(self, course: Course) -> None:
        self.tables = tables_for(course.language)
        self.language = language(course.language)
        self.items = {item.id: item for lesson in course.syllabus for item in lesson.items}
        self.lexemes: dict[str, list[Lexeme]] = defaultdict(list)  # by item
        self.verbs: dict[str, Lexeme] = {}
        self._readings: dict[str, list[Reading]] = {}
        self._determiners = {forms[0]: forms for forms in self.tables.determiners}
        for item in self.items.values():
            self._add_item(item)
        for verb in sorted(self.tables.verbs - self.verbs.keys()):
            self._add(verb, "verb", None)
        taught = {each.lemma for lexemes in self.lexemes.values() for each in lexemes}
        for word in self._determiners:
            if word not in taught:
                self._add(word, "word", None)
        self._accented = {plain(word): word for word in self._readings if not word.isascii()}

    def readings(self, word: str) -> list[Reading]:
        """All that a word in lower case can be, as it is spelt."""
        return self._readings.get(word, [])

    def respelt(self, word: str) -> str:
        """The word with the accents that a typist or recogniser left out, if it is none without."""
        if word in self._readings or word in self.tables.word_tags:
            return word
        return self._accented.get(plain(word), word)

    def __iter__(self) -> Iterator[str]:
        return iter(self._readings)

    def _add_item(self, item: Item) -> None:
        kind = kind_of(item, self.tables)
        self._add(item.text, kind, item)
        own_forms = {form for each in self.lexemes[item.id] for form in each.forms.values()}
        for variant in item.variants:
            if variant.lower() not in own_forms:
                self._add(variant, kind, item, is_variant=True)
        for text in item.words:
            self._add(text, self._kind_of_part(text), item, is_part=True)

    def _kind_of_part(self, text: str) -> Kind:
        if text.partition(" ")[0] in self.tables.articles and " " in text:
            return "noun"
        if text in self.tables.verbs:
            return "verb"
        return "adjective" if "STATE" in self.tables.word_tags.get(text, ()) else "word"

    def _add(
        self,
        text: str,
        kind: Kind,
        item: Item | None,
        *,
        is_variant: bool = False,
        is_part: bool = False,
    ) -> None:
        """Index a word. Of a verb or noun of several words, the head takes the endings."""
        words = list(self.language.words(text))
        tags: tuple[str, ...] = ()
        if kind == "noun" and len(words) > 1 and words[0] in self.tables.articles:
            tags = self.tables.articles[words.pop(0)]
        if len(words) != 1:
            return  # `needs.py` finds phrases
        own = item.forms if item and not is_variant and not is_part else None
        lemma = words[0]
        if kind == "verb":
            lemma = re.sub(self.tables.citation, "", lemma)
            forms = conjugate(lemma, self.tables, own)
        elif kind == "noun":
            lemma, forms, tags = self._noun(lemma, tags, own, None if is_variant else item)
        elif lemma in self._determiners:
            cells = self.tables.inflections["adjective"].items()
            forms = {
                cell: Form(form, "" if form == lemma else inflection.needs)
                for (cell, inflection), form in zip(cells, self._determiners[lemma], strict=True)
            }
            kind, tags = "word", ("DET",)
        else:
            forms = decline(lemma, kind, self.tables, own)
        forms = forms or {"": Form(lemma)}
        texts = {cell: form.text for cell, form in forms.items()}
        lexeme = Lexeme(lemma, kind, item.id if item else None, texts, is_variant)
        if item and not is_part:
            self.lexemes[item.id].append(lexeme)
        if kind == "verb":
            self.verbs.setdefault(lemma, lexeme)
        for cell, form in forms.items():
            tense = self.tables.tenses.get(cell.partition(".")[0]) if kind == "verb" else None
            features = _tags(_KIND_TAGS[kind], cell, tense.tags if tense else tags)
            reading = Reading(lexeme, cell, features, form.needs)
            self._readings.setdefault(form.text, []).append(reading)

    def _noun(
        self, word: str, tags: tuple[str, ...], own: Mapping[str, str] | None, item: Item | None
    ) -> tuple[str, dict[str, Form], tuple[str, ...]]:
        """A noun's singular, its forms, and its gender as a tag."""
        gender = tuple(tag for tag in tags if tag in _GENDER_TAGS.values())
        if item and item.gender:
            gender = (_GENDER_TAGS[item.gender],)
        elif "EL_NOUN" in self.tables.word_tags.get(word, ()):
            gender = ("F",)
        if "PL" not in tags:
            return word, decline(word, "noun", self.tables, own), gender
        singular = (own or {}).get("sg") or first_replacement(word, self.tables.singular)
        return singular, {"sg": Form(singular), "pl": Form(word)}, gender


@cache
def _tags(kind: str, cell: str, more: tuple[str, ...]) -> frozenset[str]:
    """Cached, so that thousands of readings share a few sets."""
    return frozenset((kind, *cell.upper().split("."), *more)) - {""}
