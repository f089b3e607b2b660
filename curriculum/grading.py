"""Judging the text of an answer, and naming its fault."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto

from rapidfuzz.distance import Levenshtein

from curriculum.attempts import Attempt, Chunk, Role, attempts_in, chunks_of
from curriculum.course import Course
from curriculum.forms import accepted_sounds, accepted_words, answer_beginning, answer_forms
from curriculum.language import MAX_TEXT_CHARS, Gap, Language, language, plain
from curriculum.retrieval import entry_sounding_like
from curriculum.verdict import Verdict
from curriculum.vocabulary import Entry

__all__ = [
    "Completeness",
    "Fault",
    "Grade",
    "answer_beginning",
    "answer_forms",
    "completeness",
    "grade",
]

_MAX_ATTEMPTS = 3  # more is guessing
_TAG_QUESTION = re.compile(r"[,.]\s*¿?(\w+)\?\W*$")


class Fault(StrEnum):
    # Of a near answer:
    GENDER = "gender"
    ENDING = "ending"
    WORD_ORDER = "word_order"
    SOUND = "sound"  # one sound is off: "pero" for "perro"
    WORDING = "wording"  # one word of a phrase is missing, extra or different
    # Of a wrong one:
    OTHER_LANGUAGE = "other_language"  # the question given back: "seven" for "siete"
    OTHER_WORD = "other_word"  # see `Grade.other`
    # Of one that cannot be judged:
    DIGITS = "digits"
    SEVERAL = "several"  # the answer is there, among other things


@dataclass(frozen=True, slots=True)
class Grade:
    verdict: Verdict
    fault: Fault | None = None
    answer: str | None = None  # the accepted answer that was given, or nearly given
    other: Entry | None = None  # what the learner said instead, if the course knows it
    attempt: str = ""  # the words that were judged


class Completeness(Enum):
    EMPTY = auto()
    BACKCHANNEL = auto()  # nothing but "ajá" or "okay"
    FILLER = auto()  # nothing but "uh" or "I think": no answer yet
    UNFINISHED = auto()
    COMPLETE = auto()


def grade(
    text: str,
    answers: Sequence[str],
    code: str,
    other_code: str,
    *,
    meanings: Sequence[str] = (),
    course: Course | None = None,
) -> Grade:
    """Judge the last attempt in a text against `answers`, which are in the language `code`.

    `meanings` are the answers in the language `other_code`. With a `course`, another of its
    words is recognised as such.
    """
    if len(text) > MAX_TEXT_CHARS:
        return Grade(Verdict.UNHEARD)
    tongue = language(code)
    sounds = _sounds(answers, code)
    chunks = chunks_of(_without_tag(text, code, other_code), sounds, code, other_code)
    attempts = attempts_in(chunks, code, other_code)
    words = attempts[-1].words
    whole = tongue.words(text)
    whole_entry = course and entry_sounding_like(" ".join(whole), code, course)
    if not words:
        # Padding on its own may be an honest try: "no" for "sí".
        if not whole_entry or _all_are(chunks, Role.FILLER, Role.BACKCHANNEL):
            return Grade(Verdict.UNHEARD)
        words = whole
    elif whole_entry and tongue.sound(text) not in sounds and len(attempts) == 1:
        if any(chunk.role is Role.CORRECTION for chunk in chunks):
            words = whole  # "no, gracias" is not a corrected "gracias"
    said = " ".join(words)
    if any(letter.isdigit() for letter in said):
        return Grade(Verdict.UNHEARD, Fault.DIGITS, attempt=said)

    found = _given(attempts, sounds, tongue) if words == attempts[-1].words else None
    if found:
        if _is_guessing(attempts, sounds, tongue):
            return Grade(Verdict.UNHEARD, Fault.SEVERAL, attempt=said)
        answer = next(each for each in answers if found in accepted_sounds(each, code))
        return Grade(Verdict.RIGHT, answer=answer, attempt=said)
    if language(other_code).sound(said) in _sounds(meanings, other_code):
        return Grade(Verdict.WRONG, Fault.OTHER_LANGUAGE, attempt=said)
    other = entry_sounding_like(said, code, course) if course else None
    return replace(_diagnose(words, attempts[-1], answers, code, other), attempt=said)


def completeness(text: str, answers: Sequence[str], code: str, other_code: str) -> Completeness:
    """Whether more is likely to come. A right answer at the end is complete, however it began."""
    if len(text) > MAX_TEXT_CHARS:
        return Completeness.COMPLETE
    tongue = language(code)
    sounds = _sounds(answers, code)
    chunks = chunks_of(_without_tag(text, code, other_code), sounds, code, other_code)
    if not chunks:
        return Completeness.EMPTY
    if _all_are(chunks, Role.FILLER, Role.CARRIER):
        return Completeness.FILLER
    if _all_are(chunks, Role.FILLER, Role.BACKCHANNEL):
        return Completeness.BACKCHANNEL
    attempts = attempts_in(chunks, code, other_code)
    last = chunks[-1]
    if last.role in (Role.FILLER, Role.CORRECTION) or not attempts[-1].chunks:
        return Completeness.UNFINISHED
    if _given(attempts, sounds, tongue):
        return Completeness.COMPLETE
    so_far = _key(attempts[-1].words, tongue)
    unfinished = (
        any(sound.startswith(so_far) for sound in sounds)
        or last.words[-1] in tongue.cannot_end + language(other_code).cannot_end
        or len(attempts) > 1
        or any(chunk.role is Role.FILLER or chunk.gap is Gap.HESITATION for chunk in chunks)
    )
    return Completeness.UNFINISHED if unfinished else Completeness.COMPLETE


def _sounds(answers: Sequence[str], code: str) -> set[str]:
    return {sound for answer in answers for sound in accepted_sounds(answer, code)}


def _key(words: Sequence[str], tongue: Language) -> str:
    return "".join(map(tongue.word_sound, words))


def _all_are(chunks: Sequence[Chunk], *roles: Role) -> bool:
    return all(chunk.role in roles for chunk in chunks)


def _without_tag(text: str, code: str, other_code: str) -> str:
    """The "no" of "siete, ¿no?" takes nothing back."""
    tag = _TAG_QUESTION.search(text)
    if tag and tag[1].lower() in language(code).negations + language(other_code).negations:
        return text[: tag.start()]
    return text


def _given(attempts: Sequence[Attempt], sounds: set[str], tongue: Language) -> str | None:
    """The sound of the right answer that the last attempt amounts to."""
    last = attempts[-1]
    if not last.chunks:
        return None
    *before, end = last.chunks
    if end.role is Role.ANSWER:
        key = _key(end.words, tongue)
        stammer = _key([w for c in before if c.role is not Role.ANSWER for w in c.words], tongue)
        negated = any(chunk.role is Role.NEGATION for chunk in before)
        if key.startswith(stammer) and not negated:
            return key
    if len(attempts) > 1:
        # Only the end is mended: "quiero un té, no, un café".
        earlier = attempts[-2].words
        for kept in range(max(1, len(earlier) - len(last.words) - 1), len(earlier) + 1):
            if (key := _key(earlier[:kept] + last.words, tongue)) in sounds:
                return key
    return None


def _is_guessing(attempts: Sequence[Attempt], sounds: set[str], tongue: Language) -> bool:
    """Counting up to the answer, or trying word after word, is not a false start."""
    misses = [
        following
        for attempt, following in zip(attempts, attempts[1:], strict=False)
        if not any(sound.startswith(_key(attempt.words, tongue)) for sound in sounds)
        for _ in range(1 + sum(bool(chunk.gap) for chunk in attempt.chunks[:-1]))
    ]
    return len(misses) >= _MAX_ATTEMPTS or sum(not each.corrects for each in misses) > 1


def _diagnose(
    words: tuple[str, ...], attempt: Attempt, answers: Sequence[str], code: str, other: Entry | None
) -> Grade:
    tongue = language(code)
    faults = [
        (fault, answer)
        for answer in answers
        for form in accepted_words(answer, code)
        if (fault := _fault(words, form, tongue))
    ]
    fault, answer = min(faults, key=lambda each: list(Fault).index(each[0]), default=(None, None))
    if fault in (Fault.GENDER, Fault.ENDING, Fault.WORD_ORDER) or (fault and not other):
        return Grade(Verdict.NEAR, fault, answer, other)
    if other:
        return Grade(Verdict.WRONG, Fault.OTHER_WORD, other=other)
    roles = {chunk.role for chunk in attempt.chunks}
    if Role.ANSWER in roles and Role.NEGATION not in roles:
        return Grade(Verdict.UNHEARD, Fault.SEVERAL)
    return Grade(Verdict.WRONG)


def _fault(words: tuple[str, ...], form: tuple[str, ...], tongue: Language) -> Fault | None:
    """The small fault that keeps the words from being this form, if that is all there is."""
    said, wanted = ([tongue.word_sound(word) for word in each] for each in (words, form))
    if sorted(said) == sorted(wanted):
        return Fault.WORD_ORDER
    if len(words) == len(form):
        faults = [
            _word_fault(word, right, tongue)
            for word, right, sound, right_sound in zip(words, form, said, wanted, strict=True)
            if sound != right_sound
        ]
        named = [fault for fault in faults if fault]
        if named == faults and (len(named) < len(form) or not tongue.articles_like(form[0])):
            return min(named, key=list(Fault).index)
        if named == faults and Fault.ENDING in named:
            return Fault.ENDING  # "la hermana" for "el hermano": the article is true to its noun
    negated = {*words} & {*tongue.negations} != {*form} & {*tongue.negations}
    if len(form) >= 3 and not negated and Levenshtein.distance(said, wanted) == 1:
        return Fault.WORDING
    return None


def _word_fault(word: str, right: str, tongue: Language) -> Fault | None:
    articles, right_articles = tongue.articles_like(word), tongue.articles_like(right)
    if articles and right_articles:
        if articles.gender != right_articles.gender:
            return Fault.GENDER
        return Fault.WORDING if articles is right_articles else Fault.ENDING
    if {plain(word), plain(right)} <= set(map(plain, tongue.numbers.values())):
        return None  # sixty is not nearly seventy
    if tongue.word_sound(tongue.stem(word)) == tongue.word_sound(tongue.stem(right)):
        return Fault.ENDING
    sound, right_sound = tongue.word_sound(word), tongue.word_sound(right)
    if len(right_sound) >= 3 and Levenshtein.distance(sound, right_sound) == 1:
        return Fault.SOUND
    return None
