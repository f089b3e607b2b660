"""Matching a question to the notes of a course, by the weighted terms that they share."""

import math
import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from curriculum.course import Course, Note
from curriculum.language import Language, language, plain
from curriculum.patterns import compile_patterns, spaced
from curriculum.vocabulary import per_course, vocabulary

_TAUGHT_SPAN = re.compile(r"\[([^\]]*)\]")
_LONGEST_SYNONYM_WORDS = 3

_IN_ANSWER_ONLY = 0.7  # a term in the answer says less of a note than one in its questions
_EXAMPLE_WEIGHT = 0.35  # in "why is it la mesa", any other noun would do as well
_CLASSROOM_WEIGHT = 0.3
_MIN_ASKED_COVERED = 0.6  # of the learner's question, by the note
_MIN_LISTED_COVERED = 0.45  # of one of the note's questions, by the learner's
_MIN_EVIDENCE = 2.0  # the weight of a term that about one note in eight has


@dataclass(frozen=True, slots=True)
class _Question:
    terms: frozenset[str]
    pairs: frozenset[tuple[str, str]]  # of adjacent words, little ones included


class NoteIndex:
    def __init__(self, course: Course) -> None:
        self._known = known = language(course.learner_language)
        self._taught = taught = language(course.language)
        sides = vocabulary(course)
        prose = " ".join(text for note in course.notes for text in (*note.questions, note.answer))
        self._little = set(map(plain, known.function_words + known.courtesies + known.fillers))
        self._taught_little = set(map(plain, taught.function_words))
        self._classroom = {known.stem(word) for word in known.classroom_words}
        self._classroom |= {self._taught_term(word) for word in taught.classroom_words}
        self._known_words = self._little | {*known.plain_words(_TAUGHT_SPAN.sub(" ", prose))}
        self._known_words |= set(map(plain, (*sides[course.learner_language].spellings,)))
        self._known_words |= set(map(plain, known.classroom_words))
        spans = taught.words(" ".join(_TAUGHT_SPAN.findall(prose)))
        self._taught_terms = set(
            map(self._taught_term, {*spans, *sides[course.language].spellings})
        )
        self._frames = compile_patterns(map(plain, taught.question_frames))
        self._concepts = [(tongue, _concepts(tongue)) for tongue in (known, taught)]
        self._examples: set[str] = set()
        self._examples |= {
            term
            for item in course.items.values()
            if taught.articles_like(item.text.split()[0].lower())
            for term in self._read(f"{item.text.partition(' ')[2]} {item.meaning}").terms
        }

        self._notes = []
        for note in course.notes:
            questions = [self._read(question) for question in note.questions]
            credit = dict.fromkeys(self._read(note.answer).terms, _IN_ANSWER_ONLY)
            credit |= {term: 1.0 for question in questions for term in question.terms}
            self._notes.append((note, questions, credit))
        counts = Counter[str]()
        for _, _, credit in self._notes:
            counts.update({term: 3 if share == 1 else 1 for term, share in credit.items()})
        # As if there were always many notes, so that the thresholds suit a small course too.
        size = max(len(course.notes), 60)
        self._rarest = math.log(size)
        self._rarity = {term: math.log(1 + size / (1 + n / 3)) for term, n in counts.items()}

    def find(self, question: str) -> Note | None:
        asked = self._read(question, spoken=True)
        weights = {term: self._weight(term) for term in asked.terms}
        best, best_score = None, 0.0
        for note, questions, credit in self._notes:
            evidence = sum(weight * credit.get(term, 0) for term, weight in weights.items())
            missed = sum(
                weight * (_EXAMPLE_WEIGHT if term in self._examples else 1)
                for term, weight in weights.items()
                if term not in credit
            )
            if any(each.pairs and each.pairs <= asked.pairs for each in questions) and not missed:
                evidence += _MIN_EVIDENCE
            if evidence < _MIN_EVIDENCE:
                continue
            asked_covered = evidence / (evidence + missed)
            if asked_covered < _MIN_ASKED_COVERED:
                continue
            listed_covered, wording = max(
                (self._covered(each, asked), _overlap(each.pairs, asked.pairs))
                for each in questions
            )
            listed = sum(term in each.terms for each in questions for term in weights)
            score = 2 * asked_covered + listed_covered + wording + listed / len(questions) / 4
            if listed_covered >= _MIN_LISTED_COVERED and score > best_score:
                best, best_score = note, score
        return best

    def is_taught_word(self, word: str) -> bool:
        """Whether a word is of the taught language, and could not be of the learner's."""
        return plain(word) not in self._known_words and (
            self._taught_term(word) in self._taught_terms
        )

    def _weight(self, term: str) -> float:
        weight = self._rarity.get(term, self._rarest)
        return weight * _CLASSROOM_WEIGHT if term in self._classroom else weight

    def _covered(self, listed: _Question, asked: _Question) -> float:
        total = sum(map(self._weight, listed.terms))
        shared = sum(map(self._weight, listed.terms & asked.terms))
        return shared / total if total else 0.0

    def _taught_term(self, word: str) -> str:
        return "[" + plain(self._taught.word_sound(word))

    def _read(self, text: str, spoken: bool = False) -> _Question:
        words = self._known.words(text)
        line = spaced(map(plain, words))
        # Asked in the taught language, "es" and "la" are more often grammar than the subject.
        framed: set[int] = set()
        if spoken and self._frames.search(line) and not self._is_in_known_language(words):
            for match in self._frames.finditer(line):
                framed.update(range(*(line.count(" ", 0, edge) for edge in match.span())))
        terms, little = set[str](), set[str]()
        at = 0
        while at < len(words):
            concept, length = self._concept_at(words[at : at + _LONGEST_SYNONYM_WORDS])
            word = words[at]
            if concept:
                terms.add(concept)
            elif framed and at not in framed and plain(word) in self._taught_little:
                little.add(self._taught_term(word))
            elif at not in framed and plain(word) not in self._little:
                terms.add(self._term(word))
            at += length
        if not any(term[0] == "[" and term not in self._examples for term in terms):
            terms |= little
        return _Question(frozenset(terms), frozenset(pairwise(map(self._known.stem, words))))

    def _is_in_known_language(self, words: tuple[str, ...]) -> bool:
        return sum(plain(word) in self._little - self._taught_little for word in words) >= 2

    def _concept_at(self, words: tuple[str, ...]) -> tuple[str | None, int]:
        for tongue, concepts in self._concepts:
            stems = tuple(map(tongue.stem, words))
            for length in range(len(stems), 0, -1):
                if concept := concepts.get(stems[:length]):
                    return concept, length
            if plain(words[0]) in self._known_words:
                break
        return None, 1

    def _term(self, word: str) -> str:
        if plain(word) not in self._known_words:
            for spelling in (word, self._known.respelt(word)):
                if (term := self._taught_term(spelling)) in self._taught_terms | self._classroom:
                    return term
        return self._known.stem(word)


def _concepts(tongue: Language) -> dict[tuple[str, ...], str]:
    return {
        tuple(map(tongue.stem, tongue.words(phrase))): "=" + concept
        for concept, phrases in tongue.synonyms.items()
        for phrase in phrases
    }


def _overlap(some: frozenset[tuple[str, str]], others: frozenset[tuple[str, str]]) -> float:
    return len(some & others) / (len(some | others) or 1)


note_index = per_course(NoteIndex)
