"""Reads what a learner says of themselves, such as their job or town, with no language model.

The rules are in each language's `facts.yaml`. Only listed or ordinary words are kept, and the
names of places. So a private matter is left out even if nobody thought to list it as sensitive.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache

from pydantic import Field

from curriculum import safety
from curriculum.bilingual import kind_of_word
from curriculum.course import Course
from curriculum.datafile import Data
from curriculum.language import MAX_TEXT_CHARS, language, unaccented
from curriculum.language_files import file_reader
from curriculum.lexicon import holds, language_identifier
from curriculum.patterns import compile_patterns, spaced

_CLAUSE = re.compile(r"(?:[^.,;:!?¿¡]|(?<=\bSt)\.)+\??")
_WORD = re.compile(r"[^\W_]+")
_LONGEST_NAME_WORDS, _LONGEST_PHRASE_WORDS, _LONGEST_REASON_WORDS = 3, 5, 14
_LONGEST_WORD_LETTERS = 24
_Words = tuple[str, ...]


class Subject(StrEnum):
    """What a fact is about."""

    NAME = auto()
    GOAL = auto()
    JOB = auto()
    WORKPLACE = auto()
    TOWN = auto()
    ORIGIN = auto()
    FAMILY = auto()
    LIKES = auto()

    @property
    def has_several(self) -> bool:
        return self in (Subject.FAMILY, Subject.LIKES)


@dataclass(frozen=True, slots=True)
class Fact:
    subject: Subject
    words: str  # "nurse"
    retold: str  # as the tutor says it back: "you're a nurse"
    language: str


@dataclass(frozen=True, slots=True)
class Statement:
    """Something that a learner has said of themselves."""

    subject: Subject
    words: str
    fact: Fact | None  # None if it is not to be kept


class FactRule(Data):
    subject: Subject
    after: str  # the pattern of the words that lead up to the value
    value: str  # "name", "place", "phrase", "reason", or the key of one of `lists`
    retold: str  # with {} for the value
    is_bare: bool = False  # nothing but its look shows that the value is a name: "I'm Ana"


class FactRules(Data):
    """Fields hold patterns in the notation of `curriculum.patterns`, with one on each line."""

    rules: tuple[FactRule, ...] = ()
    lists: dict[str, str] = Field(default_factory=dict)
    openers: str = ""
    joiners: str = ""
    closers: str = ""
    quoting: str = ""
    reasons: str = ""
    ordinary: str = ""
    before_places: str = ""
    vague: str = ""
    not_names: str = ""
    sensitive: str = ""
    second_person: tuple[tuple[str, str], ...] = ()  # regular expressions, with replacements
    replies: tuple[tuple[str, str], ...] = ()  # a question, and how a whole reply to it begins
    goal_reply: str = ""  # how a whole reply to "what do you want it for?" begins
    raised_by: dict[Subject, str] = Field(default_factory=dict)
    named_by: dict[Subject, str] = Field(default_factory=dict)


fact_rules = file_reader("facts", FactRules)


def statements_in(text: str, course: Course) -> list[Statement]:
    """What the text says of its speaker, in either language of the course."""
    return [each for _, found in _by_clause(text, course) for each in found]


def is_all_statements(text: str, course: Course) -> bool:
    """Whether every clause is a statement of the speaker's, or only leads up to one."""
    return all(
        found or any(_is_only(fact_rules(c).openers, language(c).words(part)) for c in course.codes)
        for part, found in _by_clause(text, course)
    )


def as_whole_reply(question: str, reply: str, code: str) -> str:
    """A short reply as a sentence, or nothing: "Lima" is "vivo en Lima" after "¿Dónde vives?".

    With no reply, it is the sentence that a yes stands for.
    """
    words = language(code).words(question)
    for asked, beginning in fact_rules(code).replies:
        if length := _length_at_start(asked, words):
            first, _, rest = reply.partition(" ")
            reply = rest if first.lower() == beginning.split()[-1] else reply  # "en Lima"
            return f"{beginning} {reply or ' '.join(words[length:])}"
    return ""


def subjects_asked(question: str, course: Course) -> set[Subject]:
    """The subjects that a reply to a question in the taught language would tell of."""
    words = language(course.language).words(as_whole_reply(question, "", course.language))
    rules = fact_rules(course.language).rules
    return {rule.subject for rule in rules if _length_at_start(rule.after, words)}


