"""What the tutor will make of a teacher's word, for the teacher to check before it is taught."""

from typing import Any, NamedTuple

from app.learning.files.choices import Choices
from app.learning.files.layout import ParsedFile
from app.learning.files.word_files import read_words
from curriculum.course import Course
from curriculum.forms import answer_forms
from curriculum.frames import FramedSentences
from curriculum.notation.marks import unmarked
from curriculum.word_lists import Word, items_of


class WordPreview(NamedTuple):
    said: str
    meaning: str  # as it is asked
    passes: list[str]  # `said` first; one that ends in … takes any few words after it
    meanings: list[str]
    sentence: str | None  # one of those in which it will be practised


def previews_of(word: Word, course: Course) -> list[WordPreview]:
    framed = FramedSentences((), course.language, course.learner_language, {})
    previews = []
    for item in items_of(word, "", course):
        shorter = (form for each in item.answers for form in answer_forms(each, course.language))
        passes = list(dict.fromkeys((*item.answers, *(shorter if item.kind == "noun" else ()))))
        sentence = next((each.text for each, _ in framed.carrying(item)), None)
        previews.append(WordPreview(item.text, item.meaning, passes, [*item.meanings], sentence))
    return previews


def without_marks(word: Word, course: Course) -> dict[str, str]:
    """The `text` and `meaning` with their alternatives, but without what is never said."""
    return {
        "text": unmarked(word.text, course.language).text,
        "meaning": unmarked(word.meaning, course.learner_language, is_meaning=True).text,
    }


def read_with_previews(
    data: bytes, course: Course, choices: Choices
) -> ParsedFile[tuple[Word, dict[str, Any]]]:
    """Read a list, and describe each word for the API. It may take seconds."""
    reading = read_words(data, course, choices)

    def described(word: Word) -> dict[str, Any]:
        taught = [each._asdict() for each in previews_of(word, course)]
        return {**without_marks(word, course), "taught": taught}

    entries = [(line, (word, described(word))) for line, word in reading.entries]
    return ParsedFile(entries, reading.problems, reading.notes, reading.how)
