"""Names the fault in an answer that is nearly right."""

from enum import StrEnum

from rapidfuzz.distance import Levenshtein

from curriculum.language import Language

# Shorter words are one sound away from too many others to be called near.
_MIN_WORD_SOUNDS = 3
_MIN_PHRASE_SOUNDS = 8
_MIN_ROOT_SOUNDS = 2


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
    ARTICLE = "article"  # before a word whose gender is not known
    DIGITS = "digits"
    SEVERAL = "several"  # the answer is there, among other things


def small_fault(words: tuple[str, ...], form: tuple[str, ...], lang: Language) -> Fault | None:
    """The fault that keeps the words from being this form of an answer, if it is a small one."""
    said, wanted = ([lang.word_sound(word) for word in each] for each in (words, form))
    if sorted(said) == sorted(wanted):
        return Fault.WORD_ORDER
    if {*words} & {*lang.negations} != {*form} & {*lang.negations}:
        return None
    if len(words) == len(form):
        faults = [
            _word_fault(word, right, lang)
            for word, right, sound, right_sound in zip(words, form, said, wanted, strict=True)
            if sound != right_sound
        ]
        named = [fault for fault in faults if fault]
        if named == faults and (len(named) < len(form) or not lang.articles_like(form[0])):
            return min(named, key=list(Fault).index)
        if named == faults and Fault.ENDING in named:
            return Fault.ENDING  # "la hermana" for "el hermano": the article is true to its noun
    elif _one_sound_apart("".join(said), "".join(wanted), _MIN_PHRASE_SOUNDS):
        return Fault.SOUND
    if Levenshtein.distance(said, wanted) == 1 and len(form) >= 3:
        return Fault.WORDING
    if said[1:] == wanted and words[0] in lang.cannot_end:
        return Fault.WORDING  # "mi hermano" for "el hermano"
    return None


def _word_fault(word: str, right: str, lang: Language) -> Fault | None:
    articles, right_articles = lang.articles_like(word), lang.articles_like(right)
    if articles and right_articles:
        if articles.gender != right_articles.gender:
            return Fault.GENDER
        return Fault.WORDING if articles is right_articles else Fault.ENDING
    sound, right_sound = lang.word_sound(word), lang.word_sound(right)
    if {word, right} <= {*lang.numbers.values()}:
        return None  # sixty is not nearly seventy
    if _roots(sound, lang) & _roots(right_sound, lang):
        return Fault.ENDING
    return Fault.SOUND if _one_sound_apart(sound, right_sound, _MIN_WORD_SOUNDS) else None


def _roots(sound: str, lang: Language) -> set[str]:
    roots = {sound, *(sound.removesuffix(ending) for ending in lang.ending_sounds)}
    return {root for root in roots if len(root) >= _MIN_ROOT_SOUNDS}


def _one_sound_apart(said: str, wanted: str, shortest: int) -> bool:
    return len(wanted) >= shortest and Levenshtein.distance(said, wanted) == 1