def is_answered(question: str, facts: Sequence[Fact], course: Course) -> bool:
    """Whether a question in the taught language asks for one of the facts."""
    subjects = subjects_asked(question, course)
    stems = {*map(language(course.language).stem, _WORD.findall(question))}
    return any(
        fact.subject in subjects and (not fact.subject.has_several or _head(fact) in stems)
        for fact in facts
    )


def follows_from(question: str, fact: Fact, course: Course) -> bool:
    """Whether a question is a natural one to ask after mentioning the fact."""
    code = course.language
    return holds(language(code).words(question), fact_rules(code).raised_by.get(fact.subject, ""))


def named_in(text: str, facts: Sequence[Fact], course: Course) -> list[Fact] | None:
    """The facts that a request names, by their words or subject. None if it names no subject."""
    said = [(language(code).words(text), fact_rules(code)) for code in course.codes]
    stems = {language(code).stem(word) for code in course.codes for word in _WORD.findall(text)}
    subjects = {
        subject
        for words, rules in said
        for subject, pattern in rules.named_by.items()
        if holds(words, pattern)
    }
    named = [fact for fact in facts if _head(fact) in stems]
    named = named or [fact for fact in facts if fact.subject in subjects]
    # "For my job as a nurse" goes with "nurse".
    holding = [fact for fact in facts if any(f" {e.words} " in f" {fact.words} " for e in named)]
    return holding if holding or subjects else None


def replaces(new: Fact, old: Fact) -> bool:
    """Whether the new fact takes the place of the old, as "two sisters" does of "a sister"."""
    return new.subject is old.subject and (not new.subject.has_several or _head(new) == _head(old))


def is_sensitive(text: str, course: Course) -> bool:
    """Whether it touches health, faith, politics, money, papers, the law or the like."""
    return safety.is_unfit_to_keep(text, course.codes) or any(
        holds(language(code).words(text), fact_rules(code).sensitive) for code in course.codes
    )


def _head(fact: Fact) -> str:
    return language(fact.language).stem(fact.words.rpartition(" ")[2])


def _by_clause(text: str, course: Course) -> Iterator[tuple[str, list[Statement]]]:
    is_quoted = len(text) > MAX_TEXT_CHARS or any(
        holds(language(code).words(text), fact_rules(code).quoting) for code in course.codes
    )
    for clause in filter(str.strip, _CLAUSE.findall(text[:MAX_TEXT_CHARS])):
        codes = () if is_quoted or clause.endswith("?") else course.codes
        yield clause, [each for code in codes for each in _Clause(clause, code, course).read()]


