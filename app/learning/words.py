"""Looks up items and lessons by id. A stored id may name an item that no longer exists."""

from collections.abc import Mapping

from app.core.errors import UserError
from curriculum.course import Course, Item, Lesson
from curriculum.word_lists import ID_PREFIX

Courses = Mapping[str, Course]


def item_of(courses: Courses, course_id: str | None, item_id: str | None) -> Item | None:
    course = courses.get(course_id or "")
    return course.items.get(item_id or "") if course else None


def text_of(courses: Courses, course_id: str | None, item_id: str) -> str:
    item = item_of(courses, course_id, item_id)
    if item is None and item_id.startswith(ID_PREFIX):
        return "a word from an earlier list"
    return item.text if item else item_id


def lesson_in(course: Course, lesson_id: str) -> Lesson:
    if lesson := course.lesson(lesson_id):
        return lesson
    known = ", ".join(lesson.id for lesson in course.lessons)
    raise UserError(f"there is no lesson {lesson_id!r}; choose one of {known}")
