"""Checks that the course's notes support what a model says about the language.

The check goes by words, so it is quick and needs no second model. It catches a rule that is made
up, made absolute or turned round; it cannot prove that a sentence is true.
"""

import re
from collections.abc import Sequence
from functools import cache

from curriculum.course import TAUGHT_SPAN, Course
from curriculum.language import language, plain
from curriculum.lexicon import holds, lexicon

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+")
_PART_END = r"(?:[,;:]|\b(?:{})\b)(?![^\[]*\])|(?<=[,;:]\])"
_LONGEST_LEAD_IN_WORDS = 5  # "That is a good question"
_MOST_NEW_TERMS = 0.34  # of a sentence's telling words, so that it may be put in other words


class Support:
    """Compares sentences with the notes. Taught-language words stand in [square brackets]."""

    def __init__(self, course: Course, notes: Sequence[str], question: str) -> None:
        self._own, self._taught = language(course.learner_language), language(course.language)
        self._lists = lexicon(course.learner_language)
        codes = (*course.codes, "en")
        joiners = "|".join(re.escape(each) for c in codes for each in lexicon(c).conjunctions)
        self._part_end = _PART_END.format(joiners)
        self._idle = _idle_stems(course.learner_language)
        self._sentences = [each for note in notes for each in _SENTENCE_END.split(note)]
        everything = " ".join(notes)
        self._stems = {*map(self._own.stem, self._own_words(everything))}
        self._asked = {*map(self._own.stem, self._own.words(question))}
        self._taught_words = {*self._taught_in(everything), *self._taught.plain_words(question)}
        self._pairs = {pair for sentence in self._sentences for pair in self._paired(sentence)}

    def bears_out(self, sentence: str) -> bool:
        words = self._own_words(sentence)
        terms = {*map(self._own.stem, words)} - self._idle
        listed = self._lists.grammar + self._lists.grammar_in_context
        grammar = {self._own.stem(word) for word in words if holds([word], listed)}
        is_on_the_subject = (
            len(words) <= _LONGEST_LEAD_IN_WORDS
            or bool(terms & self._stems or self._taught_in(sentence))
            or self._stems.issuperset(map(self._own.stem, words))
        )
        return (
            bool(self._sentences)
            and is_on_the_subject
            and grammar <= self._stems
            and len(terms - self._stems - self._asked) <= _MOST_NEW_TERMS * len(terms)
            and self._taught_words.issuperset(self._taught_in(sentence))
            and self._pairs.issuperset(self._paired(sentence))
            and self._is_as_strong(sentence, terms)
        )

    def _is_as_strong(self, sentence: str, terms: set[str]) -> bool:
        """An "always" or a "not" needs one in a sentence of the notes on the same subject."""
        subject = terms | {*self._taught_in(sentence)}
        alike = [
            self._own_words(each)
            for each in self._sentences
            if not subject
            or subject & {*map(self._own.stem, self._own_words(each)), *self._taught_in(each)}
        ]
        said = {*self._own_words(sentence)}
        absolutes = {*self._own.words(self._lists.absolutes)}
        negations = {each for each in self._own.negations if " " not in each}
        return all(
            not said & kind or any(kind.intersection(words) for words in alike)
            for kind in (absolutes, negations)
        )

    def _paired(self, sentence: str) -> set[tuple[str, str]]:
        """Each taught word with the side of a contrast that it is put on: ("la", "feminine")."""
        pairs: set[tuple[str, str]] = set()
        for contrast in self._lists.contrasts:
            side = None
            waiting: list[str] = []
            for part in re.split(self._part_end, sentence):
                named = [each for each in contrast if holds(self._own_words(part), each)]
                side = named[0] if len(named) == 1 else None if named else side
                waiting += self._taught_in(part)
                if side:
                    pairs.update((word, side) for word in waiting)
                    waiting = []
        return pairs

    def _own_words(self, sentence: str) -> tuple[str, ...]:
        return self._own.words(TAUGHT_SPAN.sub(" ", sentence))

    def _taught_in(self, sentence: str) -> list[str]:
        return [*map(plain, self._taught.words(" ".join(TAUGHT_SPAN.findall(sentence))))]


@cache
def _idle_stems(code: str) -> frozenset[str]:
    tongue = language(code)
    listed = tongue.function_words + tongue.classroom_words + tongue.courtesies
    return frozenset(map(tongue.stem, tongue.words(" ".join(listed))))
