"""Finds the items and branches of a valid course that a listener could not tell apart."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from curriculum.course import Beat, Branch, Course, Item, Scene
from curriculum.forms import answer_forms
from curriculum.language import language

_FEWEST_SOUNDS_TO_CONFUSE = 3  # any two shorter words are about one sound apart


@dataclass(frozen=True, slots=True)
class SoundAlikes:
    first: Item
    second: Item
    same: bool  # or else one sound apart


def sound_alikes(course: Course) -> list[SoundAlikes]:
    """Pairs of items that, without their optional words, differ by one sound at most."""
    items = list(course.items.values())
    keys = [min(_sounds([item.text], course.language), key=len) for item in items]
    return [
        SoundAlikes(items[n], items[m], same=edits == 0)
        for n, key in enumerate(keys)
        for _, edits, m in process.extract(
            key, keys, scorer=Levenshtein.distance, score_cutoff=1, limit=None
        )
        if m > n and (edits == 0 or min(len(key), len(keys[m])) >= _FEWEST_SOUNDS_TO_CONFUSE)
    ]


def ambiguous_meanings(course: Course) -> Iterator[tuple[Item, Item]]:
    """Find pairs of items that have the same meaning, but do not accept each other's text."""
    asked_as: dict[tuple[str, ...], list[Item]] = defaultdict(list)
    words = language(course.learner_language).words
    for item in course.items.values():
        asked_as[words(item.meaning)].append(item)
    for items in asked_as.values():
        for item in items:
            accepted = set(_sounds(item.answers, course.language))
            for other in items:
                if accepted.isdisjoint(_sounds([other.text], course.language)):
                    yield item, other


def ambiguous_branches(course: Course) -> Iterator[tuple[Scene, Beat, Branch, Branch]]:
    """Branches of one beat that accept the same reply but lead to different places."""
    for scene in course.scenes:
        for beat in scene.beats:
            replies = [
                (branch, set(_sounds([branch.text, *branch.variants], course.language)))
                for branch in beat.branches
            ]
            for (first, its_sounds), (second, other_sounds) in combinations(replies, 2):
                if first.to != second.to and its_sounds & other_sounds:
                    yield scene, beat, first, second


def _sounds(answers: Iterable[str], code: str) -> list[str]:
    sound = language(code).sound
    return [sound(form) for answer in answers for form in answer_forms(answer, code)]
