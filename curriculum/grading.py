"""Grades the text of an answer, and names its fault."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache
from itertools import pairwise

from curriculum.attempts import AnswerAttempt, Chunk, Role, Speech
from curriculum.course import Course
from curriculum.faults import Fault, small_fault
from curriculum.forms import accepted_sounds, accepted_words, answer_beginning, answer_forms
from curriculum.grammar import Diagnosis, grammar_of
from curriculum.language import MAX_TEXT_CHARS, Gap, Language, language
from curriculum.notation.marks import BLANK
from curriculum.retrieval import entry_sounding_like
from curriculum.verdict import Verdict
from curriculum.vocabulary import VocabularyEntry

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
_MOST_WORDS_IN_A_BLANK = 4

# An answer is judged at each pause in it, and again for the reply.
_speech = lru_cache(maxsize=128)(Speech)


@dataclass(frozen=True, slots=True)
class Grade:
    verdict: Verdict
    fault: Fault | None = None
    answer: str | None = None  # the accepted answer that was given, or nearly given
    other: VocabularyEntry | None = None  # what the learner said instead, if the course knows it
    attempt: str = ""  # the words that were judged
    diagnosis: Diagnosis | None = None  # of a sentence that is nearly right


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
    lang = language(code)
    speech = _speech(text, tuple(answers), code, other_code, tuple(meanings))
    attempt = speech.attempts[-1]
    given = _given(speech, lang)
    if lang.sound(text) not in speech.sounds and _is_read_whole(text, speech, code, course):
        attempt, given = AnswerAttempt([Chunk(Role.OTHER, lang.words(text), Gap.NONE)]), None
    said = " ".join(attempt.words)

    if any(letter.isdigit() for letter in said) and lang.sound(text) not in speech.sounds:
        return Grade(Verdict.UNHEARD, Fault.DIGITS, attempt=said)
    if given and _is_guessing(speech, lang):
        return Grade(Verdict.UNHEARD, Fault.SEVERAL, attempt=said)
    if given:
        answer = next(each for each in answers if given in accepted_sounds(each, code))
        spelt = lang.plain_words(said)
        is_a_meaning = any(spelt == lang.plain_words(meaning) for meaning in meanings)
        if is_a_meaning and spelt not in map(lang.plain_words, answer_forms(answer, code)):
            return Grade(Verdict.UNHEARD, attempt=said)  # "zero": the question, or a misspelling?
        return Grade(Verdict.RIGHT, answer=answer, attempt=said)
    if not said:
        return Grade(Verdict.UNHEARD)
    if ending := _with_blank_filled(attempt.words, answers, lang):
        return Grade(Verdict.RIGHT, answer=ending, attempt=said)
    is_phrase = course and code == course.language and len(attempt.words) > 1
    if course and is_phrase and (fitting := grammar_of(course).answer_for(said, answers, meanings)):
        return Grade(Verdict.RIGHT, answer=fitting, attempt=said)
    translated = language(other_code).sound(said)
    if any(translated in accepted_sounds(meaning, other_code) for meaning in meanings):
        return Grade(Verdict.WRONG, Fault.OTHER_LANGUAGE, attempt=said)
    other = entry_sounding_like(said, code, course) if course else None
    if other and answers and {other.text, other.meaning} & {*meanings[:1]}:
        # The course itself gives these words for the very question that was asked.
        return Grade(Verdict.RIGHT, answer=answers[0], attempt=said)
    if _has_an_unjudged_article(attempt.words, answers, code):
        return Grade(Verdict.UNHEARD, Fault.ARTICLE, attempt=said)
    return replace(_diagnose(attempt, answers, code, other), attempt=said)


def completeness(text: str, answers: Sequence[str], code: str, other_code: str) -> Completeness:
    """Judge whether the learner has finished. Speech that ends in a right answer is complete."""
    if len(text) > MAX_TEXT_CHARS:
        return Completeness.COMPLETE
    lang = language(code)
    speech = _speech(text, tuple(answers), code, other_code, ())
    if not speech.chunks:
        return Completeness.EMPTY
    if speech.is_all(Role.FILLER, Role.CARRIER):
        return Completeness.FILLER
    if speech.is_all(Role.FILLER, Role.BACKCHANNEL):
        return Completeness.BACKCHANNEL
    last, attempt = speech.chunks[-1], speech.attempts[-1]
    alone = len(speech.chunks) == 1  # a lone "no" corrects nothing
    if not alone and (last.role in (Role.FILLER, Role.CORRECTION) or not attempt.chunks):
        return Completeness.UNFINISHED
    if _given(speech, lang):
        return Completeness.COMPLETE
    so_far = _key(attempt.words or last.words, lang)
    unfinished = (
        any(sound.startswith(so_far) for sound in speech.sounds)
        or last.words[-1] in lang.cannot_end + language(other_code).cannot_end
        or len(speech.attempts) > 1
        or any(chunk.role is Role.FILLER or chunk.gap is Gap.HESITATION for chunk in speech.chunks)
    )
    return Completeness.UNFINISHED if unfinished else Completeness.COMPLETE


def _key(words: Sequence[str], lang: Language) -> str:
    return "".join(map(lang.word_sound, words))


def _is_read_whole(text: str, speech: Speech, code: str, course: Course | None) -> bool:
    """Whether what looks like padding is the answer: "no" for "sí", "no, gracias" for "gracias"."""
    if len(speech.attempts) > 1 or speech.is_all(Role.FILLER, Role.BACKCHANNEL):
        return False
    corrected = any(chunk.role is Role.CORRECTION for chunk in speech.chunks)
    if speech.attempts[0].chunks and not corrected:
        return False
    return bool(course and entry_sounding_like(text, code, course))


def _given(speech: Speech, lang: Language) -> str | None:
    """Return the sound key of the right answer that the last attempt gives, if it gives one."""
    last = speech.attempts[-1]
    if not last.chunks:
        return None
    *before, end = last.chunks
    if end.role is Role.ANSWER:
        key = _key(end.words, lang)
        lead = [word for chunk in before if chunk.role is not Role.ANSWER for word in chunk.words]
        # "Sie siete" is a stammer, but "la lápiz" and "no nosotros" are not.
        meant = {*lang.cannot_end, *lang.negations}.intersection(lead) - {*end.words}
        if key.startswith(_key(lead, lang)) and not meant:
            return key
    if len(speech.attempts) > 1:
        # Only the end is mended: "quiero un té, no, un café".
        earlier = speech.attempts[-2].words
        for kept in range(max(1, len(earlier) - len(last.words) - 1), len(earlier) + 1):
            if (key := _key(earlier[:kept] + last.words, lang)) in speech.sounds:
                return key
    return None


def _with_blank_filled(words: Sequence[str], answers: Sequence[str], lang: Language) -> str | None:
    """The answer that ends in a blank, such as "Nací en…", which these words complete."""
    starts = {_key(words[:-n], lang) for n in range(1, _MOST_WORDS_IN_A_BLANK + 1)} - {""}
    return next((a for a in answers if a.endswith(BLANK) and lang.sound(a) in starts), None)


def _has_an_unjudged_article(words: Sequence[str], answers: Sequence[str], code: str) -> bool:
    """Whether this is a bare answer after an article. Not knowing its gender, we cannot say."""
    lang = language(code)
    group = lang.articles_like(words[0])
    if not (group and group.gender) or _key(words[1:], lang) not in map(lang.sound, answers):
        return False
    forms = (form for answer in answers for form in accepted_words(answer, code))
    return not any(lang.articles_like(form[0]) for form in forms)


def _is_guessing(speech: Speech, lang: Language) -> bool:
    """Whether the learner counted up to the answer, or tried word after word."""
    misses = [
        following
        for attempt, following in pairwise(speech.attempts)
        if not any(sound.startswith(_key(attempt.words, lang)) for sound in speech.sounds)
        for _ in range(1 + sum(bool(chunk.gap) for chunk in attempt.chunks[:-1]))
    ]
    return len(misses) >= _MAX_ATTEMPTS or sum(not each.corrects for each in misses) > 1


def _diagnose(
    attempt: AnswerAttempt, answers: Sequence[str], code: str, other: VocabularyEntry | None
) -> Grade:
    lang = language(code)
    faults = [
        (fault, answer)
        for answer in answers
        for form in accepted_words(answer, code)
        if (fault := small_fault(attempt.words, form, lang))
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
