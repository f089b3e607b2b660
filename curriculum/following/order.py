"""How much a run of words resembles the course's sentences, by which classes of word adjoin."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from curriculum.following.words import ReplyWord, Words

_CLASSES = frozenset({
    "NOUN", "ADJ", "FINITE", "INFINITIVE", "GERUND", "PARTICIPLE", "NUMBER", "NAME", "TIME", "DAY",
    "ARTICLE", "POSSESSIVE", "PREP", "CLITIC", "SUBJECT", "DEGREE", "AUX", "WH", "LIGHT_VERB",
    "NEGATION", "EDGE", "MOVABLE", "MODAL",
})  # fmt: skip
_FEWEST_PAIRS = 3000  # from which anything can be learnt
_PRIOR = 1.5  # sightings of each pair, so that rare classes say little

_Class = frozenset[str] | str | None  # None for a word that the grammar does not know


class WordOrder:
    def __init__(self, sentences: Iterable[Words]) -> None:
        self._pairs = Counter(pair for words in sentences for pair in _pairs(words))
        self._firsts: Counter[_Class] = Counter()
        self._seconds: Counter[_Class] = Counter()
        for (first, second), count in self._pairs.items():
            self._firsts[first] += count
            self._seconds[second] += count
        self._total = self._pairs.total()

    def likeness(self, words: Words) -> float | None:
        """The mean log of how much commoner each adjoining pair is than chance would make it.

        Sentences score well above zero, and words in a random order below it. None if the course
        has too few sentences to tell.
        """
        scores = [self._score(*pair) for pair in _pairs(words)]
        return sum(scores) / len(scores) if scores and self._total >= _FEWEST_PAIRS else None

    def _score(self, first: _Class, second: _Class) -> float:
        by_chance = self._firsts[first] * self._seconds[second] / max(self._total, 1)
        return math.log((self._pairs[first, second] + _PRIOR) / (by_chance + _PRIOR))


def _pairs(words: Words) -> Iterator[tuple[_Class, _Class]]:
    for _, clause in groupby(words, lambda word: word.clause):
        classes: list[_Class] = ["", *map(_class, clause), ""]
        yield from (pair for pair in pairwise(classes) if None not in pair)


def _class(word: ReplyWord) -> _Class:
    if not word.is_known and not word.is_small and not word.tags & _CLASSES:
        return None
    return word.tags & _CLASSES or (word.text if word.is_small else "other")
