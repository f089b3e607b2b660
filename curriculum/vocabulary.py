"""Everything that a course says in both of its languages, indexed by sound."""

import weakref
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import wraps
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from curriculum.course import Course
from curriculum.forms import accepted_sounds, accepted_words
from curriculum.language import language

_Index = TypeVar("_Index")


@dataclass(frozen=True, slots=True)
class Entry:
    text: str  # in the taught language
    meaning: str
    item_id: str | None = None  # None for an example, a line of a scene or a number


@dataclass(slots=True)
class Side:
    """The vocabulary as seen from one of the two languages."""

    code: str
    whole: dict[str, Entry] = field(default_factory=dict)  # by the sound of all its words
    # By the sound of one word, the entries that hold it, each with the sounds of its words.
    holding: dict[str, list[tuple[Entry, tuple[str, ...]]]] = field(default_factory=dict)
    spellings: set[str] = field(default_factory=set)

    def add(self, text: str, entry: Entry) -> None:
        tongue = language(self.code)
        for sound in accepted_sounds(text, self.code):
            self.whole.setdefault(sound, entry)
        for words in accepted_words(text, self.code)[:1]:
            self.spellings.update(words)
            sounds = tuple(map(tongue.word_sound, words))
            for sound in dict.fromkeys(sounds):
                self.holding.setdefault(sound, []).append((entry, sounds))

    def phrase_holding(self, sounds: tuple[str, ...]) -> Entry | None:
        """The shortest entry in which these words stand together."""
        holders = [
            (len(words), entry)
            for entry, words in self.holding.get(sounds[0], ())
            if any(words[at : at + len(sounds)] == sounds for at in range(len(words)))
        ]
        return min(holders, key=lambda each: each[0])[1] if holders else None

    def nearest(self, sound: str) -> Entry | None:
        """The one entry that is a slip of the ear away. Short words have too many neighbours."""
        slips = 0 if len(sound) < 5 else 1 if len(sound) < 9 else 2
        found = process.extract(
            sound, self.whole.keys(), scorer=Levenshtein.distance, score_cutoff=slips, limit=None
        )
        entries = {self.whole[key] for key, distance, _ in found if distance == found[0][1]}
        return entries.pop() if len(entries) == 1 else None


def per_course(build: Callable[[Course], _Index]) -> Callable[[Course], _Index]:
    """Cache by identity, since hashing a course would walk all of it on every turn."""
    built: dict[int, _Index] = {}

    @wraps(build)
    def cached(course: Course) -> _Index:
        if id(course) not in built:
            built[id(course)] = build(course)
            weakref.finalize(course, built.pop, id(course), None)
        return built[id(course)]

    return cached


@per_course
def vocabulary(course: Course) -> dict[str, Side]:
    """The two sides, by language. Where entries sound the same, the first made wins."""
    taught, known = Side(course.language), Side(course.learner_language)
    for entry, texts, meanings in _entries(course):
        for text in texts:
            taught.add(text, entry)
        for meaning in meanings:
            known.add(meaning, entry)
    return {known.code: known, taught.code: taught}


def _entries(course: Course) -> Iterator[tuple[Entry, tuple[str, ...], tuple[str, ...]]]:
    items = course.items.values()
    for item in items:
        yield Entry(item.text, item.meaning, item.id), (item.text,), (item.meaning,)
    for item in items:
        yield Entry(item.text, item.meaning, item.id), item.variants, item.other_meanings
    numbers, meanings = language(course.language).numbers, language(course.learner_language).numbers
    pairs = [(word, meanings[value]) for value, word in numbers.items() if value in meanings]
    pairs += ((item.example.text, item.example.meaning) for item in items if item.example)
    for scene in course.scenes:
        for beat in scene.beats:
            pairs.append((beat.text, beat.meaning))
            pairs += ((branch.text, branch.meaning) for branch in beat.branches)
    for text, meaning in pairs:
        yield Entry(text, meaning), (text,), (meaning,)