class _Clause:
    """One clause, read by the rules of one language."""

    def __init__(self, text: str, code: str, course: Course) -> None:
        self._code, self._course, self._rules = code, course, fact_rules(code)
        self._words = language(code).words(text)
        self._written = {word.lower(): word for word in _WORD.findall(text)[1:]}
        self._has_capitals = text != text.lower()

    def read(self) -> Iterator[Statement]:
        words, rules = self._words, self._rules
        start = reason_ends = 0
        for at in range(len(words)):
            if _is_only(rules.joiners, words[at : at + 1]):
                start = at + 1
            elif at < reason_ends or _is_only(rules.openers, words[start:at]):
                found = filter(None, (self._statement(rule, at) for rule in rules.rules))
                if best := max(found, key=lambda each: each.fact is not None, default=None):
                    yield best
                    # A reason may hold another fact: "for my job as a nurse".
                    reason_ends = len(words) if best.subject is Subject.GOAL else reason_ends

    def _statement(self, rule: FactRule, at: int) -> Statement | None:
        if not (length := _length_at_start(rule.after, self._words[at:])):
            return None
        if not (value := self._value(rule.value, self._words[at + length :], is_bare=rule.is_bare)):
            return None
        words = " ".join(self._written.get(word, word) for word in value)
        if rule.value in ("name", "place"):
            words = words.title() if words.islower() else words
        elif rule.value in self._rules.lists:
            words = words.lower()
        retold = rule.retold.format(words)
        for pattern, replacement in self._rules.second_person:
            retold = re.sub(pattern, replacement, retold)
        is_kept = self._is_plain(rule.value, value) and not is_sensitive(words, self._course)
        fact = Fact(rule.subject, words, retold, self._code) if is_kept else None
        return Statement(rule.subject, words, fact)

    def _value(self, kind: str, rest: _Words, *, is_bare: bool) -> _Words:
        """The words at the start of `rest` that are a value of this kind, or none."""
        rules = self._rules
        if kind == "reason":
            return rest if 0 < _length_at_start(rules.reasons, rest) < len(rest) else ()
        end = next((n for n in range(1, len(rest)) if self._closes(rest[n:])), len(rest))
        if kind in rules.lists:
            listed = _joined(rules.lists[kind])
            length = _length_at_start(f"{listed} [({_one_line(rules.joiners)}) {listed}]", rest)
            return rest[:length] if length >= end else ()
        value = rest[:end]
        if not value or holds(value, rules.vague):
            return ()
        if kind == "phrase":
            return value
        if kind == "name" and is_bare and not (self._has_capitals and self._is_only_a_name(value)):
            return ()
        is_typed_name = kind == "name" and len(value) == 1 and not self._has_capitals
        if len(value) > _LONGEST_NAME_WORDS or not (
            is_typed_name or self._is_proper(value[0], value[-1])
        ):
            return ()
        return value[:1] if kind == "name" else value

    def _is_only_a_name(self, words: _Words) -> bool:
        """Whether it is one word that could not as well describe someone, as "Cuban" does."""
        describes = holds(words, self._rules.not_names) or is_sensitive(words[0], self._course)
        other = next(code for code in self._course.codes if code != self._code)
        return len(words) == 1 and not (describes or kind_of_word(words[0], self._code, other))

    def _closes(self, words: _Words) -> bool:
        return bool(_length_at_start(f"{self._rules.joiners}\n{self._rules.closers}", words))

    def _is_proper(self, *words: str) -> bool:
        """Whether they are written as names. Text that has no capitals has only rare words."""
        if self._has_capitals:
            return all(self._written.get(word, word)[0].isupper() for word in words)
        return not all(map(self._is_ordinary, words)) and not any(
            language(self._code).articles_like(word) for word in words
        )

    def _is_plain(self, kind: str, value: _Words) -> bool:
        value = tuple(word.removesuffix("'s") for word in value)
        if not all(word.isalpha() and len(word) <= _LONGEST_WORD_LETTERS for word in value):
            return kind in self._rules.lists
        if kind not in ("phrase", "reason"):
            return True
        longest = _LONGEST_REASON_WORDS if kind == "reason" else _LONGEST_PHRASE_WORDS
        return len(value) <= longest and all(
            self._is_ordinary(word) or self._is_in_a_place_name(value[: n + 1])
            for n, word in enumerate(value)
        )

    def _is_in_a_place_name(self, words: _Words) -> bool:
        """Whether the last word is part of a name that follows a word such as "to" or "in"."""
        if len(words) < 2 or not self._written.get(words[-1], words[-1]).istitle():
            return False
        follows = _is_only(self._rules.before_places, words[-2:-1])
        return follows or self._is_in_a_place_name(words[:-1])

    def _is_ordinary(self, word: str) -> bool:
        listed = (self._rules.ordinary, *map(_joined, self._rules.lists.values()))
        return language_identifier(self._course).is_common(word, self._code) or any(
            holds([word], each) for each in listed
        )


def _joined(parts: str) -> str:
    """The pattern of one of `lists`, whose lines follow one another."""
    return f"({' '.join(parts.splitlines())})"


def _one_line(patterns: str) -> str:
    return "|".join(filter(None, patterns.splitlines()))


@lru_cache(maxsize=256)
def _compiled(patterns: str) -> re.Pattern[str]:
    return compile_patterns([unaccented(_one_line(patterns))])


def _length_at_start(patterns: str, words: _Words) -> int:
    """How many of the first words one of the patterns matches."""
    found = _compiled(patterns).match(unaccented(spaced(words)))
    return len(found[0].split()) if found else 0


def _is_only(patterns: str, words: _Words) -> bool:
    """Whether the words are nothing but matches of the patterns, one after another."""
    while length := _length_at_start(patterns, words):
        words = words[length:]
    return not words
