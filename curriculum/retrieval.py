"""Answering questions from the course alone. No match is an honest answer."""

from rapidfuzz import fuzz, process

from curriculum.course import Course, Note
from curriculum.forms import accepted_sounds
from curriculum.language import MAX_TEXT_CHARS, language, plain
from curriculum.vocabulary import Entry, per_course, sentences


def find_note(question: str, course: Course) -> Note | None:
    """The note that answers the question, or None."""
    asked = [(plain(each), note) for note in course.notes for each in note.questions]
    best = process.extractOne(
        plain(question[:MAX_TEXT_CHARS]),
        [each for each, _ in asked],
        scorer=fuzz.token_sort_ratio,
        score_cutoff=85,
    )
    return asked[best[2]][1] if best else None


def meaning_of(words: str, course: Course) -> Entry | None:
    """For "what does cuenta mean?". The entry may be a phrase that holds the words: say both."""
    return entry_sounding_like(words, course.language, course)


def translation_of(words: str, course: Course) -> Entry | None:
    """For "how do you say train?". The entry may be a phrase that holds the words: say both."""
    return entry_sounding_like(words, course.learner_language, course)


def entry_sounding_like(words: str, code: str, course: Course) -> Entry | None:
    """The entry whose side in the language `code` sounds just like these words."""
    return _by_sound(course).get((code, language(code).sound(words)))


@per_course
def _by_sound(course: Course) -> dict[tuple[str, str], Entry]:
    index: dict[tuple[str, str], Entry] = {}
    rows = [(Entry(i.text, i.meaning, i.id), i.answers, i.meanings) for i in course.items.values()]
    rows += [(entry, (entry.text,), (entry.meaning,)) for entry in sentences(course)]
    for entry, texts, meanings in rows:
        for code, sides in ((course.language, texts), (course.learner_language, meanings)):
            for side in sides:
                for sound in accepted_sounds(side, code):
                    index.setdefault((code, sound), entry)
    return index
