"""Finds the course note that answers a question, by the weighted terms that they share."""

import copy
import math
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from curriculum.course import TAUGHT_SPAN, Course, Note
from curriculum.language import Language, language, plain, unaccented
from curriculum.patterns import compile_patterns, spaced
from curriculum.spotting import ParsedText, spotter
from curriculum.vocabulary import AmendedCourse, per_course, vocabulary

PATTERN_NOTE_PREFIX = "pattern."  # begins the id of the note that a pattern brings

_TAUGHT = "["  # begins the term of a word of the taught language
_CONTRAST = "difference"  # the synonym group of questions whose every word matters
_LONGEST_SYNONYM_WORDS = 4
_RECENT_QUESTIONS = 32  # one is looked up to understand it, and again to answer it

# How much a note is about a term, by how many of its questions and its answer hold the term.
_CREDIT_BY_MENTIONS = (0.0, 0.6, 0.8, 0.9, 1.0)
_CREDIT_IN_ANSWER_ONLY = 0.45
# What a term of the question counts for.
_CLASSROOM_WEIGHT = 0.25  # "say", "learn", "word"
_EXAMPLE_WEIGHT = 0.3  # if the note lacks it: in "why is it la mesa", any noun would do as well
_STRAY_WEIGHT = 0.55  # if the note lacks it, for one everyday word: "the easiest way"

_MIN_EVIDENCE = 2.0  # about one rare term, or two common ones
_MIN_ASKED_COVERED = 0.6  # of the learner's question, by the note
_MIN_LISTED_COVERED = 0.4  # of one of the note's questions, by the learner's
_MIN_SUBJECT = 0.4  # of the weight of the note's main term
_NEARLY_ALL = 0.75
_MIN_WORDING = 0.4  # shared with a listed question, for the two to count as the same


class _Sign(Enum):
    """How clearly a question is about the language at all."""

    NONE = auto()
    FAINT = auto()  # "say", "rule"
    CLEAR = auto()  # "plural", or a word of the taught language


@dataclass(frozen=True, slots=True)
class _Question:
    terms: frozenset[str]
    pairs: frozenset[tuple[str, str]]  # of adjacent words, little ones included


@dataclass(frozen=True, slots=True)
class _Indexed:
    note: Note
    questions: tuple[_Question, ...]
    credit: dict[str, float]


class _Reader:
    """Turns text into terms: stems, names of synonym groups, and sounds of taught words."""

    def __init__(self, course: Course) -> None:
        self.known = known = language(course.learner_language)
        self.taught = taught = language(course.language)
        sides = vocabulary(course)
        prose = " ".join(text for note in course.notes for text in (*note.questions, note.answer))
        self._little = set(map(plain, known.function_words + known.courtesies + known.fillers))
        self._known_words = {
            *self._little,
            *known.plain_words(TAUGHT_SPAN.sub(" ", prose)),
            *map(plain, (*sides[course.learner_language].spellings, *known.classroom_words)),
            *map(plain, known.vague_words),
        }
        spans = taught.words(" ".join(TAUGHT_SPAN.findall(prose)))
        words = {*spans, *sides[course.language].spellings, *taught.classroom_words}
        self._taught_terms = set(map(self.taught_term, words))
        self._concepts = [(lang, _concepts(lang)) for lang in (known, taught)]

    def is_known_word(self, word: str) -> bool:
        return plain(word) in self._known_words

    def is_taught_word(self, word: str) -> bool:
        return not self.is_known_word(word) and self.taught_term(word) in self._taught_terms

    def taught_term(self, word: str) -> str:
        return _TAUGHT + unaccented(self.taught.word_sound(word))

    def read(self, text: str) -> _Question:
        # Contractions are written out, as they are in what a learner says.
        text = TAUGHT_SPAN.sub(lambda span: " ".join(self.taught.words(span[1])), text)
        words = self.known.words(text)
        pairs = {*pairwise(map(self.known.stem, words))}
        pairs.update((word, word) for word in words if word != plain(word))  # "tú" is not "tu"
        return _Question(self.terms(words), frozenset(pairs))

    def terms(
        self, words: tuple[str, ...], ignored: frozenset[int] = frozenset()
    ) -> frozenset[str]:
        stems = [tuple(map(lang.stem, words)) for lang, _ in self._concepts]
        terms: set[str] = set()
        at = 0
        while at < len(words):
            concepts, length = self._concepts_at(at, stems, plain(words[at]) in self._known_words)
            terms.update(concepts)
            if not concepts and at not in ignored and plain(words[at]) not in self._little:
                terms.add(self._term(words[at]))
            at += length
        return frozenset(terms)

    def _concepts_at(
        self, at: int, stems: list[tuple[str, ...]], known_only: bool
    ) -> tuple[list[str], int]:
        for (_, concepts), line in zip(self._concepts[: 2 - known_only], stems, strict=False):
            for length in range(min(_LONGEST_SYNONYM_WORDS, len(line) - at), 0, -1):
                if found := concepts.get(line[at : at + length]):
                    return found, length
        return [], 1

    def _term(self, word: str) -> str:
        if plain(word) not in self._known_words:
            for spelling in (word, self.known.respelt(word)):
                if (term := self.taught_term(spelling)) in self._taught_terms:
                    return term
        return self.known.stem(word)


