"""Phrases, which the tutor speaks, and how they are made from its lines and from prose."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from call_flows.contract.value import Value
from curriculum.course import Course
from curriculum.wording import SLOT

HIDDEN = "[hidden]"


class TextSpan(Value):
    text: str
    language: str
    slow: bool = False
    personal: bool = False  # such as a name or a note, whose sound is never written to disk


class Phrase(Value):
    """One sentence: the unit that is marked, heard or not heard, and resumed."""

    spans: tuple[TextSpan, ...]
    fresh: bool = False  # made up for this turn, and perhaps only a clause: never cached
    secret: bool = False  # a sign-in code, which no transcript may hold

    @property
    def text(self) -> str:
        """The words as a transcript shows them."""
        return " ".join(span.text for span in self.spans)


def transcribed(phrases: tuple[Phrase, ...]) -> str:
    return " ".join(HIDDEN if phrase.secret else phrase.text for phrase in phrases)


Phrases = tuple[Phrase, ...]

_PART = re.compile(r"\[[^\[\]]*\]|[^\[\]|]+")
_SENTENCE_BREAK = re.compile(r"(?<=[.?!])\s+(?=[^\s\w]*(\w))")
_SENTENCE_ENDS = (".", "?", "!", "…")
_STOPS = ".,:;?!…"
_NOT_MARKUP = str.maketrans("[]|", "()/")


def line(course: Course, key: str, variant: int = 0, /, **slots: object) -> Phrases:
    """One of the tutor's own lines. What fills a slot is text, never markup."""
    variants = course.wording.lines[key]
    return filled(course, key, variants[variant % len(variants)], slots)


def filled(course: Course, key: str, template: str, slots: Mapping[str, object]) -> Phrases:
    """One form of the line `key`, with its slots filled in."""

    def fill(slot: re.Match[str]) -> str:
        text = str(slots[slot[1]]).translate(_NOT_MARKUP).strip()
        if template[: slot.start()].count("[") > template[: slot.start()].count("]"):
            return text
        if slot.end() < len(template):
            # A meaning's own question mark would end the sentence that it is set into.
            text = text.strip(_STOPS + "¿¡")
        return text if template[: slot.start()].strip('"«') else text[:1].upper() + text[1:]

    return _phrases(SLOT.sub(fill, template), course.wording.language_of(key), course.language)


def with_meaning(course: Course, key: str, text: str, meaning: str) -> Phrases:
    """A line that holds a sentence of the taught language, and then what that means."""
    return (*line(course, key, text=text), *line(course, "example_meaning", meaning=meaning))


def prose(course: Course, text: str) -> Phrases:
    """Prose in the learner's language, with words of the taught one in [square brackets]."""
    return _phrases(text, course.learner_language, course.language)


def slowed(phrases: Phrases, language: str | None = None) -> Phrases:
    """The phrases with the spans of one language, or all of them, at the slow pace."""
    return _marked(phrases, lambda s: replace(s, slow=s.slow or language in (None, s.language)))


def personal(phrases: Phrases, public: Phrases = ()) -> Phrases:
    """The phrases with every span marked as personal, except those also in `public`."""
    shared = {span for phrase in public for span in phrase.spans}
    return _marked(phrases, lambda span: replace(span, personal=span not in shared))


def _marked(phrases: Phrases, mark: Callable[[TextSpan], TextSpan]) -> Phrases:
    return tuple(replace(phrase, spans=tuple(map(mark, phrase.spans))) for phrase in phrases)


def last_taught_words(course: Course, phrases: Phrases) -> str | None:
    """The last span in the taught language, other than the fragment that a hint gives."""
    spans = [span for phrase in phrases for span in phrase.spans]
    taught = [span.text for span in spans if span.language == course.language]
    return next((text for text in reversed(taught) if not text.endswith("...")), None)


@lru_cache(maxsize=4096)
def _phrases(text: str, own_language: str, taught_language: str) -> Phrases:
    sentences: list[list[TextSpan]] = []
    opening = ""
    for words, is_taught in _parts(text):
        if not is_taught:
            closing = words[: len(words) - len(words.lstrip(_STOPS + ")»”"))]
            words = words[len(closing) :].strip()
            if closing and sentences and not sentences[-1][-1].text.endswith(_SENTENCE_ENDS):
                last = sentences[-1].pop()
                sentences[-1].append(replace(last, text=last.text + closing))
        if not any(letter.isalnum() for letter in words):
            opening = "".join(mark for mark in words if mark in "¿¡(«“")
            continue
        if not sentences or _begins_sentence(sentences[-1][-1], words, taught_language):
            sentences.append([])
        sentences[-1].append(
            TextSpan(opening + words, taught_language if is_taught else own_language)
        )
        opening = ""
    return tuple(Phrase(tuple(spans)) for spans in sentences)


def _parts(text: str) -> list[tuple[str, bool]]:
    parts: list[tuple[str, bool]] = []
    for part in _PART.findall(" ".join(unicodedata.normalize("NFC", text).split())):
        if part.startswith("["):
            parts.append((part[1:-1].strip(), True))
            continue
        start = 0
        for gap in _SENTENCE_BREAK.finditer(part):
            if not gap[1].islower():
                parts.append((part[start : gap.start()].strip(), False))
                start = gap.end()
        parts.append((part[start:].strip(), False))
    return parts


def _begins_sentence(before: TextSpan, words: str, taught_language: str) -> bool:
    """Whether the words start a new sentence. One like [¿qué tal?] may stand inside another."""
    if not before.text.rstrip('"»”)').endswith(_SENTENCE_ENDS):
        return False
    first_letter = next(letter for letter in words if letter.isalnum())
    return before.language != taught_language or not first_letter.islower()


def notice(
    course: Course, kind: Literal["trouble", "trouble_stopped", "busy", "one_moment"]
) -> Phrase:
    """What the line says by itself when there is no tutor to speak."""
    return Phrase(tuple(span for phrase in line(course, kind) for span in phrase.spans))


def one_per_language(courses: Iterable[Course]) -> list[Course]:
    """The first course for each language that learners already speak."""
    first: dict[str, Course] = {}
    for course in courses:
        first.setdefault(course.learner_language, course)
    return list(first.values())
