"""Looks up items and lessons by id. A stored id may name an item that no longer exists."""

from collections.abc import Mapping

from app.core.errors import UserError
from app.storage.tables import TurnRow
from curriculum.amending import SENTENCE_PREFIX
from curriculum.course import Course, Item, Lesson
from curriculum.own_words import own_item
from curriculum.word_lists import ID_PREFIX

Courses = Mapping[str, Course]


def item_of(courses: Courses, course_id: str | None, item_id: str | None) -> Item | None:
    course = courses.get(course_id or "")
    return (course.cards.get(item_id or "") or own_item(item_id or "")) if course else None


def asked_in(courses: Courses, answer: TurnRow) -> Item | None:
    """What an answer was to. A sentence is given as an item, with an id made of its text."""
    if answer.carried is None:
        return item_of(courses, answer.course_id, answer.item_id)
    course = courses.get(answer.course_id or "")
    if not (course and (sentence := course.sentences.get(answer.expected or ""))):
        return None
    fields = sentence.model_dump(include={"text", "meaning", "variants"})
    return Item.model_construct(id=SENTENCE_PREFIX + sentence.text, **fields)


def text_of(courses: Courses, course_id: str | None, item_id: str) -> str:
    course = courses.get(course_id or "")
    if course and (pattern := course.pattern_of(item_id)):
        return f"{pattern.title} (pattern)"
    item = item_of(courses, course_id, item_id)
    if item is None and item_id.startswith(ID_PREFIX):
        return "a word from an earlier list"
    return item.text if item else item_id.removeprefix(SENTENCE_PREFIX)


def lesson_in(course: Course, lesson_id: str) -> Lesson:
    if lesson := course.lesson(lesson_id):
        return lesson
    known = ", ".join(lesson.id for lesson in course.lessons)
    raise UserError(f"there is no lesson {lesson_id!r}; choose one of {known}")
