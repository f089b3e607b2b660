"""Looks up words and notes in a course to answer a question. It gives None rather than guess."""

from curriculum.course import Course, Item, Note
from curriculum.forms import accepted_words
from curriculum.language import MAX_TEXT_CHARS, language
from curriculum.notes import note_index
from curriculum.vocabulary import SoundIndex, VocabularyEntry, vocabulary

_LONGEST_ITEM_WORDS = 8


def find_note(question: str, course: Course) -> Note | None:
    """The note that answers the question, or None."""
    return note_index(course).find(question) if len(question) <= MAX_TEXT_CHARS else None


def meaning_of(words: str, course: Course) -> VocabularyEntry | None:
    """Look up taught words, for "what does cuenta mean?".

    The entry may be a phrase that holds the words, or a word that sounds very like them, so the
    tutor should say both its text and its meaning.
    """
    known, taught = (vocabulary(course)[code] for code in course.codes)
    if not _is_askable(words, course):
        return None
    listener = language(course.learner_language)
    respelt = " ".join(map(listener.respelt, listener.words(words)))
    sound = language(course.language).sound
    return (
        _find(words, taught)
        or known.whole.get(listener.sound(words))  # asked the wrong way round
        or _find(respelt, taught)
        or taught.nearest(sound(words))
        or taught.nearest(sound(respelt))
    )


def translation_of(words: str, course: Course) -> VocabularyEntry | None:
    """Look up a translation, for "how do you say train?". It may be a phrase with the words."""
    known, taught = (vocabulary(course)[code] for code in course.codes)
    if not _is_askable(words, course):
        return None
    if words.isascii() and words.isdigit():
        words = language(course.learner_language).numbers.get(int(words), words)
    # "How do you say cuenta?" asks to hear it.
    return _find(words, known) or taught.whole.get(language(course.language).sound(words))


def entry_sounding_like(words: str, code: str, course: Course) -> VocabularyEntry | None:
    """The entry whose side in the language `code` sounds just like these words."""
    side = vocabulary(course).get(code)
    return side.whole.get(language(code).sound(words)) if side else None


def items_in(text: str, course: Course) -> tuple[Item, ...]:
    """The items that occur as whole words in a text of the taught language, in its order."""
    lang, side = language(course.language), vocabulary(course)[course.language]
    sounds = [lang.word_sound(word) for word in lang.words(text[:MAX_TEXT_CHARS])]
    found: dict[str, Item] = {}
    start = 0
    while start < len(sounds):
        # The longest wins, so that "no me gusta" is no use of "me gusta".
        for end in range(min(start + _LONGEST_ITEM_WORDS, len(sounds)), start, -1):
            entry = side.whole.get("".join(sounds[start:end]))
            if entry and entry.item_id:
                found[entry.item_id] = course.items[entry.item_id]
                break
        start = end
    return tuple(found.values())


def _is_askable(words: str, course: Course) -> bool:
    return len(words) <= MAX_TEXT_CHARS and bool(language(course.language).words(words))


def _find(words: str, side: SoundIndex) -> VocabularyEntry | None:
    lang = language(side.code)
    forms = [tuple(map(lang.word_sound, form)) for form in accepted_words(words, side.code)]
    found = (
        *(side.whole.get("".join(sounds)) for sounds in forms),
        *(side.phrase_holding(sounds) for sounds in forms),
    )
    return next(filter(None, found), None)