class NoteIndex:
    """The course's general notes are searched first, and its patterns' notes only after them.

    A pattern's note is narrow, and shares many terms with questions that it does not answer.
    """

    def __init__(self, course: Course) -> None:
        self._reader = reader = _Reader(course)
        known, taught = reader.known, reader.taught
        self._taught_code = course.language
        self._spotter = spotter(course.learner_language, course.language)
        self._frames = compile_patterns(map(plain, taught.question_frames))
        self._taught_little = set(map(plain, taught.function_words))
        self._known_little = set(map(plain, known.function_words)) - self._taught_little
        self._classroom = set(map(known.stem, known.classroom_words + known.vague_words))
        vague = taught.classroom_words + taught.vague_words
        self._taught_classroom = {*map(reader.taught_term, vague), *map(known.stem, vague)}
        grammar = known.language_terms + taught.language_terms
        self._grammar = {term for each in grammar for term in reader.read(each).terms}
        self._examples = {
            term
            for item in course.items.values()
            if taught.articles_like(item.text.split()[0].lower())
            for term in reader.read(f"{item.text.partition(' ')[2]} {item.meaning}").terms
        }
        self._listed_words: set[str] = set()  # of the taught language, in teachers' lists
        self._kept: dict[tuple[str, ...], Note] = {}  # teachers' answers, by what was asked
        of_patterns = [note for note in course.notes if note.id.startswith(PATTERN_NOTE_PREFIX)]
        self._listed = {
            tuple(self._spotter.read(question).words): note
            for note in reversed(course.notes)
            for question in note.questions
        }
        self._then: NoteIndex | None = None
        patterns = copy.copy(self)
        patterns._hold([*map(self._indexed, of_patterns)])
        self._then = patterns
        self._hold([self._indexed(note) for note in course.notes if note not in of_patterns])

    def extended(self, course: AmendedCourse) -> "NoteIndex":
        """Copy the index with teachers' additions. A teacher's note wins a tie."""
        index, sides = copy.copy(self), vocabulary(course)
        added = course.notes[len(course.base.notes) :]
        index._hold([*map(self._indexed, added), *self._notes])
        index._kept = {
            self._asked(self._spotter.read(question)): note
            for note in reversed(added)
            for question in note.questions
        }
        listed = (each[course.language].spellings for each in course.glossaries)
        index._listed_words = set[str]().union(*listed) - sides[course.learner_language].spellings
        return index

    def is_taught_word(self, word: str) -> bool:
        """Whether a word is of the taught language, and could not be of the learner's."""
        if word in self._listed_words:
            return not self._reader.is_known_word(word)
        return self._reader.is_taught_word(word)

    def _find(self, question: str) -> Note | None:
        said = self._spotter.read(question)
        if self._kept and (kept := self._kept.get(self._asked(said))):
            return kept
        if not self._kept and (listed := self._listed.get(tuple(said.words))):
            return listed
        asides = {at for at in said.courteous if not self.is_taught_word(said.written[at])}
        terms = self._reader.terms(said.written, frozenset(asides))
        light = self._classroom
        sign = _Sign.NONE
        if self._spotter.has_cue(said):
            sign = _Sign.FAINT
        if self._spotter.has_term(said):
            sign = _Sign.CLEAR
        if said.code == self._taught_code and self._frames.search(spaced(said.words)):
            terms = self._terms_inside_frame(said.written)
            light = light | self._taught_classroom
        elif not self._known_little.isdisjoint(said.words):
            sign = _Sign.CLEAR if any(map(self.is_taught_word, said.written)) else sign
        if self._asks_for_a_word(said):
            sign = _Sign.NONE  # "how do you say stress?" is not about stress
        asked = _Question(terms, self._reader.read(question).pairs)
        weights = {term: self._weight(term, light) for term in terms}
        scores = [(self._score(asked, weights, each, sign), each.note) for each in self._notes]
        score, note = max(scores, key=lambda pair: pair[0], default=(0.0, None))
        if score:
            return note
        return self._then.find(question) if self._then and sign is _Sign.CLEAR else None

    def _asked(self, said: ParsedText) -> tuple[str, ...]:
        """Make a key for a question, which is the same for every way of asking about one word."""
        for kind in ("how_to_say", "meaning_of"):
            arguments = self._spotter.arguments(said, kind)
            if words := min(filter(None, arguments), key=len, default=None):
                return (kind, *(said.words[at] for at in words))
        return tuple(said.words)

    def _hold(self, notes: list[_Indexed]) -> None:
        spread = Counter[str]()
        for each in notes:
            spread.update({term: round(10 * credit**2) for term, credit in each.credit.items()})
        self._notes = notes
        self.find = lru_cache(_RECENT_QUESTIONS)(self._find)
        # As if there were always many notes, so that the thresholds suit a small course too.
        self._size = max(len(notes), 60)
        self._spread = {term: count / 10 for term, count in spread.items()}

    def _asks_for_a_word(self, said: ParsedText) -> bool:
        arguments = self._spotter.arguments(said, "how_to_say")
        little = self._spotter.function_words
        return any(len(each) == 1 and said.words[each[0]] not in little for each in arguments)

    def _indexed(self, note: Note) -> _Indexed:
        questions = tuple(map(self._reader.read, note.questions))
        answer = self._reader.read(note.answer).terms
        mentions = Counter(term for question in questions for term in question.terms)
        credit = dict.fromkeys(answer, _CREDIT_IN_ANSWER_ONLY)
        for term, count in mentions.items():
            credit[term] = _CREDIT_BY_MENTIONS[min(count + (term in answer), 4)]
        return _Indexed(note, questions, credit)

    def _terms_inside_frame(self, words: tuple[str, ...]) -> frozenset[str]:
        """Find the terms of a question in the taught language, where "la" is seldom the subject."""
        line = spaced(map(plain, words))
        frame = frozenset(
            at
            for match in self._frames.finditer(line)
            for at in range(*(line.count(" ", 0, edge) for edge in match.span()))
        )
        little = {at for at, word in enumerate(words) if plain(word) in self._taught_little}
        terms = self._reader.terms(words, frame | little)
        if terms & self._grammar:
            return terms
        return self._reader.terms(words, frame)

    def _score(
        self, asked: _Question, weights: dict[str, float], note: _Indexed, sign: _Sign
    ) -> float:
        """Score how well a note fits. It is zero unless the note passes every test of relevance."""
        shared = asked.terms & note.credit.keys()
        if not shared:
            return 0.0
        evidence = sum(weights[term] * note.credit[term] for term in shared)
        missed = self._missed(weights, note, shared, sign)
        asked_covered = evidence / (evidence + missed)
        if asked_covered < _MIN_ASKED_COVERED:
            return 0.0

        listed = [(self._covered(q, asked), _overlap(q.pairs, asked.pairs)) for q in note.questions]
        listed_covered = max(covered for covered, _ in listed)
        as_listed = not missed and any(
            covered >= _NEARLY_ALL and alike >= _MIN_WORDING for covered, alike in listed
        )
        # A note on "el día" is about more than a question on gender asks.
        subject = {term: self._weight(term) * credit**4 for term, credit in note.credit.items()}
        telling = shared - self._classroom
        on_subject = any(subject[term] >= _MIN_SUBJECT * max(subject.values()) for term in telling)
        two_terms = not missed and len(telling) > 1
        about_language = sign is not _Sign.NONE or (
            two_terms and any(len(telling & q.terms) > 1 for q in note.questions)
        )
        names_a_word = any(term.startswith(_TAUGHT) for term in telling)
        enough = (
            listed_covered >= _NEARLY_ALL
            or (on_subject and (names_a_word or listed_covered >= _MIN_LISTED_COVERED))
            or (two_terms and listed_covered >= _MIN_LISTED_COVERED)
        )
        if not (as_listed or (about_language and enough and evidence >= _MIN_EVIDENCE)):
            return 0.0

        subject_covered = sum(subject[term] for term in shared) / sum(subject.values())
        nearest = max(covered + 2 * alike for covered, alike in listed)
        return asked_covered + 2 * (evidence / sum(weights.values()) + subject_covered) + nearest

    def _missed(
        self, weights: dict[str, float], note: _Indexed, shared: frozenset[str], sign: _Sign
    ) -> float:
        """The weight of the question that the note does not answer."""
        lacking = weights.keys() - shared
        if _CONTRAST in weights or sign is not _Sign.CLEAR:
            return sum(weights[term] for term in lacking)
        on_grammar = any(note.credit[term] == 1 for term in shared & self._grammar)
        on_a_word = any(term.startswith(_TAUGHT) for term in shared)
        missed, strays = 0.0, []
        for term in lacking:
            taught, letter = term.startswith(_TAUGHT), len(term) == 1
            if term in self._examples or (taught and on_grammar) or (letter and on_a_word):
                missed += weights[term] * _EXAMPLE_WEIGHT
            elif taught or letter or term in self._grammar:
                missed += weights[term]
            else:
                strays.append(weights[term])
        return missed + sum(strays) - (1 - _STRAY_WEIGHT) * max(strays, default=0.0)

    def _weight(self, term: str, light: set[str] | None = None) -> float:
        rarity = math.log(1 + self._size / (1 + self._spread.get(term, 1)))
        return rarity * _CLASSROOM_WEIGHT if term in (light or self._classroom) else rarity

    def _covered(self, listed: _Question, asked: _Question) -> float:
        total = sum(map(self._weight, listed.terms))
        return sum(map(self._weight, listed.terms & asked.terms)) / total if total else 0.0


def _concepts(lang: Language) -> dict[tuple[str, ...], list[str]]:
    return {
        tuple(map(lang.stem, lang.words(phrase))): names.split()
        for names, phrases in lang.synonyms.items()
        for phrase in phrases
    }


def _overlap(some: frozenset[tuple[str, str]], others: frozenset[tuple[str, str]]) -> float:
    return len(some & others) / (len(some | others) or 1)


@per_course
def note_index(course: Course) -> NoteIndex:
    if isinstance(course, AmendedCourse):
        return note_index(course.base).extended(course)
    return NoteIndex(course)
